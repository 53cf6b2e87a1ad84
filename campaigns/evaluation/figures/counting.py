"""Counts and figures. One definition gives both a number and the list of rows behind it."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db import models
from django.db.models import QuerySet

from campaigns.evaluation.figures.numbers import hours
from campaigns.evaluation.figures.sources import Source
from campaigns.evaluation.scope import Scope


@dataclass(frozen=True, eq=False)
class Count:
    key: str
    name: Any
    source: Source
    where: Mapping[str, Collection[Any]] = field(default_factory=dict)
    """The values that count, for some of the source's dimensions."""
    in_hours: bool = False
    """Whether its amount is the rows' `minutes` added up, in hours, and not their number."""

    def rows(self, scope: Scope, **narrowed: Any) -> QuerySet[Any]:
        rows = self.source.rows(scope)
        conditions = {f"{name}__in": values for name, values in self.where.items()} | narrowed
        return rows.filter(**conditions) if conditions else rows


@dataclass(frozen=True)
class Figure:
    key: str
    name: Any
    numerator: Count
    denominator: Count
    definition: Any
    filters: Any
    """What the period and the library mean for it."""
    is_share: bool = True
    """Whether the numerator's rows are among the denominator's. If not, the two make a rate."""
    leads_with_share: bool = False
    opposite: Count | None = None
    """For a change, the rows that went the other way. One side alone would read as a gain."""


class Tally:
    """Every count of a scope, in one query for each source."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self._cells: dict[Source, list[dict[str, Any]]] = {}

    def of(self, count: Count) -> int:
        return sum(cell["rows"] for cell in self._matching(count))

    def amount(self, count: Count) -> float:
        """Returns what a figure shows for a count: its rows, or their hours."""
        if not count.in_hours:
            return self.of(count)
        return hours(sum(cell["rows"] * cell["minutes"] for cell in self._matching(count)))

    def by(self, count: Count, *dimensions: str) -> Counter[Any]:
        """Splits a count by dimensions. The key is the value, or a tuple if there are several."""
        totals: Counter[Any] = Counter()
        for cell in self._matching(count):
            key = tuple(cell[name] for name in dimensions)
            totals[key if len(key) > 1 else key[0]] += cell["rows"]
        return totals

    def _matching(self, count: Count) -> Iterator[dict[str, Any]]:
        if count.source not in self._cells:
            self._cells[count.source] = self._read(count.source)
        for cell in self._cells[count.source]:
            if all(cell[name] in values for name, values in count.where.items()):
                yield cell

    def _read(self, source: Source) -> list[dict[str, Any]]:
        rows = source.rows(self.scope)
        if not source.dimensions:
            return [{"rows": rows.count()}]
        return list(rows.order_by().values(*source.dimensions).annotate(rows=models.Count("*")))
