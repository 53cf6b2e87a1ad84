"""Why a group or a library needs a look, and which comes first."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum, auto
from typing import Generic, TypeVar

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.console.overview.lines import GroupLine, Line
from campaigns.console.overview.shares import Course, Trend
from rules.forecast.advice import Timing

LineT = TypeVar("LineT", bound=Line)


class Reason(IntEnum):
    """The most pressing first. A low figure is none: groups differ, and hosts are not ranked."""

    MESSAGE = auto()
    NO_HOST = auto()
    MISSES = auto()
    CONSENT = auto()
    ATTENDANCE = auto()
    DONE = auto()
    FINALE = auto()


_GROUP_ROUTES = {
    Reason.MESSAGE: "overdue_rows",
    Reason.NO_HOST: "manage_group",
    Reason.MISSES: "overdue_rows",
    Reason.CONSENT: "consent_rows",
    Reason.ATTENDANCE: "attendance_rows",
    Reason.DONE: "done_rows",
    Reason.FINALE: "finale_rows",
}


@dataclass(frozen=True)
class Concern:
    reason: Reason
    line: Line
    days: int = 0
    """For how long something has waited."""

    @property
    def address(self) -> str:
        is_group = isinstance(self.line, GroupLine)
        route = _GROUP_ROUTES[self.reason] if is_group else "library_groups"
        return reverse(route, args=[self.line.pk])

    @property
    def sentence(self) -> str:
        match self.reason:
            case Reason.MESSAGE:
                return ngettext(
                    "A message has waited %(days)d day for a host.",
                    "A message has waited %(days)d days for a host.",
                    self.days,
                ) % {"days": self.days}
            case Reason.NO_HOST:
                return _("Nobody hosts this group.")
            case Reason.MISSES:
                return _("A player missed two meetings or missions, and no host has followed up.")
            case Reason.CONSENT:
                return _("A player has no consent to playing on record.")
            case Reason.ATTENDANCE:
                fell = _("Attendance has fallen from %(earlier)s to %(recent)s.")
                return fell % _percentages(self.line.attendance)
            case Reason.DONE:
                fell = _("Missions done have fallen from %(earlier)s to %(recent)s.")
                return fell % _percentages(self.line.done)
            case Reason.FINALE:
                return _("The finale may not come before the term ends.")


def _percentages(course: Course) -> dict[str, str]:
    return {"earlier": course.earlier.percent, "recent": course.recent.percent}


def _days_since(moment: datetime) -> int:
    return (timezone.localdate() - timezone.localdate(moment)).days


def concern_about(line: Line) -> Concern | None:
    """Returns the most pressing reason to look at the line, if it has any."""
    holds = {
        Reason.ATTENDANCE: line.attendance.trend is Trend.FALLING,
        Reason.DONE: line.done.trend is Trend.FALLING,
    }
    since = None
    if isinstance(line, GroupLine):
        since = line.message_since or line.overdue_since
        holds |= {
            Reason.MESSAGE: line.message_since is not None,
            Reason.NO_HOST: not line.has_host,
            Reason.MISSES: line.overdue > 0,
            Reason.CONSENT: line.lacking_consent_to_play > 0,
            Reason.FINALE: line.finale is not None and line.finale.timing is Timing.LATE,
        }
    reason = next((each for each in Reason if holds.get(each)), None)
    return Concern(reason, line, _days_since(since) if since else 0) if reason else None


@dataclass(frozen=True)
class Entry(Generic[LineT]):
    line: LineT
    concern: Concern | None

    @property
    def name(self) -> str:
        return self.line.name


def by_concern(lines: Iterable[LineT]) -> list[Entry[LineT]]:
    """Sorts by reason, then by the longest wait. The rest follow in the order given."""

    def urgency(entry: Entry[LineT]) -> tuple[int, int]:
        concern = entry.concern
        return (concern.reason, -concern.days) if concern else (len(Reason) + 1, 0)

    return sorted((Entry(line, concern_about(line)) for line in lines), key=urgency)
