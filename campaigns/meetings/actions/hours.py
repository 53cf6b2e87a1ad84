"""A host's corrections to the lengths of meetings, and to who was at them."""

from collections.abc import Mapping

from django.db import transaction

from campaigns.meetings.access import held_meetings
from campaigns.meetings.models import Attendance, Meeting
from campaigns.people.models import Group


@transaction.atomic
def correct_hours(
    meeting: Meeting, minutes: int, stays: Mapping[Attendance, tuple[bool, int | None]]
) -> None:
    """Corrects the record of a meeting. The game, with its tiles and verdicts, stays as it was."""
    if minutes != meeting.minutes:
        meeting.corrected_minutes = minutes
        meeting.save()
    for attendance, (present, partial_minutes) in stays.items():
        attendance.present = present
        attendance.partial_minutes = partial_minutes if present else None
        if not present:
            attendance.late = attendance.left_early = False
        attendance.save()


def fill_missing_lengths(group: Group, minutes: int) -> None:
    missing = held_meetings(group).filter(timed_minutes=None, corrected_minutes=None)
    missing.exclude(closed_at=None).update(corrected_minutes=minutes)
