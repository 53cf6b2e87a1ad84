"""Reads an export's tables a few groups at a time, with no cursor or lock held in between."""

from collections.abc import Callable, Iterator
from typing import Any

from campaigns.evaluation.datasets import DATASETS
from campaigns.evaluation.datasets.base import Column, Dataset
from campaigns.evaluation.models import Export
from campaigns.evaluation.scope import Scope

GROUPS_AT_ONCE = 20
Progress = Callable[[int], None]
"""It is told the percentage that has been read."""


class Reading:
    def __init__(self, export: Export, progress: Progress = lambda percent: None) -> None:
        self.export = export
        self.scope = Scope(export.organisation)
        self.datasets = [DATASETS[export.dataset]] if export.dataset else list(DATASETS.values())
        ids = list(self.scope.groups().order_by("pk").values_list("pk", flat=True))
        starts = range(0, len(ids), GROUPS_AT_ONCE)
        self._batches = [tuple(ids[start : start + GROUPS_AT_ONCE]) for start in starts]
        self._progress = progress
        self._work = len(self._batches) * sum(dataset.weight for dataset in self.datasets)
        self._work_done = 0
        self._keys: dict[str, set[int]] = {
            column.refers_to: set()
            for dataset in self.datasets
            for column in dataset.all_columns
            if self.joins(column)
        }

    def columns(self, dataset: Dataset) -> list[Column]:
        return dataset.columns(identified=self.export.identified)

    def joins(self, column: Column) -> bool:
        """Whether the column refers to a table of this export."""
        return any(dataset.name == column.refers_to for dataset in self.datasets)

    def table(self, dataset: Dataset) -> Iterator[list[Any]]:
        """The header, then each row. Tables must be read in their order."""
        columns = self.columns(dataset)
        names = [column.name for column in columns]
        yield names
        key, own_keys = names.index(dataset.key[0]), self._keys.get(dataset.name)
        links = [
            (place, self._keys[column.refers_to])
            for place, column in enumerate(columns)
            if self.joins(column)
        ]
        for batch in self._batches:
            scope = Scope(self.export.organisation, batch=batch)
            for row in dataset.rows(scope, identified=self.export.identified):
                # Groups play on meanwhile. A row whose parent came too late waits for next time.
                if all(row[place] is None or row[place] in keys for place, keys in links):
                    if own_keys is not None:
                        own_keys.add(row[key])
                    yield row
            self._work_done += dataset.weight
            self._progress(100 * self._work_done // self._work)
