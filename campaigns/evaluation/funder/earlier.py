"""The days that reports from before version 0.3.0 covered, whose outcomes are not given again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from campaigns.evaluation.funder.campaigns import Campaign
from campaigns.evaluation.models import ReportedPeriod


@dataclass(frozen=True)
class ReportedDays:
    """What the earlier reports on one span of days covered of some campaigns."""

    since: date | None
    until: date
    periods: list[ReportedPeriod]

    @property
    def key(self) -> str:
        return f"{self.since or ''}/{self.until}"

    @property
    def group_names(self) -> list[str]:
        return [period.group.name for period in self.periods]


def reported_days(campaigns: Sequence[Campaign]) -> list[ReportedDays]:
    """Returns the spans that reach these campaigns, or the ratings and surveys that follow them."""
    began: dict[int, date] = {}
    for campaign in campaigns:
        group = campaign.table.group_id
        began[group] = min(campaign.first_day, began.get(group, date.max))
    periods = ReportedPeriod.objects.filter(group__in=list(began)).select_related("group")
    by_span = defaultdict(list)
    for period in periods.order_by("until", "group__sort_key"):
        if began[period.group_id] <= period.until:
            by_span[period.since, period.until].append(period)
    return [ReportedDays(since, until, rows) for (since, until), rows in by_span.items()]


def periods_in(spans: Iterable[ReportedDays]) -> list[ReportedPeriod]:
    return [period for span in spans for period in span.periods]
