"""Reading a table's log. The queries that a move needs do not slow down as it grows."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from campaigns.core.plain_sql import select_value
from campaigns.tables.games import adapter_for, state_at
from campaigns.tables.models import Step, Table

PAGE = 12
BEYOND_ANY_STEP = 2**31 - 1


class Entry(NamedTuple):
    """A step as it is told of."""

    number: int
    kind: str
    undone: bool
    events: Any
    """For an undo or a redo, those of its subject."""


def _standing(table_id: int) -> QuerySet[Step]:
    return Step.objects.filter(table=table_id, kind=Step.Kind.COMMAND, undone=False)


def standing_steps(table: Table) -> QuerySet[Step]:
    """Returns the commands that are not undone, oldest first, without their states."""
    return _standing(table.pk).defer("state").order_by("number")


def latest_step(table: Table) -> Step:
    return table.steps.defer("state").latest("number")


def next_number(table: Table) -> int:
    last = select_value("SELECT MAX(number) FROM tables_step WHERE table_id = %s", table.pk)
    return 0 if last is None else int(last) + 1


def has_key(table: Table, key: str) -> bool:
    # Without the index's own condition, the database would read the whole log.
    return bool(key) and Step.objects.filter(~Q(key=""), table=table.pk, key=key).exists()


def entries_newest_first(
    table: Table, turn: int, *, standing: bool = False, before: int = BEYOND_ANY_STEP
) -> Iterator[Entry]:
    """Yields a turn's steps, or only its `standing` commands, with one query for each page."""
    steps = _standing(table.pk) if standing else Step.objects.filter(table=table.pk)
    while True:
        earlier = steps.filter(turn=turn, number__lt=before).order_by("-number")
        page = earlier.values_list("number", "kind", "undone", "events", "parent__events")[:PAGE]
        for number, kind, undone, own, subject in page:
            yield Entry(number, kind, undone, own if kind == Step.Kind.COMMAND else subject or [])
            before = number
        if len(page) < PAGE:
            return


def is_play(table: Table, step: Step) -> bool:
    """Says whether the step is a move. The other commands are arrangements, such as settings."""
    return bool(step.command and step.command["type"] not in adapter_for(table).rules.arrangements)


def standing_play(table: Table) -> QuerySet[Step]:
    """Returns the moves that are not undone, newest first."""
    arrangements = adapter_for(table).rules.arrangements
    steps = standing_steps(table).exclude(command__type__in=arrangements)
    return steps.order_by("-turn", "-number")


def step_to_undo(table: Table) -> Step | None:
    """Returns the newest move. Undoing it keeps whatever was arranged after it."""
    assert table.current
    return table.current if is_play(table, table.current) else standing_play(table).first()


def undo_to_reverse(table: Table) -> Step | None:
    """Returns the newest undo that still holds, unless a command has been given since."""
    assert table.current
    is_command = table.current.kind == Step.Kind.COMMAND
    newest = (
        table.current if is_command else standing_steps(table).order_by("turn", "number").last()
    )
    undos = table.steps.filter(number__gt=newest.number if newest else 0, kind=Step.Kind.UNDO)
    in_force = undos.filter(parent__undone=True).select_related("parent")
    undo = in_force.defer("state", "parent__state").order_by("number").last()
    # Version 0.1.0 undid arrangements too. Doing one again would change who is in the game.
    return undo if undo and undo.parent and is_play(table, undo.parent) else None


def step_to_redo(table: Table) -> Step | None:
    undo = undo_to_reverse(table)
    return undo.parent if undo else None


def state_before_undo(table: Table, undo: Step) -> Any:
    """Returns the state that the table was in just before this undo."""
    previous = table.steps.get(number=undo.number - 1)
    if previous.state is None:
        # An undo or a redo of version 0.1.0, which made the newest standing command current.
        assert undo.parent
        previous = standing_steps(table).filter(number__gt=undo.parent.number).last() or undo.parent
    return state_at(table, previous)


def state_after(table: Table, step: Step) -> Any:
    """Returns the state after a standing step, without any move that has been undone since."""
    state = state_at(table, step)
    if is_play(table, step):
        return state
    last_play = standing_play(table).filter(number__lt=step.number).first()
    played = state_at(table, last_play or table.steps.get(number=0))
    return adapter_for(table).rules.carry_arrangements(played, since=played, today=state)
