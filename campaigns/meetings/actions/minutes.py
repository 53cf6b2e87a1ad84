"""Copies a meeting's attendance and verdicts from a game's state into rows, also on undo."""

from collections.abc import Mapping, Set
from typing import Any, NamedTuple

from django.db.models import Model, QuerySet
from django.utils import timezone

from campaigns.meetings.hooks import minutes_recorded
from campaigns.meetings.lengths import timed_minutes
from campaigns.meetings.models import Attendance, Meeting, Verdict
from campaigns.tables.models import Table

Fields = dict[int, dict[str, Any]]


class Minutes(NamedTuple):
    """What a game's state says of its latest meeting."""

    closed: bool
    attendance: Fields
    """An Attendance's fields, by enrolment."""
    expected: Set[int]
    """The enrolments that are in the game now. They alone count as absent from a new meeting."""
    verdicts: Fields
    """A Verdict's fields, by assignment."""


def _meetings_from(table_id: int, number: int) -> QuerySet[Meeting]:
    return Meeting.objects.filter(table=table_id, number__gte=number)


def _attendances(meeting_id: int) -> QuerySet[Attendance]:
    return Attendance.objects.filter(meeting=meeting_id)


def _verdicts(meeting_id: int) -> QuerySet[Verdict]:
    return Verdict.objects.filter(meeting=meeting_id)


def record_minutes(table: Table, number: int, minutes: Minutes | None) -> None:
    """Makes the rows of turn `number` match `minutes`, and deletes those of later turns.

    The caller holds the table's lock. `number` is the latest turn, and `minutes` is None until its
    attendance is taken.
    """
    meetings = {meeting.number: meeting for meeting in _meetings_from(table.pk, number)}
    meeting = meetings.pop(number, None) if minutes else None
    for undone in meetings.values():
        undone.delete()
    if minutes is None:
        return
    is_new = meeting is None
    meeting = meeting or table.meetings.create(number=number)
    if minutes.closed != (meeting.closed_at is not None):
        meeting.closed_at = timezone.now() if minutes.closed else None
        # A meeting that is reopened and closed again days later keeps its first length.
        meeting.timed_minutes = timed_minutes(meeting) or meeting.timed_minutes
        meeting.save(update_fields=["closed_at", "timed_minutes"])
    # Whoever joins or leaves the game between meetings does not change who came to the last one.
    if not minutes.closed:
        present = {row.enrolment_id: row for row in _attendances(meeting.pk)}
        Attendance.objects.bulk_create(
            Attendance(meeting=meeting, enrolment_id=owner, **values)
            for owner, values in _update_existing_rows(present, minutes.attendance).items()
            # Nobody is absent from a meeting that began before they joined.
            if values["present"] or (is_new and owner in minutes.expected)
        )
    judged = {row.assignment_id: row for row in _verdicts(meeting.pk)}
    Verdict.objects.bulk_create(
        Verdict(meeting=meeting, assignment_id=owner, **values)
        for owner, values in _update_existing_rows(judged, minutes.verdicts).items()
    )
    meeting.table = table
    for follow in minutes_recorded:
        follow(meeting)


def _update_existing_rows(existing: Mapping[int, Model], wanted: Fields) -> Fields:
    """Updates or deletes each row to match `wanted`, and returns the fields of missing rows."""
    for owner, row in existing.items():
        if owner not in wanted:
            row.delete()
        elif any(getattr(row, name) != value for name, value in wanted[owner].items()):
            type(row)._default_manager.filter(pk=row.pk).update(**wanted[owner])
    return {owner: values for owner, values in wanted.items() if owner not in existing}
