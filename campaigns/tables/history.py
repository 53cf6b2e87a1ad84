"""Reading a table's log. What a move reads takes no longer as the log grows."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from campaigns.prepared import Prepared
from campaigns.tables.models import Step, Table

PAGE = 12
BEYOND_ANY_STEP = 2**31 - 1
Entry = tuple[int, str, Any, Any]
"""A step's number, kind and events, and its parent's events."""


def _standing(table_id: int) -> QuerySet[Step]:
    return Step.objects.filter(table=table_id, kind=Step.Kind.COMMAND, undone=False)


def standing_steps(table: Table) -> QuerySet[Step]:
    """The commands that lead to the present state, oldest first, without their states."""
    return _standing(table.pk).defer("state").order_by("number")


@Prepared
def _latest(table_id: int) -> QuerySet[Step]:
    return Step.objects.filter(table=table_id).defer("state").order_by("-number")[:1]


def latest_step(table: Table) -> Step:
    return _latest(table.pk)[0]


def next_number(table: Table) -> int:
    latest = _latest.first(table.pk)
    return latest.number + 1 if latest else 0


@Prepared
def _keyed(table_id: int, key: str) -> QuerySet[Step, int]:
    # Without the index's own condition, the database would read the whole log.
    steps = Step.objects.exclude(key="").filter(table=table_id, key=key)
    return steps.values_list("pk", flat=True)


def has_key(table: Table, key: str) -> bool:
    return bool(key and _keyed(table.pk, key))


def _page(steps: QuerySet[Step], turn: int, before: int) -> QuerySet[Step, Entry]:
    earlier = steps.filter(turn=turn, number__lt=before).order_by("-number")
    return earlier.values_list("number", "kind", "events", "parent__events")[:PAGE]


@Prepared
def _page_of_all(table_id: int, turn: int, before: int) -> QuerySet[Step, Entry]:
    return _page(Step.objects.filter(table=table_id), turn, before)


@Prepared
def _page_of_standing(table_id: int, turn: int, before: int) -> QuerySet[Step, Entry]:
    return _page(_standing(table_id), turn, before)


def backwards(table: Table, turn: int, *, standing: bool) -> Iterator[tuple[str, Any]]:
    """A turn's steps as kind and events, newest first. An undo or redo has its subject's events."""
    read_page = _page_of_standing if standing else _page_of_all
    before = BEYOND_ANY_STEP
    while page := read_page(table.pk, turn, before):
        for _number, kind, own, subject in page:
            yield kind, own if kind == Step.Kind.COMMAND else subject or []
        before = page[-1][0]


@Prepared
def _undos(table_id: int, turn: int) -> QuerySet[Step, int]:
    undos = Step.objects.filter(table=table_id, turn=turn, kind=Step.Kind.UNDO)
    return undos.order_by("-number").values_list("number", flat=True)[:1]


def has_undo(table: Table, turn: int) -> bool:
    return bool(_undos(table.pk, turn))


def step_to_undo(table: Table) -> Step | None:
    current = table.current
    return current if current and current.kind == Step.Kind.COMMAND else None


@Prepared
def _last_undone(parent_id: int | None) -> QuerySet[Step]:
    undone = Step.objects.filter(parent=parent_id, kind=Step.Kind.COMMAND, undone=True)
    return undone.order_by("-number")[:1]


def step_to_redo(table: Table) -> Step | None:
    """The step last undone from the present state."""
    return _last_undone.first(table.current_id)
