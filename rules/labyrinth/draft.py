"""The next state while a command is being applied."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.chance import pick
from rules.labyrinth.decisions import Pending
from rules.labyrinth.state import Mage, State
from rules.protocol import Event, Seat

T = TypeVar("T")


class Draft:
    """Lets a rule read as a list of steps. It replaces states, and never changes one."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def mage(self, seat: Seat) -> Mage:
        return self.state.mages[seat - 1]

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change_turn(self, **changes: Any) -> None:
        self.change(turn=replace(self.state.turn, **changes))

    def change_mage(self, seat: Seat, **changes: Any) -> None:
        mages = list(self.state.mages)
        mages[seat - 1] = replace(mages[seat - 1], **changes)
        self.change(mages=tuple(mages))

    def roll(self, purpose: str) -> int:
        number, chance = self.state.chance.draw(purpose)
        self.change(chance=chance)
        return number

    def pick(self, purpose: str, choices: Sequence[T]) -> T:
        return pick(self.roll(purpose), choices)

    def ask(self, *decisions: Pending) -> None:
        """Puts decisions at the front of the queue."""
        self.change(pending=(*decisions, *self.state.pending))

    def take(self, expected: type[T]) -> T:
        """Removes the open decision from the queue and returns it."""
        decision, *rest = self.state.pending
        assert isinstance(decision, expected)
        self.change(pending=tuple(rest))
        return decision
