"""The campaigns of some groups, with the days that decide where their outcomes belong."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import zip_longest

from django.db.models import Max, Min
from django.utils import timezone

from campaigns.evaluation.scope import Scope
from campaigns.games.labyrinth.access import campaigns, state_of
from campaigns.progress.access import tracking_of
from campaigns.tables.models import Table

ABANDONED_AFTER = timedelta(days=90)


@dataclass(frozen=True)
class Campaign:
    table: Table
    number: int
    """Its place among its group's campaigns, from 1, as surveys give it."""
    first_day: date
    last_day: date
    next_began: date | None
    """The first meeting of the group's next campaign."""

    def is_over(self) -> bool:
        """Whether it has ended or been given up, or its host has opened the last survey."""
        group = self.table.group
        return bool(
            self.next_began
            or group.archived_at
            or timezone.localdate() - self.last_day > ABANDONED_AFTER
            or tracking_of(group).closing_campaign == self.number
            or (self.table.current and state_of(self.table).ending)
        )


def campaigns_of(scope: Scope) -> list[Campaign]:
    """Returns the groups' campaigns that have met, whatever the scope's period."""
    held = Scope(scope.organisation, batch=scope.batch).meetings().values("table")
    days = {
        table: [timezone.localdate(moment, scope.zone) for moment in span]
        for table, *span in held.annotate(first=Min("began_at"), last=Max("began_at")).values_list(
            "table", "first", "last"
        )
    }
    by_group = defaultdict(list)
    for table in campaigns().filter(group__in=scope.groups()):
        by_group[table.group_id].append(table)
    found = []
    for tables in by_group.values():
        met = [(table, number) for number, table in enumerate(tables, 1) if table.pk in days]
        next_days = [days[table.pk][0] for table, _number in met[1:]]
        for (table, number), next_began in zip_longest(met, next_days):
            first_day, last_day = days[table.pk]
            found.append(Campaign(table, number, first_day, last_day, next_began))
    return found
