from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import F
from django.urls import reverse

from campaigns.meetings.actions.minutes import Minutes, record_minutes
from campaigns.meetings.lengths import attended_minutes
from campaigns.meetings.models import Attendance, Meeting
from tests.open_pages import OpenPage


def close_after(table, minutes):
    """Opens the first meeting, or reopens it, and closes it so long after it began."""
    record_minutes(table, 0, Minutes(False, {}, set(), {}))
    meeting = table.meetings.get()
    meeting.began_at -= timedelta(minutes=minutes)
    meeting.save()
    record_minutes(table, 0, Minutes(True, {}, set(), {}))
    return table.meetings.get().minutes


def stays():
    rows = Attendance.objects.annotate(minutes=attended_minutes())
    return dict(rows.values_list("enrolment__player__name", "minutes"))


@pytest.mark.parametrize(("took", "length"), [(88, 90), (21, 20), (4, None), (20 * 60, None)])
def test_a_meeting_is_timed_only_if_the_time_could_be_its_length(world, took, length):
    assert close_after(world.group.tables.create(game="labyrinth"), took) == length
    Meeting.objects.update(timed_minutes=None)
    migration = import_module("campaigns.meetings.migrations.0004_time_past_meetings")
    migration.time_past_meetings(apps, None)
    assert Meeting.objects.get().minutes == length


def test_closing_again_times_it_again_unless_days_have_passed(world):
    table = world.group.tables.create(game="labyrinth")
    assert [close_after(table, more) for more in (30, 60, 3 * 24 * 60)] == [30, 90, 90]


def test_a_host_corrects_the_length_and_who_was_there_from_two_open_pages(world):
    world.close_first_meeting()
    meeting, host = Meeting.objects.get(), world.as_host()
    listing = reverse("group_hours", args=[world.group.pk])
    assert "Meetings with no length: 1" in host.get(listing).text
    assert set(stays().values()) == {0}
    host.post(listing, {"minutes": 60})
    host.post(listing, {"minutes": 45})
    assert set(stays().values()) == {60}

    ania, bartek = meeting.attendances.order_by("enrolment__player__name")[:2]
    address = reverse("meeting_hours", args=[world.group.pk, meeting.pk])
    page = OpenPage(host, address, "minutes")
    assert "longer than the meeting" in page.send(**{f"minutes-{ania.pk}": "61"}).text
    page.save(minutes="90", **{f"minutes-{ania.pk}": "40"})
    page.save(**{f"present-{bartek.pk}": []})
    assert stays() == {"Ania": 40, "Bartek": 0, "Celina": 90}
    Meeting.objects.update(corrected_minutes=F("corrected_minutes") - 60)
    assert stays() == {"Ania": 30, "Bartek": 0, "Celina": 30}
