"""Which outcomes a grant may report: whole cohorts that are frozen, and one that is new."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain

from django.db.models import QuerySet

from campaigns.evaluation.funder.campaigns import Campaign, campaigns_of
from campaigns.evaluation.funder.earlier import ReportedDays, periods_in, reported_days
from campaigns.evaluation.funder.outcomes import pooled_outcomes
from campaigns.evaluation.funder.pooling import Key, Pooled, add_up
from campaigns.evaluation.models import Cohort, CohortCampaign
from campaigns.evaluation.scope import Scope


@dataclass(frozen=True)
class Outcomes:
    """A grant's campaigns, by what becomes of their outcomes. Each is in one list."""

    repeated: list[Campaign]
    """Frozen already, in cohorts that lie wholly within the grant."""
    new: list[Campaign]
    """Freezing the report makes these a cohort."""
    too_few: list[Campaign]
    running: list[Campaign]
    """Not over by the report's last day."""
    elsewhere: list[Campaign]
    """Frozen in cohorts that reach outside the grant."""
    repeated_cohorts: set[int]
    new_figures: list[Pooled]
    figures: dict[Key, Pooled]
    """The repeated and the new, added up."""
    earlier: list[ReportedDays]
    """Days of the campaigns that are over and in no cohort, which earlier reports covered."""
    never_sent: list[ReportedDays]
    """Those of them whose reports nobody received, and which therefore count."""
    omits_days: bool
    """Whether the figures lack days that an earlier report covered."""

    @property
    def covered(self) -> int:
        return len(self.repeated) + len(self.new)

    @property
    def uncovered(self) -> int:
        return len(self.too_few) + len(self.running) + len(self.elsewhere)


def _members(scope: Scope) -> QuerySet[CohortCampaign]:
    return CohortCampaign.objects.filter(cohort__organisation=scope.organisation)


def _whole_cohorts(scope: Scope) -> QuerySet[Cohort]:
    """Returns the cohorts all of whose campaigns are these groups', and ended in the period."""
    inside = _members(scope).filter(scope.on_days("last_day"), table__group__in=scope.groups())
    outside = _members(scope).exclude(pk__in=inside.values("pk"))
    touched = Cohort.objects.filter(pk__in=inside.values("cohort"))
    return touched.exclude(pk__in=outside.values("cohort")).order_by("pk")


def _figures_of(cohorts: Iterable[Cohort]) -> Iterable[Pooled]:
    return chain.from_iterable(cohort.figures for cohort in cohorts)


def frozen_outcomes(scope: Scope) -> dict[Key, Pooled]:
    """Returns only what final reports have published already."""
    return add_up(_figures_of(_whole_cohorts(scope)))


def outcomes_so_far(scope: Scope) -> dict[Key, Pooled]:
    """Returns the outcomes as if every campaign were over. Only an admin's screen may show them."""
    sorted_out = outcomes_of(scope)
    unfrozen = [*sorted_out.new, *sorted_out.too_few, *sorted_out.running]
    figures = pooled_outcomes(scope.organisation, unfrozen, periods_in(reported_days(unfrozen)))
    return add_up([*_figures_of(_whole_cohorts(scope)), *figures])


def outcomes_of(scope: Scope, never_sent: Collection[str] = ()) -> Outcomes:
    """Returns what a final report may say of the groups' campaigns that met in the period.

    `never_sent` has the keys of the `ReportedDays` whose reports nobody received.
    """
    assert scope.since
    assert scope.until
    cohorts = list(_whole_cohorts(scope))
    whole = {cohort.pk for cohort in cohorts}
    cohort_of = dict(_members(scope).values_list("table", "cohort"))
    repeated: list[Campaign] = []
    elsewhere: list[Campaign] = []
    ready: list[Campaign] = []
    running: list[Campaign] = []
    for each in campaigns_of(scope):
        cohort = cohort_of.get(each.table.pk)
        if cohort in whole:
            repeated.append(each)
        elif each.last_day < scope.since or each.first_day > scope.until:
            continue
        elif cohort:
            elsewhere.append(each)
        elif each.last_day <= scope.until and each.is_over():
            ready.append(each)
        else:
            running.append(each)
    earlier = reported_days(ready)
    sent = [days for days in earlier if days.key not in never_sent]
    new_figures = pooled_outcomes(scope.organisation, ready, periods_in(sent))
    return Outcomes(
        repeated=repeated,
        new=ready if new_figures else [],
        too_few=[] if new_figures else ready,
        running=running,
        elsewhere=elsewhere,
        repeated_cohorts=whole,
        new_figures=new_figures,
        figures=add_up([*_figures_of(cohorts), *new_figures]),
        earlier=earlier,
        never_sent=[days for days in earlier if days.key in never_sent],
        omits_days=bool(sent or reported_days(repeated)),
    )
