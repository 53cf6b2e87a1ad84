from datetime import timedelta

import pytest
from django.urls import reverse

from campaigns.circle.models import Note
from campaigns.games.labyrinth.actions.campaign import start_practice
from campaigns.meetings.models import Meeting
from campaigns.progress.history import Attempt, Entry, History, histories
from campaigns.reports import actions as reports
from rules.labyrinth import commands
from rules.labyrinth.state import Phase, Verdict
from tests.api.clients import staff_api
from tests.campaigns.progress import making
from tests.campaigns.tables.driving import undo

QUIET_WORD = "The last two missions were not done"


def judge(world, *verdicts):
    """Begins a meeting, to which as many players come as there are verdicts."""
    world.act(commands.BeginTurn())
    seats = tuple(range(1, len(verdicts) + 1))
    world.act(commands.TakeAttendance(seats))
    world.act(commands.Judge(dict(zip(seats, map(Verdict, verdicts), strict=True))))


def page(world, route="player_progress", seat=1, query=""):
    return world.as_host().get(reverse(route, args=[world.enrolments[seat - 1].pk]) + query)


def test_three_views_of_help_stay_apart_and_what_nobody_said_is_missing(world):
    world.close_first_meeting()
    first, second = world.assignment(1), world.assignment(2)
    reports.write_report(first, {"done": True, "help": "much", "feeling": "hard"})
    reports.confirm(first, world.desk, with_help=False)
    reports.rate_help(first, 1, 0)
    reports.record_stamp(second, world.host)
    judge(world, "done_with_help", "done")

    def second_meeting(seat):
        path = f"players/{world.enrolments[seat - 1].pk}/progress/"
        return staff_api(world.host).rows(path)[0]["meetings"][1]

    said = ("feeling", "player_help", "librarian_help", "host_help")
    assert [second_meeting(1)["attempt"][key] for key in said] == ["hard", "much", False, 0]
    assert [second_meeting(2)["attempt"][key] for key in said] == [None] * 4
    assert (second_meeting(3)["present"], second_meeting(3)["attempt"]) == (False, None)
    shown = page(world).context
    charts = ("player_help", "librarian_help", "host_help")
    assert [shown[name].series[0].values for name in charts] == [[None, 2], [None, 0], [None, 0]]
    assert "A stamp says nothing about help" in page(world, seat=2).text

    undo(world)
    assert second_meeting(1)["attempt"] is None


def test_a_kept_mission_has_a_report_for_each_try_and_two_misses_are_pointed_out(world):
    world.close_first_meeting()
    kept = world.assignment()
    reports.write_report(kept, {"done": False, "feeling": "hard"})
    judge(world, "not_done", "done")
    first_try = Meeting.objects.get(number=1)
    first_try.closed_at = first_try.began_at - timedelta(seconds=1)
    first_try.save()
    reports.confirm(kept, world.desk, with_help=True)
    assert [each.librarian_help for each in histories(kept.enrolment)[0].attempts] == [None]
    preparation = reverse("preparation", args=[world.group.pk])
    assert QUIET_WORD not in world.as_host().get(preparation).text

    kept.reports.create(attempt=2, done=False, feeling="okay")
    later = world.table.meetings.create(number=2)
    later.attendances.create(enrolment=kept.enrolment, present=True, late=True, left_early=False)
    later.verdicts.create(assignment=kept, outcome="not_done", tiles=1)
    attempts = histories(kept.enrolment)[0].attempts
    assert [(each.feeling, each.librarian_help) for each in attempts] == [
        ("hard", None),
        ("okay", True),
    ]
    assert world.as_host().get(preparation).text.count(QUIET_WORD) == 1
    assert QUIET_WORD in page(world).text
    for shared in (page(world, "player"), page(world, "progress_note"), page(world, seat=2)):
        assert QUIET_WORD not in shared.text


@pytest.mark.parametrize(
    ("outcomes", "is_pointed_out"),
    [
        ("not_done", False),
        ("done not_done not_done", True),
        ("not_done not_done done_with_help", False),
        ("not_done excused", False),
        ("not_done excused absent not_done absent", True),
    ],
)
def test_excused_and_absent_neither_count_as_missed_nor_end_a_run(outcomes, is_pointed_out):
    entries = [
        Entry(None, None, None if each == "absent" else Attempt("", "", each, *[None] * 4))
        for each in outcomes.split()
    ]
    assert History(1, entries).missed_two_running is is_pointed_out


def test_each_campaign_has_its_own_page_and_practice_has_none(world):
    enrolment = world.enrolments[0]
    practice = start_practice(enrolment).meetings.create(number=0)
    practice.attendances.create(enrolment=enrolment, present=True, late=False, left_early=False)
    assert "The charts begin with" in page(world).text
    for present in ((1, 2), (2, 3)):
        world.start()
        world.play_to(Phase.ATTENDANCE)
        world.act(commands.TakeAttendance(present))
        world.act(commands.FinishToday())
    assert "<strong>0 of 1</strong>" in page(world).text
    assert "<strong>1 of 1</strong>" in page(world, query="?campaign=1").text
    assert page(world, query="?campaign=3").status_code == 404


def test_the_family_gets_what_is_private_only_when_it_is_ticked(world):
    world.close_first_meeting()
    mission = world.assignment()
    reports.write_report(mission, {"done": True, "feeling": "good", "note": "Diary"})
    reports.rate_help(mission, 1, 2)
    judge(world, "done", "done")
    Note.objects.create(group=world.group, text="Scribbles")
    making.turn_on(world)
    making.add_goal(world, level=0)

    note = page(world, "progress_note").text
    assert mission.card.text.title in note
    assert not any(each in note for each in ("Scribbles", "Diary"))


def test_the_family_is_told_what_a_goal_aims_for(world):
    world.close_first_meeting()
    making.turn_on(world)
    making.add_goal(world, level=-1)
    note = page(world, "progress_note").text
    assert "We are aiming for: Shows a card" in note
    assert "invented" not in note
