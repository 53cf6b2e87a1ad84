"""Finding a group's meeting dates."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import TruncDate
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.meetings.models import Meeting, MeetingDate
from campaigns.people import access as people
from campaigns.people.models import Group, Staff

DROPPED_DATES = Q(cancelled=True, changed_by_series=True)
"""Matches the meetings that were cancelled because a new series had no week for them."""
MEETING_LENGTH = timedelta(hours=3)


def coming_dates() -> QuerySet[MeetingDate]:
    """Returns the dates that are not cancelled and not over. One under way still counts."""
    still_on = timezone.now() - MEETING_LENGTH
    return MeetingDate.objects.filter(starts_at__gt=still_on, cancelled=False)


def changed_dates(group: Group) -> QuerySet[MeetingDate]:
    """Returns the moved and cancelled meetings whose old or new time is still to come."""
    still_on = timezone.now() - MEETING_LENGTH
    changed = group.dates.filter(Q(cancelled=True) | Q(moved_from__isnull=False))
    return changed.filter(Q(starts_at__gt=still_on) | Q(moved_from__gt=still_on))


def open_dates(group: Group) -> QuerySet[MeetingDate]:
    """Returns the group's meetings that are not over, including cancelled ones."""
    return group.dates.filter(starts_at__gt=timezone.now() - MEETING_LENGTH)


def date_of(host: Staff, date_id: int) -> MeetingDate:
    dates = MeetingDate.objects.filter(group__in=people.groups_of(host))
    return get_object_or_404(dates.select_related("group__organisation"), pk=date_id)


def closed_meetings() -> QuerySet[Meeting]:
    return Meeting.objects.filter(table__practice=False, closed_at__isnull=False)


def held_meetings(group: Group) -> QuerySet[Meeting]:
    """Returns the meetings of the group's campaigns, newest first."""
    return Meeting.objects.filter(table__group=group, table__practice=False).order_by("-began_at")


def next_dates() -> QuerySet[MeetingDate]:
    """Returns the coming dates, except any on whose day a meeting has already been closed.

    The caller activates the organisation's time zone, which decides where a day ends.
    """
    held = closed_meetings().filter(table__group=OuterRef("group"), began_at__date=OuterRef("day"))
    return coming_dates().alias(day=TruncDate("starts_at")).filter(~Exists(held))
