"""What waits for a host, and how it stops waiting."""

from datetime import timedelta
from html import unescape
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from campaigns.console.actions.regrouping import move_to_group
from campaigns.inbox.access import waiting_in
from campaigns.inbox.actions.sending import tell_hosts
from campaigns.inbox.models import Message, Need
from campaigns.inbox.presenters import cases_for
from campaigns.people import actions as people
from campaigns.reports.actions import confirm, write_report
from campaigns.reports.models import Report
from campaigns.tables.actions.undo import undo_step
from campaigns.tables.history import step_to_undo
from rules.labyrinth import commands
from rules.labyrinth.state import Phase, Verdict
from tests.api.clients import player_api, staff_api
from tests.campaigns.inbox.talking import MISHAP, answer, today, waiting
from tests.campaigns.tables.driving import address
from tests.world import World


def test_a_report_opens_today_and_her_answer_opens_the_mission_tab(week):
    write_report(week.assignment(2), {"done": True, "feeling": "hard"})
    write_report(week.assignment(3), {"done": True, "feeling": "good"})
    page = reverse("my_report", args=[week.assignment().pk])
    week.as_player().post(page, {"done": "False", "feeling": "hard", "note": MISHAP})

    shown = today(week)
    first, second = shown.context["cases"]
    assert (first.enrolment.player.name, second.enrolment.player.name) == ("Ania", "Bartek")
    assert MISHAP in unescape(shown.text)
    assert "Needs you: </span>2<" in week.as_host().get(reverse("groups")).text
    assert "unkind" not in week.as_screen().get(address(week, "wall")).text

    revision = week.table.revision
    answer(week, text="Come and talk.", phrase="leave", up_to=first.up_to)
    assert waiting(week) == [("Bartek", "hard")]
    assert week.table.revision > revision
    home = week.as_player().get("/me/").text
    assert home.index("Come and talk.") < home.index("<h1")
    assert "art/steps/exit.svg" in home
    assert "Come and talk." not in week.as_player(2).get("/me/").text


def test_a_stale_page_deals_only_with_what_it_showed(world, ania):
    shown = tell_hosts(ania, "One").need.pk
    tell_hosts(ania, "Two")
    answer(world, dealt="1", up_to=shown)
    for _again in range(2):
        answer(world, phrase="thanks", up_to=shown, submission="a" * 32)
    assert Need.objects.get(dealt_at=None).message.text == "Two"
    assert ania.messages.filter(author="host").count() == 1


def test_dealt_with_loses_no_typing_and_can_be_undone(world, ania):
    up_to = tell_hosts(ania, "One").need.pk
    assert "Half a thought" in answer(world, dealt="1", text="Half a thought", up_to=up_to).text
    assert "Write an answer, or choose" in answer(world, text=" ", up_to=up_to).text
    assert waiting(world) == [("Ania", "words")]
    answer(world, dealt="1", up_to=up_to)
    assert waiting(world) == []
    world.as_host().post(reverse("put_need_back", args=[ania.pk]))
    assert waiting(world) == [("Ania", "words")]


def test_the_easier_way_replaces_only_the_mission_that_she_saw(week):
    mine, done = week.assignment(1), week.assignment(2)
    confirm(done, week.desk, with_help=False)
    for seat in (2, 3):
        refused = answer(week, seat, ease=done.pk, text="Try this")
        assert "cannot be swapped" in refused.text
        assert "Try this" in refused.text
    answer(week, ease=mine.pk)
    assert [week.assignment(seat).card.easier for seat in (1, 2, 3)] == [True, False, False]
    assert week.assignment().card.steps[0] == mine.card.text.easier
    assert Message.objects.get().kind == "easier"


def test_two_misses_wait_and_follow_an_undo(week):
    def meet(verdict):
        week.act(commands.BeginTurn())
        week.act(commands.TakeAttendance((1, 2)))
        week.act(commands.Judge({1: Verdict.NOT_DONE, 2: verdict}))

    meet(Verdict.EXCUSED)
    assert waiting(week) == []
    week.play_to(Phase.BETWEEN, turn=1)
    meet(Verdict.NOT_DONE)
    assert waiting(week) == [("Celina", "missed_meetings"), ("Ania", "missed_missions")]
    undo_step(week.table, week.host, step_to_undo(week.table).number)
    assert waiting(week) == [("Celina", "missed_meetings")]
    undo_step(week.table, week.host, step_to_undo(week.table).number)
    assert waiting(week) == []


def test_what_waits_follows_a_moved_player_and_the_rest_does_not(world, ania):
    answer(world, dealt="1", up_to=tell_hosts(ania, "Long ago").need.pk)
    up_to = tell_hosts(ania, "Still waiting").need.pk
    olga = world.add_host("Olga")
    move_to_group(ania, people.create_group(olga, "Fridays"), world.admin)
    thread, hers = reverse("player_messages", args=[ania.pk]), world.as_staff(olga)
    assert waiting(world) == []
    assert "Still waiting" in hers.get(reverse("today")).text
    assert "Long ago" not in hers.get(thread).text
    assert hers.post(thread, {"dealt": "1", "up_to": up_to}).url == reverse("today")
    assert hers.get(thread).status_code == 404


def test_reading_is_audited_once_for_each_player(world, ania):
    today(world)
    tell_hosts(ania, "One")
    tell_hosts(world.enrolments[1], "Two")
    today(world)
    today(world)
    thread = reverse("player_messages", args=[ania.pk])
    assert "One" in world.as_admin().get(thread).text
    assert world.as_admin().post(thread, {"text": "Hello"}).status_code == 403
    entries = world.organisation.audit_entries.filter(what="messages", action="saw")
    assert sorted(entries.values_list("actor__name", "player__name")) == [
        ("Ewa", "Ania"),
        ("Marta", "Ania"),
        ("Marta", "Bartek"),
    ]


def test_more_groups_take_no_more_queries(world, ania):
    def queries():
        with CaptureQueriesContext(connection) as made:
            cases = cases_for(world.host)
            assert all(need.message.text for case in cases for need in case.needs)
        return len(made)

    tell_hosts(ania, "One")
    with_one = queries()
    for name in "ABC":
        tell_hosts(people.enrol_player(people.create_group(world.host, name), name), "More")
    tell_hosts(World(["Ola"]).enrolments[0], "Elsewhere")
    assert queries() == with_one
    assert waiting_in(world.organisation).filter(since__lte=timezone.now()).count() == 4


def test_the_api_lists_and_deals(world):
    player_api(world).post("me/messages/", {"phrase": "afraid"})
    host = staff_api(world.host)
    (item,) = host.rows("attention/")
    assert (item["kind"], item["player"], item["message"]["phrase"]) == ("stuck", "Ania", "afraid")
    assert host.send("POST", f"attention/{item['id']}/deal/").status_code == 204
    assert host.rows("attention/") == []


def test_an_upgrade_lists_only_recent_reports_that_await_a_verdict(week):
    for seat, note in enumerate(("Recent", "Old", "Judged"), 1):
        Report.objects.create(assignment=week.assignment(seat), attempt=1, note=note)
    Report.objects.filter(note="Old").update(updated_at=timezone.now() - timedelta(days=15))
    week.assignment(3).verdicts.create(meeting=week.table.meetings.get(), outcome="done", tiles=1)
    migration = import_module("campaigns.inbox.migrations.0002_keep_open_reports")
    migration.keep_open_reports(apps, SimpleNamespace(connection=connection))
    assert [each.text for each in Message.objects.all()] == ["Old", "Recent"]
    assert waiting(week) == [("Ania", "words")]


def is_folded(world):
    fold = today(world).text.partition('<details name="case">')[2]
    return "Is it on Friday?" in fold


@pytest.mark.parametrize(("minutes", "folded"), [(70, False), (50, True), (-20, True)])
def test_words_are_folded_away_when_a_meeting_is_about_to_start(week, ania, minutes, folded):
    week.table.meetings.update(began_at=timezone.now() - timedelta(days=7))
    week.group.dates.create(starts_at=timezone.now() + timedelta(minutes=minutes))
    tell_hosts(ania, "Is it on Friday?")
    assert is_folded(week) == folded


def test_words_are_folded_away_in_a_meeting_and_the_way_back_comes_before_them(week, ania):
    tell_hosts(ania, "Is it on Friday?")
    week.act(commands.BeginTurn())
    assert is_folded(week)
    assert "Return to the meeting" in today(week).text.partition('id="needs-you"')[0]
