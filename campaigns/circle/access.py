"""Fetching notes, and a player's dated record."""

from datetime import date
from typing import NamedTuple

from django.db.models import F, QuerySet
from django.utils import timezone

from campaigns.circle.models import Mood, Note
from campaigns.people import access as people
from campaigns.people.models import Enrolment, Group, Staff


class Day(NamedTuple):
    day: date | None
    moods: list[Mood]
    notes: list[Note]


def notes_in(host: Staff, group: Group) -> QuerySet[Note]:
    """Returns a group's notes, newest first, but none on a player who is with other hosts now."""
    gone = group.enrolments.exclude(pk__in=people.enrolments_on_record(host).values("pk"))
    notes = group.notes.exclude(enrolment__in=gone)
    newest_first = notes.order_by(F("written_at").desc(nulls_last=True), "-pk")
    return newest_first.select_related("author", "meeting", "enrolment__player")


def record_of(host: Staff, group: Group, enrolment: Enrolment | None = None) -> list[Day]:
    """Returns the group's notes by day, newest first, or one player's with their check-ins."""
    notes = notes_in(host, group)
    days: dict[date | None, Day] = {}
    for note in notes.filter(enrolment=enrolment) if enrolment else notes:
        day = timezone.localdate(note.written_at) if note.written_at else None
        days.setdefault(day, Day(day, [], [])).notes.append(note)
    moods = enrolment.moods.all() if enrolment else Mood.objects.none()
    for mood in moods.order_by("turn", "part"):
        days.setdefault(mood.day, Day(mood.day, [], [])).moods.append(mood)
    return sorted(days.values(), key=lambda each: each.day or date.min, reverse=True)
