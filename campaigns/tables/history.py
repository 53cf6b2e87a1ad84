"""Reading a table's log."""

from django.db.models import QuerySet

from campaigns.tables.models import Step, Table


def standing_steps(table: Table) -> QuerySet[Step]:
    """The commands that lead to the present state, oldest first, without their states."""
    steps = table.steps.filter(kind=Step.Kind.COMMAND, undone=False)
    return steps.defer("state").order_by("number")


def latest_step(table: Table) -> Step:
    return table.steps.defer("state").latest("number")


def step_to_undo(table: Table) -> Step | None:
    current = table.current
    return current if current and current.kind == Step.Kind.COMMAND else None


def step_to_redo(table: Table) -> Step | None:
    """The step last undone from the present state."""
    undone = Step.objects.filter(parent=table.current_id, kind=Step.Kind.COMMAND, undone=True)
    return undone.order_by("number").last()
