"""Which outcomes a grant may report: whole cohorts that are frozen, and one that is new."""

from collections import defaultdict
from dataclasses import dataclass

from campaigns.evaluation.funder.campaigns import Campaign, campaigns_of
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
    elsewhere: list[Campaign]
    """Frozen together with campaigns that are outside the grant."""
    new_figures: list[Pooled]
    figures: dict[Key, Pooled]
    """The repeated and the new, added up."""

    @property
    def covered(self) -> int:
        return len(self.repeated) + len(self.new)

    @property
    def uncovered(self) -> int:
        return len(self.too_few) + len(self.running) + len(self.elsewhere)


def outcomes_of(scope: Scope, *, running_too: bool = False) -> Outcomes:
    """Returns the outcomes of the groups' campaigns whose last meeting was in the period.

    `running_too` is for the admin's own view of progress, which is never published.
    """
    assert scope.since
    assert scope.until
    memberships = CohortCampaign.objects.filter(cohort__organisation=scope.organisation)
    last_days, members = {}, defaultdict(set)
    for cohort, table, last_day in memberships.values_list("cohort", "table", "last_day"):
        last_days[table] = last_day
        members[cohort].add(table)
    ours = [
        each
        for each in campaigns_of(scope)
        if scope.since <= last_days.get(each.table.pk, each.last_day) <= scope.until
    ]
    our_tables = {each.table.pk for each in ours}
    whole = [cohort for cohort, tables in members.items() if tables <= our_tables]
    repeated = {table for cohort in whole for table in members[cohort]}
    ready: list[Campaign] = []
    running: list[Campaign] = []
    for each in ours:
        if each.table.pk not in last_days:
            (ready if running_too or each.is_over() else running).append(each)
    new_figures = pooled_outcomes(scope.organisation, ready)
    cohorts = Cohort.objects.filter(pk__in=whole).order_by("pk")
    elsewhere = last_days.keys() - repeated
    return Outcomes(
        repeated=[each for each in ours if each.table.pk in repeated],
        new=ready if new_figures else [],
        too_few=[] if new_figures else ready,
        running=running,
        elsewhere=[each for each in ours if each.table.pk in elsewhere],
        new_figures=new_figures,
        figures=add_up([*(each for cohort in cohorts for each in cohort.figures), *new_figures]),
    )
