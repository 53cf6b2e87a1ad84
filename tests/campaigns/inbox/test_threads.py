"""What a player sends and is told, and what becomes of it."""

import re
from datetime import time, timedelta

import pytest
from django.core.files.base import ContentFile
from django.urls import reverse
from django.utils import timezone

from campaigns.console.actions.regrouping import archive_group
from campaigns.inbox.access import date_to_miss
from campaigns.inbox.actions.sending import tell_hosts
from campaigns.inbox.holdings import Messages
from campaigns.inbox.models import Message
from campaigns.meetings.actions import dates
from campaigns.people.personal_data import Subject
from campaigns.privacy.actions.consents import withdraw_consent
from campaigns.privacy.actions.erasure import erase_person
from campaigns.privacy.retention import rows_older_than
from campaigns.reports.actions import write_report
from campaigns.uploads.models import Upload
from rules.labyrinth import commands
from tests.campaigns.inbox.talking import answer, from_outbox, today, waiting
from tests.campaigns.tables.driving import address


def test_stuck_needs_only_a_picture_and_arrives_once(world, ania):
    assert from_outbox(world, "my_stuck").json()["problems"] == ["Choose a picture."]
    for _again in range(2):
        assert from_outbox(world, "my_stuck", phrase="loud", submission="a" * 32).json()["saved"]
    assert waiting(world) == [("Ania", "stuck")]
    archive_group(world.group)
    assert not from_outbox(world, "my_messages", text="Hello").json()["saved"]
    assert ania.messages.count() == 1


def test_a_changed_report_keeps_what_it_said_and_says_nothing_twice(week):
    for answers in ({"note": "First"}, {"done": True}, {"note": "Second"}, {"note": ""}):
        write_report(week.assignment(), answers)
    write_report(week.assignment(), {"note": "The host's", "feeling": "hard"}, week.host)
    assert [each.text for each in Message.objects.all()] == ["First", "Second"]


@pytest.mark.parametrize("end", ["withdrawal", "erasure"])
def test_a_replaced_voice_note_stays_until_consent_or_the_player_goes(week, end):
    for sound in (b"first", b"second"):
        write_report(week.assignment(), {"voice": ContentFile(sound)})
    played = reverse("message_voice", args=[Message.objects.earliest("pk").pk])
    assert played in today(week).text
    assert week.as_host().get(played).content == b"first"
    assert rows_older_than(week.organisation, "media", timezone.now()).count() == 2
    if end == "withdrawal":
        withdraw_consent(week.players[0], week.host, "media")
        assert "This voice note has been deleted." in today(week).text
    else:
        tell_hosts(week.enrolments[1], "Ania took my book")
        erase_person(week.players[0], week.organisation, week.admin)
        assert Message.objects.get().text == "[…] took my book"
    assert not Upload.objects.exists()


def test_a_librarians_note_is_in_the_export_but_not_on_the_phone(world, ania):
    tell_hosts(ania, "Left upset", author=Message.Author.DESK)
    assert waiting(world) == [("Ania", "desk_note")]
    assert "Left upset" not in world.as_player().get(reverse("my_messages", args=[ania.pk])).text
    assert Messages().rows(Subject(ania.player, world.organisation, None))


def test_an_absence_follows_its_date_and_prefills_attendance(week):
    def ticked():
        page = week.as_host().get(address(week, "host")).text
        return re.findall(r'name="present" value="(\d)" checked', page)

    date = date_to_miss(week.group)
    for seat, coming, key in ((1, "no", "a"), (2, "no", "b"), (2, "yes", "c"), (2, "no", "b")):
        from_outbox(week, "my_absence", seat, date=date.pk, coming=coming, submission=key * 32)
    assert waiting(week) == []
    assert [each.enrolment.player.name for each in today(week).context["absences"]] == ["Ania"]
    week.act(commands.BeginTurn())
    dates.move(date, timezone.localdate(date.starts_at) + timedelta(days=1), time(12))
    assert ticked() == ["2", "3"]
    dates.set_cancelled(date, cancelled=True)
    assert ticked() == ["1", "2", "3"]
    late = from_outbox(week, "my_absence", 3, date=date.pk, coming="no").json()
    assert late["problems"] == ["That meeting is over or cancelled."]


def test_an_announcement_reaches_each_once_and_ok_hides_only_what_was_shown(world, ania):
    page, phone = reverse("group_messages", args=[world.group.pk]), world.as_player()
    for _again in range(2):
        sent = {"form": "announcement", "text": "Bring a pen", "submission": "a" * 32}
        world.as_host().post(page, sent)
    shown = ania.messages.get().pk
    answer(world, text="And a book")
    phone.post(reverse("my_new_messages"), {"up_to": shown})
    home = phone.get("/me/").text
    assert ("Bring a pen" in home, "And a book" in home) == (False, True)
    assert "Bring a pen" in world.as_player(2).get("/me/").text
    assert "Seen by 1 of 3" in world.as_host().get(page).text


def test_every_form_says_who_reads_when_and_whom_to_ring(week, ania, settings):
    pages = [reverse(route, args=[ania.pk]) for route in ("my_stuck", "my_messages")]
    pages.append(reverse("my_report", args=[week.assignment().pk]))
    phone, admin = week.as_player(), week.as_admin()
    for page in pages:
        told = phone.get(page).text
        for words in ("Marta", "Ewa", "By the next meeting.", "Nobody is reading", "tel:116111"):
            assert words in told
    assert "Check the numbers" in admin.get(reverse("all_groups")).text
    assert "Write only the number" in admin.post(reverse("helplines"), {"emergency": "ask"}).text
    admin.post(reverse("helplines"), {"emergency": "999", "young": "0800 1111", "adults": ""})
    assert "Check the numbers" not in admin.get(reverse("all_groups")).text
    line = {"form": "reading", "line": "On Mondays."}
    week.as_host().post(reverse("group_messages", args=[week.group.pk]), line)
    settings.SERVES_ALL_WEEK = False
    told = phone.get(pages[0]).text
    assert re.findall(r'href="tel:(\d+)"', told) == ["999", "08001111"]
    assert "On Mondays." in told
    assert "only at a meeting" in told


def test_polish_helplines_are_not_offered_abroad(world, ania):
    dates.change_organisation(world.organisation, "Foundation", "Europe/Lisbon")
    told = world.as_player().get(reverse("my_stuck", args=[ania.pk])).text
    assert re.findall(r'href="tel:(\d+)"', told) == ["112"]
