"""Adding, moving and cancelling single meetings, and moving them all to a new time zone."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.meetings import hooks
from campaigns.meetings.access import open_dates
from campaigns.meetings.forms import DATE_WINDOW
from campaigns.meetings.models import MeetingDate
from campaigns.people import locks
from campaigns.people.models import Group, Organisation
from campaigns.tables.actions.screens import refresh_group_screens


def _checked_start(group: Group, day: date, at: time) -> datetime:
    """Turns a local day and time into UTC. Refuses one that is past, far off or ambiguous."""
    if day > timezone.localdate() + 2 * DATE_WINDOW:
        raise RefusedError("too_far", _("Choose a day within two years of today."))
    local = datetime.combine(day, at, ZoneInfo(group.organisation.time_zone))
    if local <= timezone.now():
        raise RefusedError("past", _("That time has passed. Choose a later one."))
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise RefusedError(
            "clock_change",
            _("The clocks change that night, so this time is skipped or repeated. Choose another."),
        )
    return local.astimezone(UTC)


def _refuse_clash(meeting: MeetingDate) -> None:
    others = meeting.group.dates.exclude(pk=meeting.pk)
    if others.filter(starts_at=meeting.starts_at).exists():
        raise RefusedError("taken", _("The list already has a meeting at that time."))


def _lock_and_reload(meeting: MeetingDate) -> MeetingDate:
    locks.lock_organisation(meeting.group.organisation_id)
    current = open_dates(meeting.group).filter(pk=meeting.pk).first()
    if current is None:
        raise RefusedError("over", _("This meeting is over, so it cannot be changed."))
    return current


@transaction.atomic
def add(group: Group, day: date, at: time) -> MeetingDate:
    locks.lock_organisation(group.organisation_id)
    meeting = MeetingDate(group=group, starts_at=_checked_start(group, day, at))
    _refuse_clash(meeting)
    meeting.save()
    tell_of_changed_dates(group)
    return meeting


@transaction.atomic
def move(meeting: MeetingDate, day: date, at: time) -> None:
    """Moves a meeting, and restores it if it was cancelled.

    It remembers the first planned time, so that players see the change unless it is moved back.
    """
    meeting = _lock_and_reload(meeting)
    planned = meeting.moved_from or meeting.starts_at
    meeting.starts_at = _checked_start(meeting.group, day, at)
    meeting.moved_from = None if meeting.starts_at == planned else planned
    meeting.cancelled = meeting.changed_by_series = False
    _refuse_clash(meeting)
    store_date(meeting)
    tell_of_changed_dates(meeting.group)


@transaction.atomic
def set_cancelled(meeting: MeetingDate, *, cancelled: bool) -> None:
    meeting = _lock_and_reload(meeting)
    if meeting.cancelled != cancelled:
        meeting.cancelled, meeting.changed_by_series = cancelled, False
        store_date(meeting)
        tell_of_changed_dates(meeting.group)


@transaction.atomic
def change_organisation(organisation: Organisation, name: str, time_zone: str) -> None:
    """Sets the organisation's name and time zone.

    Coming meetings keep their hour on the clock, since that is what the hosts typed.
    """
    locks.lock_organisation(organisation.pk)
    stored = locks.reread(organisation)
    old, new = ZoneInfo(stored.time_zone), ZoneInfo(time_zone)
    organisation.name, organisation.time_zone = name, time_zone
    organisation.save(update_fields=["name", "time_zone"])
    if old.key == new.key:
        return

    def same_hour(moment: datetime) -> datetime:
        return moment.astimezone(old).replace(tzinfo=new)

    for group in organisation.groups.all():
        locks.lock_organisation(group.organisation_id)
        for meeting in open_dates(group):
            meeting.starts_at = same_hour(meeting.starts_at)
            meeting.moved_from = meeting.moved_from and same_hour(meeting.moved_from)
            store_date(meeting)
        refresh_group_screens(group)


def tell_of_changed_dates(group: Group) -> None:
    """Tells the features above, and the group's open pages, that its calendar has changed."""
    for notify in hooks.dates_changed:
        notify(group)
    refresh_group_screens(group)


def store_date(meeting: MeetingDate) -> None:
    """Saves a change to a meeting's date. The caller holds the organisation's lock."""
    # A calendar's SEQUENCE counts the seconds of `changed_at`, and must rise with each change.
    changed_at = max(timezone.now(), meeting.changed_at + timedelta(seconds=1))
    MeetingDate.objects.filter(pk=meeting.pk).update(
        starts_at=meeting.starts_at,
        moved_from=meeting.moved_from,
        cancelled=meeting.cancelled,
        changed_by_series=meeting.changed_by_series,
        changed_at=changed_at,
    )
