"""Keeps a meeting's attendance and verdicts in line with a game's state, through undo too."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db.models import Manager
from django.utils import timezone

from campaigns.tables.models import Table


class Minutes(NamedTuple):
    closed: bool
    attendance: dict[int, dict[str, Any]]
    """An Attendance's fields, by enrolment."""
    verdicts: dict[int, dict[str, Any]]
    """A Verdict's fields, by assignment."""


def follow(table: Table, number: int, minutes: Minutes | None) -> None:
    """`number` is the latest turn's. It has no minutes until its attendance is taken."""
    table.meetings.filter(number__gte=number + 1 if minutes else number).delete()
    if minutes is None:
        return
    meeting = table.meetings.get_or_create(number=number)[0]
    if minutes.closed != (meeting.closed_at is not None):
        meeting.closed_at = timezone.now() if minutes.closed else None
        meeting.save(update_fields=["closed_at"])
    # Whoever joins or leaves the game between meetings does not change who came to the last one.
    if not minutes.closed:
        _match(meeting.attendances, "enrolment_id", minutes.attendance)
    _match(meeting.verdicts, "assignment_id", minutes.verdicts)


def _match(rows: "Manager[Any]", key: str, wanted: Mapping[int, dict[str, Any]]) -> None:
    existing = {getattr(row, key): row for row in rows.all()}
    for owner, row in existing.items():
        if owner not in wanted:
            row.delete()
        elif any(getattr(row, name) != value for name, value in wanted[owner].items()):
            rows.filter(pk=row.pk).update(**wanted[owner])
    for owner in wanted.keys() - existing.keys():
        rows.create(**{key: owner}, **wanted[owner])
