"""Setting a group's weekly dates, and adding weeks to them."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.meetings import hooks
from campaigns.meetings.access import DROPPED_DATES
from campaigns.meetings.actions.dates import store_date, tell_of_changed_dates
from campaigns.meetings.models import MeetingDate
from campaigns.people import locks
from campaigns.people.models import Group

WEEK = timedelta(weeks=1)
PATTERN_LENGTH = 5
"""How many of the last dates decide what the group's usual day and hour are."""
HALF_A_WEEK = timedelta(weeks=0.5)


@transaction.atomic
def schedule_weekly(group: Group, first_day: date, at: time, count: int) -> None:
    """Replaces the dates still to come. The hour stays the same when the clocks change.

    Meetings that the host moved or cancelled stay as they are. Any other takes the new time of
    its week, as the same row, so that calendars follow. Once players may know the dates, they are
    shown a change to the next meeting, and a dropped meeting is cancelled rather than deleted.
    """
    locks.lock_organisation(group.organisation_id)
    zone, now = ZoneInfo(group.organisation.time_zone), timezone.now()
    days = [first_day + timedelta(weeks=week) for week in range(count)]
    # An hour that the clocks skip becomes the next one, and one that they repeat is its first.
    starts = [datetime.combine(day, at, zone).astimezone(UTC) for day in days]
    since = min(now, starts[0])
    old = list(group.dates.filter(Q(starts_at__gte=since) | Q(moved_from__gte=since)))
    upcoming = group.dates.filter(starts_at__gt=now, cancelled=False).first()
    next_start = next((start for start in starts if start > now), None)
    is_known = _are_dates_known(group)
    for start in starts:
        meeting = _find_meeting_of_week(start, old, zone)
        if meeting is None:
            group.dates.create(starts_at=start)
            continue
        old.remove(meeting)
        if not meeting.is_changed_by_hand and (meeting.cancelled or meeting.starts_at != start):
            is_news = meeting == upcoming or start == next_start or bool(meeting.moved_from)
            _move_with_series(meeting, start, is_shown=is_known and is_news)
    for meeting in old:
        if meeting.is_changed_by_hand or meeting.cancelled:
            continue
        if is_known and meeting.starts_at > now:
            meeting.cancelled = meeting.changed_by_series = True
            store_date(meeting)
        else:
            meeting.delete()
    tell_of_changed_dates(group)


def _are_dates_known(group: Group) -> bool:
    """Says whether a card, a phone, a carer's page or a reminder may have shown the dates."""
    return (
        bool(group.cards_printed_at)
        or group.enrolments.filter(player__devices__isnull=False).exists()
        or any(shares(group) for shares in hooks.shares_dates)
    )


def _move_with_series(meeting: MeetingDate, start: datetime, *, is_shown: bool) -> None:
    """Gives a meeting its new time. With `is_shown`, players see that it was moved."""
    first = meeting.moved_from or meeting.starts_at
    meeting.moved_from = first if is_shown and first != start else None
    meeting.starts_at, meeting.cancelled, meeting.changed_by_series = start, False, True
    store_date(meeting)


def _find_meeting_of_week(
    start: datetime, old: list[MeetingDate], zone: ZoneInfo
) -> MeetingDate | None:
    """Finds the old meeting that the one at `start` replaces, if there is one.

    A meeting that the host cancelled matches only on its own day, not its whole week.
    """

    def days_off(meeting: MeetingDate) -> int:
        times = filter(None, (meeting.starts_at, meeting.moved_from))
        day = start.astimezone(zone).date()
        return min(abs((each.astimezone(zone).date() - day).days) for each in times)

    def is_near(meeting: MeetingDate) -> bool:
        if meeting.starts_at == start:
            return True
        if meeting.cancelled and meeting.is_changed_by_hand:
            return days_off(meeting) == 0
        return abs(meeting.series_time - start) < HALF_A_WEEK

    near = filter(is_near, old)
    return min(near, key=lambda each: (days_off(each), abs(each.starts_at - start)), default=None)


def next_in_series(group: Group) -> datetime | None:
    """Returns the local time at which the series would go on, or None if there are no dates.

    It takes the commonest weekday and hour of the last dates, so a one-off does not set it.
    """
    zone = ZoneInfo(group.organisation.time_zone)
    planned = sorted(each.series_time for each in group.dates.exclude(DROPPED_DATES))
    latest = [each.astimezone(zone) for each in reversed(planned[-PATTERN_LENGTH:])]
    if not latest:
        return None
    usual = Counter((each.weekday(), each.time()) for each in latest).most_common(1)[0][0]
    start = next(each for each in latest if (each.weekday(), each.time()) == usual) + WEEK
    while start <= timezone.now():
        start += WEEK
    return start


@transaction.atomic
def extend_series(group: Group, count: int) -> None:
    """Adds `count` weeks to the series, restoring any that an earlier series dropped."""
    locks.lock_organisation(group.organisation_id)
    first = next_in_series(group)
    if first is None:
        raise RefusedError("no_series", _("Set the weekly dates first."))
    for week in range(count):
        start = (first + week * WEEK).astimezone(UTC)
        if dropped := group.dates.filter(DROPPED_DATES, starts_at=start).first():
            dropped.cancelled = False
            store_date(dropped)
        else:
            group.dates.get_or_create(starts_at=start)
    tell_of_changed_dates(group)
