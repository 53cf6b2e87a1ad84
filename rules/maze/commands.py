"""What a seat can decide."""

from rules.maze.pieces import Card, Spell
from rules.protocol import Command, Seat


class SeatCommand(Command, frozen=True):
    seat: Seat


class ChooseSeeker(SeatCommand, frozen=True):
    character: int


class RollToMove(SeatCommand, frozen=True):
    pass


class Retreat(SeatCommand, frozen=True):
    """Declares a retreat, and rolls for its first move."""


class Walk(SeatCommand, frozen=True):
    steps: int


class Explore(SeatCommand, frozen=True):
    """Meets the space's card, and leaves the seekers there alone."""


class Attack(SeatCommand, frozen=True):
    rival: Seat
    psychic: bool = False


class RollToFight(SeatCommand, frozen=True):
    pass


class RollForFormula(SeatCommand, frozen=True):
    pass


class Cast(SeatCommand, frozen=True):
    spell: Spell
    rival: Seat | None = None


class TakeLife(SeatCommand, frozen=True):
    pass


class TakeGold(SeatCommand, frozen=True):
    pass


class TakeObject(SeatCommand, frozen=True):
    card: Card


class DropObject(SeatCommand, frozen=True):
    card: Card


class PayHealer(SeatCommand, frozen=True):
    pass


class TakeStairs(SeatCommand, frozen=True):
    pass


class Decline(SeatCommand, frozen=True):
    """Says no to the Demon, the Healer or the Secret Stairs."""
