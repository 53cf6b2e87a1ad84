"""Works out which notice is due, from how things stand now.

Nothing is queued. So what has been seen, dealt with or changed back by morning is never sent.
"""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.inbox.access import absences, unseen_by, waiting_for
from campaigns.meetings.access import changed_dates, next_dates
from campaigns.meetings.models import MeetingDate
from campaigns.notices.models import Listener
from campaigns.people.models import Enrolment, Organisation, Player, Staff
from campaigns.reminders.due import MEETING_DAYS, MISSION_DAYS, days_before, is_mission_unreported

MORNING, NIGHT = time(8), time(20)
BETWEEN_REMINDERS = timedelta(days=6)
BETWEEN_HOST_NOTICES = timedelta(hours=1)


@dataclass(frozen=True)
class Notice:
    text: str
    """One fixed sentence. It holds no name, group, mission or time."""
    page: str
    """The route that a tap opens."""
    marks: dict[str, Any]
    """What to store on the listener, so that it is not due again."""


def daytime_left(organisations: list[Organisation]) -> timedelta:
    """Returns how long it is until night falls in one of them. At night it is zero."""
    left = []
    for organisation in organisations:
        now = timezone.localtime(timezone=ZoneInfo(organisation.time_zone))
        is_day = MORNING <= now.time() < NIGHT
        left.append(datetime.combine(now, NIGHT, now.tzinfo) - now if is_day else timedelta())
    return min(left, default=timedelta())


def _has_rested(listener: Listener, rest: timedelta) -> bool:
    """A time in the future, left by a wrong clock, holds nothing back."""
    last = listener.prompted_at
    return last is None or not last <= timezone.now() < last + rest


def newest_need(host: Staff) -> int:
    """Returns the id of the newest thing that waits for her in any organisation, or 0."""
    newest, working_in = 0, host.working_in
    for organisation in host.organisations:
        host.working_in = organisation.pk
        newest = max(newest, waiting_for(host).aggregate(last=Max("pk"))["last"] or 0)
    host.working_in = working_in
    return newest


def for_host(listener: Listener, host: Staff) -> Notice | None:
    if not _has_rested(listener, BETWEEN_HOST_NOTICES):
        return None
    newest = newest_need(host)
    if newest <= listener.told_up_to:
        return None
    marks = {"told_up_to": newest, "prompted_at": timezone.now()}
    return Notice(_("Something new needs you."), "today", marks)


def newest_unseen(player: Player) -> int:
    return unseen_by(player).aggregate(last=Max("pk"))["last"] or 0


def _enrolments(player: Player) -> list[Enrolment]:
    current = player.enrolments.filter(left_at=None, group__archived_at=None)
    return list(current.select_related("group"))


def _state_of(date: MeetingDate) -> str:
    return "cancelled" if date.cancelled else str(int(date.starts_at.timestamp()))


def changes_of_plan(player: Player) -> dict[str, str]:
    groups = [enrolment.group for enrolment in _enrolments(player)]
    return {str(date.pk): _state_of(date) for group in groups for date in changed_dates(group)}


def for_player(listener: Listener, player: Player) -> Notice | None:
    """Returns the most pressing notice. The caller activates the organisation's time zone."""
    return _change(listener, player) or _answer(listener, player) or _reminder(listener, player)


def _answer(listener: Listener, player: Player) -> Notice | None:
    newest = newest_unseen(player)
    if newest <= listener.told_up_to:
        return None
    return Notice(_("You have a new message."), "my_mission", {"told_up_to": newest})


def _change(listener: Listener, player: Player) -> Notice | None:
    """A date that is put back as it first was is news too, for someone who was told otherwise."""
    changes, told = changes_of_plan(player), listener.told_dates
    if changes == told:
        return None
    coming = MeetingDate.objects.filter(
        pk__in={*changes, *told},
        group__in=[enrolment.group for enrolment in _enrolments(player)],
    )
    for date in coming:
        last_time = max(date.starts_at, date.moved_from or date.starts_at)
        if last_time > timezone.now() and changes.get(str(date.pk)) != told.get(str(date.pk)):
            text = _("A meeting has changed. Take a look.")
            return Notice(text, "my_mission", {"told_dates": changes})
    return None


def _reminder(listener: Listener, player: Player) -> Notice | None:
    if not _has_rested(listener, BETWEEN_REMINDERS):
        return None
    for enrolment in _enrolments(player):
        if text := _reminder_in(enrolment):
            return Notice(text, "my_mission", {"prompted_at": timezone.now()})
    return None


def _reminder_in(enrolment: Enrolment) -> str:
    """Speaks of an untried mission from three days before a meeting, or else of it on its eve."""
    date, now = next_dates().filter(group=enrolment.group).first(), timezone.now()
    if date is None or timezone.localdate(date.starts_at) <= timezone.localdate():
        return ""
    if now >= days_before(date, MEETING_DAYS):
        is_absent = absences().filter(enrolment=enrolment, date=date).exists()
        return "" if is_absent else _("The meeting is tomorrow.")
    if now >= days_before(date, MISSION_DAYS) and is_mission_unreported(enrolment, date):
        return _("Your mission is waiting for you.")
    return ""
