"""Attendance and missions done in each group's latest campaign, and where they are heading.

The rows are the evaluation's own, so the two cannot count differently.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.evaluation.figures.counting import Figure
from campaigns.evaluation.figures.definitions import FIGURES
from campaigns.evaluation.figures.numbers import percent
from campaigns.evaluation.scope import Scope
from campaigns.games.labyrinth.access import campaigns

ATTENDANCE, DONE = FIGURES["attendance"], FIGURES["done"]

RECENT_MEETINGS = 3
FEWEST_MEETINGS = 5
FEWEST_ROWS = 8
SMALLEST_CHANGE = Fraction(1, 5)
"""In a group of six, less than this is one player's fortnight in bed."""
LATELY = timedelta(days=30)


class Trend(TextChoices):
    RISING = "rising", _("Rising")
    STEADY = "steady", _("Steady")
    FALLING = "falling", _("Falling")


@dataclass(frozen=True)
class Share:
    part: int = 0
    whole: int = 0

    @property
    def percent(self) -> str:
        return percent(self.part, self.whole)


def _added(shares: Sequence[Share]) -> Share:
    return Share(sum(each.part for each in shares), sum(each.whole for each in shares))


@dataclass(frozen=True)
class Course:
    """A share over a campaign. `recent` and `earlier` are empty unless they can be compared."""

    total: Share = Share()
    recent: Share = Share()
    earlier: Share = Share()

    @property
    def trend(self) -> Trend | None:
        recent, earlier = self.recent, self.earlier
        if min(recent.whole, earlier.whole) < FEWEST_ROWS:
            return None
        change = Fraction(recent.part, recent.whole) - Fraction(earlier.part, earlier.whole)
        if abs(change) < SMALLEST_CHANGE:
            return Trend.STEADY
        return Trend.RISING if change > 0 else Trend.FALLING


def pooled(courses: Collection[Course]) -> Course:
    return Course(
        _added([each.total for each in courses]),
        _added([each.recent for each in courses]),
        _added([each.earlier for each in courses]),
    )


def in_latest_campaign(table: str) -> Q:
    """Keeps the rows of each group's latest campaign. `table` is the path to a row's table."""
    later = campaigns().filter(group=OuterRef(f"{table}__group"), pk__gt=OuterRef(table))
    return ~Q(Exists(later))


def rows_of(figure: Figure, scope: Scope) -> QuerySet[Any]:
    return figure.denominator.rows(scope).filter(in_latest_campaign("meeting__table"))


def met_lately(scope: Scope) -> set[int]:
    """Returns the ids of the groups that are still meeting. The others have no trend."""
    meetings = scope.meetings().filter(began_at__gte=timezone.now() - LATELY)
    return set(meetings.values_list("table__group", flat=True))


def courses_of(figure: Figure, scope: Scope, meeting: Collection[int]) -> dict[int, Course]:
    """Returns each group's course by its id, in one query. `meeting` is from `met_lately`."""
    counts = Q(**{f"{name}__in": values for name, values in figure.numerator.where.items()})
    by_meeting: Iterable[tuple[int, int, int, int]] = (
        rows_of(figure, scope)
        .values_list("meeting__table__group", "meeting__number")
        .annotate(part=Count("pk", filter=counts), whole=Count("pk"))
        .order_by("meeting__table__group", "meeting__number")
    )
    shares: dict[int, list[Share]] = defaultdict(list)
    for group_id, _number, part, whole in by_meeting:
        shares[group_id].append(Share(part, whole))
    return {group_id: _course(each, group_id in meeting) for group_id, each in shares.items()}


def _course(meetings: list[Share], is_meeting: bool) -> Course:
    if not is_meeting or len(meetings) < FEWEST_MEETINGS:
        return Course(_added(meetings))
    earlier, recent = meetings[:-RECENT_MEETINGS], meetings[-RECENT_MEETINGS:]
    return Course(_added(meetings), _added(recent), _added(earlier))
