"""How people fared in some campaigns. Each row that is read belongs to exactly one campaign."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import chain

import msgspec
from django.db.models import Min
from django.utils import timezone

from campaigns.evaluation.figures import definitions as counts
from campaigns.evaluation.figures.breakdowns import earlier_wordings
from campaigns.evaluation.funder import pooling
from campaigns.evaluation.funder.campaigns import Campaign
from campaigns.evaluation.funder.pooling import Observation, Pooled, Question
from campaigns.evaluation.models import ReportedPeriod
from campaigns.evaluation.scope import Ending, Scope
from campaigns.meetings.models import Outcome
from campaigns.people.models import Organisation
from campaigns.progress.models import GoalRating, Level


def pooled_outcomes(
    organisation: Organisation, campaigns: Sequence[Campaign], reported: Sequence[ReportedPeriod]
) -> list[Pooled]:
    """Returns the outcomes that rest on five people or more, without the `reported` days."""
    if not campaigns:
        return []
    rows = _Rows(organisation, campaigns, reported)
    figures = pooling.pool(chain(rows.goals(), rows.unaided(), rows.stayed(), rows.answers()))
    questions = organisation.survey_questions.in_bulk()
    earlier = earlier_wordings(list(questions))

    def worded(figure: Pooled) -> Pooled:
        if not isinstance(key := figure.key, Question):
            return figure
        old = earlier.get((key.id, key.version))
        wording = {"": old} if old else questions[key.id].wording
        return msgspec.structs.replace(figure, wording=wording)

    return [worded(figure) for figure in figures]


class _Rows:
    def __init__(
        self,
        organisation: Organisation,
        campaigns: Sequence[Campaign],
        reported: Sequence[ReportedPeriod],
    ) -> None:
        self._campaigns = {each.table.pk: each for each in campaigns}
        groups = tuple({each.table.group_id for each in campaigns})
        self._scope = Scope(organisation, batch=groups)
        self._reported = defaultdict(list)
        for period in reported:
            self._reported[period.group_id].append((period.since or date.min, period.until))
        came = counts.PRESENT.rows(self._scope).filter(meeting__table__in=list(self._campaigns))
        firsts = came.values_list("meeting__table", "enrolment", "enrolment__player")
        self._came = [
            (self._campaigns[table], enrolment, player, self._day(first))
            for table, enrolment, player, first in firsts.annotate(Min("meeting__began_at"))
        ]

    def _day(self, moment: datetime) -> date:
        return timezone.localdate(moment, self._scope.zone)

    def _was_reported(self, campaign: Campaign, first: date, last: date | None = None) -> bool:
        """Whether a report without a grant covered a day of the campaign's group in this span.

        Such a report could be subtracted from a cohort that counted its rows again.
        """
        periods = self._reported[campaign.table.group_id]
        return any(since <= (last or first) and first <= until for since, until in periods)

    def goals(self) -> Iterator[Observation]:
        """For each person with a rated goal: whether any goal ended at its expected level."""
        ratings = defaultdict(list)
        theirs = GoalRating.objects.filter(goal__enrolment__in=self._scope.enrolments())
        for enrolment, goal, day, level in theirs.values_list(
            "goal__enrolment", "goal", "rated_on", "level"
        ):
            ratings[enrolment].append((goal, day, level))
        reached: dict[int, bool] = {}
        for campaign, enrolment, player, first_came in self._came:
            until = campaign.next_began or self._day(timezone.now())
            # Ratings come in the order of their days, so each goal keeps its last.
            last = {
                goal: (day, level)
                for goal, day, level in ratings[enrolment]
                if first_came < day <= until
            }
            for day, level in last.values():
                if not self._was_reported(campaign, day):
                    reached[player] = reached.get(player, False) or level >= Level.EXPECTED
        return (Observation(pooling.GOALS, player, int(yes)) for player, yes in reached.items())

    def unaided(self) -> Iterator[Observation]:
        """For each mission done: whether it was done without help."""
        done = counts.DONE.rows(self._scope).filter(meeting__table__in=list(self._campaigns))
        for table, began_at, player, outcome in done.values_list(
            "meeting__table", "meeting__began_at", "assignment__enrolment__player", "outcome"
        ):
            if not self._was_reported(self._campaigns[table], self._day(began_at)):
                yield Observation(pooling.UNAIDED, player, int(outcome == Outcome.DONE))

    def stayed(self) -> Iterator[Observation]:
        """For each person who came: whether they did not drop out."""
        endings = self._scope.enrolments().alias(ending=self._scope.ending())
        dropped = dict(endings.filter(ending=Ending.DROPPED).values_list("pk", "left_at"))
        stayed: dict[int, bool] = {}
        for campaign, enrolment, player, _first_came in self._came:
            if not self._was_reported(campaign, campaign.first_day, campaign.last_day):
                left_at = dropped.get(enrolment)
                left_it = left_at and self._day(left_at) <= campaign.last_day
                stayed[player] = stayed.get(player, True) and not left_it
        return (Observation(pooling.STAYED, player, int(yes)) for player, yes in stayed.items())

    def answers(self) -> Iterator[Observation]:
        """Each pair of answers. A library answers as one person."""
        numbered = {(each.table.group_id, each.number): each for each in self._campaigns.values()}
        about = ("group", "campaign_number", "answered_on", "enrolment__player", "library")
        pairs = counts.PAIRS.rows(self._scope).order_by("question__position", "question", "version")
        for group, number, day, player, library, after, change, *question in pairs.values_list(
            *(f"response__{name}" for name in about),
            *("value", "change", "question", "version", "audience"),
        ):
            campaign = numbered.get((group, number))
            if campaign and not self._was_reported(campaign, day):
                yield Observation(Question(*question), player or library, after, after - change)
