"""What the host sent in a form that she has undone, so that it comes back as she left it."""

from campaigns.tables import history
from campaigns.tables.games import state_at
from campaigns.tables.models import Step, Table
from rules.labyrinth import commands
from rules.protocol import Command, Seat


def seats_marked_absent(table: Table, *, at_first: set[Seat]) -> set[Seat]:
    step = _last_undone(table, commands.TakeAttendance)
    if step is None:
        return at_first
    return {mage.seat for mage in state_at(table, step).active if not mage.has_attended}


def verdicts_given(table: Table) -> dict[Seat, str]:
    step = _last_undone(table, commands.Judge)
    verdicts = step.command["verdicts"] if step and step.command else {}
    return {int(seat): verdict for seat, verdict in verdicts.items()}


def _last_undone(table: Table, command_type: type[Command]) -> Step | None:
    """Only since this meeting began: one that was begun by mistake may have been a week ago."""
    began = history.standing_play(table).filter(command__type=commands.BeginTurn.type_name())
    undone = table.steps.filter(
        number__gt=began.values("number")[:1], undone=True, command__type=command_type.type_name()
    )
    return undone.order_by("number").last()
