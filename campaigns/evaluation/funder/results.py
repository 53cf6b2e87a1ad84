"""A grant's planned results against what has been achieved."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext_lazy as _

from campaigns.evaluation.figures import numbers
from campaigns.evaluation.funder import pooling
from campaigns.evaluation.funder.cohorts import frozen_outcomes
from campaigns.evaluation.funder.delivery import Delivery
from campaigns.evaluation.funder.pooling import Key, Pooled, Question
from campaigns.evaluation.models import Grant, Result
from campaigns.progress.models import Audience

Figure = Result.Figure
OUTCOMES = (Figure.GOALS, Figure.UNAIDED, Figure.STAYED, Figure.SURVEY)
PERCENTAGES = (Figure.ATTENDANCE, Figure.UNAIDED, Figure.STAYED)
METHODS = {
    Figure.PEOPLE: _("Attendance records. Each person who came at least once is counted once."),
    Figure.MEETINGS: _("Meetings at which attendance was taken."),
    Figure.MEETING_HOURS: _("The recorded lengths of the meetings, in hours of 60 minutes."),
    Figure.HOURS: _("Attendance records: each person's time at meetings, added up."),
    Figure.ATTENDANCE: _("Attendances, out of all the places on the meetings' lists."),
    Figure.VISITS: _(
        "Libraries' confirmations, and participants' and hosts' records. "
        "One person in one library on one day is one visit."
    ),
    Figure.DONE: _("Tasks in a library that the host judged done, with help or without."),
    Figure.GOALS: _(
        "Goal Attainment Scaling: the host's last rating of at least one goal was "
        "the expected level or above."
    ),
    Figure.UNAIDED: _("The host's verdicts on the missions done."),
    Figure.STAYED: _("Attendance records. Moving to another group is not dropping out."),
    Figure.SURVEY: _(
        "The same people's answers before and after a campaign, on a scale of 1 to 5."
    ),
}


@dataclass(frozen=True)
class Progress:
    result: Result
    achieved: Decimal | None
    """None if it is not known, or is an outcome that may not be given."""

    @property
    def is_outcome(self) -> bool:
        return self.result.figure in OUTCOMES

    @property
    def method(self) -> str:
        ours = METHODS[Figure(self.result.figure)] if self.result.figure else ""
        return f"{ours} {self.result.source}".strip()

    @property
    def planned_in_words(self) -> str:
        return self._in_words(self.result.target)

    @property
    def achieved_in_words(self) -> str:
        return "–" if self.achieved is None else self._in_words(self.achieved)

    @property
    def percent(self) -> int | None:
        """The share of the target, rounded down so that 100 means that it is met."""
        if self.achieved is None:
            return None
        return max(0, int(100 * self.achieved / self.result.target))

    def _in_words(self, number: Decimal) -> str:
        return numbers.decimal(number) + ("%" if self.result.figure in PERCENTAGES else "")


def progress_of(grant: Grant, delivery: Delivery, outcomes: Mapping[Key, Pooled]) -> list[Progress]:
    values = _delivered(delivery) | _fared(outcomes)
    return [
        Progress(result, _exact(values.get(result.figure)) if result.figure else result.achieved)
        for result in grant.results.all()
    ]


def progress_so_far(grant: Grant, delivery: Delivery) -> list[Progress]:
    """Returns delivery as it stands, and only those outcomes that a final report has frozen."""
    return progress_of(grant, delivery, frozen_outcomes(delivery.scope))


def _exact(value: float | None) -> Decimal | None:
    return None if value is None else Decimal(str(value))


def _percentage(part: int, whole: int) -> int | None:
    return (200 * part + whole) // (2 * whole) if whole else None


def _delivered(delivery: Delivery) -> dict[str, float | None]:
    total = delivery.total
    return {
        Figure.PEOPLE: len(total.people),
        Figure.MEETINGS: total.meetings,
        Figure.MEETING_HOURS: numbers.hours(total.meeting_minutes),
        Figure.HOURS: numbers.hours(total.support_minutes),
        Figure.ATTENDANCE: _percentage(total.present, total.expected),
        Figure.VISITS: delivery.visits,
        Figure.DONE: total.done,
    }


def _fared(outcomes: Mapping[Key, Pooled]) -> dict[str, float | None]:
    """Works only from pooled figures, so a result can tell nothing that they do not."""
    values: dict[str, float | None] = {}
    if goals := outcomes.get(pooling.GOALS):
        values[Figure.GOALS] = goals.total
    for figure, key in ((Figure.UNAIDED, pooling.UNAIDED), (Figure.STAYED, pooling.STAYED)):
        if share := outcomes.get(key):
            values[figure] = _percentage(share.total, share.count)
    answers = [
        each
        for key, each in outcomes.items()
        if isinstance(key, Question) and key.audience == Audience.PLAYER
    ]
    if answers:
        change = sum(each.total - each.total_before for each in answers)
        values[Figure.SURVEY] = round(change / sum(each.count for each in answers), 2)
    return values
