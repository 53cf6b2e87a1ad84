"""How long meetings lasted, and how much of that each person had."""

from datetime import timedelta

from django.db.models import Case, IntegerField, When
from django.db.models.functions import Coalesce, Least

from campaigns.meetings.models import Meeting

ROUNDED_TO = 5
BELIEVABLE_MINUTES = range(20, 241)
"""A shorter meeting was typed in afterwards, and a longer one was left open."""


def timed_minutes(meeting: Meeting) -> int | None:
    """Returns the time from attendance to closing, or None if that cannot be its length."""
    if meeting.closed_at is None:
        return None
    steps = round((meeting.closed_at - meeting.began_at) / timedelta(minutes=ROUNDED_TO))
    return steps * ROUNDED_TO if steps * ROUNDED_TO in BELIEVABLE_MINUTES else None


def meeting_minutes(prefix: str = "") -> Coalesce:
    """A meeting's length in a query, or NULL if nobody knows it. `prefix` leads to the meeting."""
    return Coalesce(
        f"{prefix}corrected_minutes", f"{prefix}timed_minutes", output_field=IntegerField()
    )


def attended_minutes() -> Case:
    """An attendance's minutes in a query: 0 for an absence, or for a meeting with no length."""
    whole = Coalesce(meeting_minutes("meeting__"), 0)
    stayed = Least(Coalesce("partial_minutes", whole, output_field=IntegerField()), whole)
    return Case(When(present=True, then=stayed), default=0, output_field=IntegerField())
