"""What happened, as data. Everyone sees all of it, except which spell was drawn."""

from typing import ClassVar, Literal

from rules.maze.board import Space
from rules.maze.pieces import Card, Spell
from rules.maze.state import Fight, Throw
from rules.protocol import Event, Seat


class SeekerEvent(Event, frozen=True):
    audience: ClassVar[Literal["table", "owner", "host"]] = "table"
    seat: Seat


class SeekerChosen(SeekerEvent, frozen=True):
    character: int


class TurnMissed(SeekerEvent, frozen=True):
    pass


class RetreatDeclared(SeekerEvent, frozen=True):
    pass


class Rolled(SeekerEvent, frozen=True):
    """Told only when the seeker has yet to choose how far to walk."""

    die: int


class Moved(SeekerEvent, frozen=True):
    die: int
    space: Space


class Pushed(SeekerEvent, frozen=True):
    space: Space


class LeftMaze(SeekerEvent, frozen=True):
    pass


class CardMet(SeekerEvent, frozen=True):
    card: Card


class CardTaken(SeekerEvent, frozen=True):
    card: Card


class ObjectDropped(SeekerEvent, frozen=True):
    card: Card


class GoldFound(SeekerEvent, frozen=True):
    gold: int


class StrengthGained(SeekerEvent, frozen=True):
    pass


class CraftGained(SeekerEvent, frozen=True):
    pass


class Delayed(SeekerEvent, frozen=True):
    pass


class Healed(SeekerEvent, frozen=True):
    pass


class Declined(SeekerEvent, frozen=True):
    card: Card


class Attacked(SeekerEvent, frozen=True):
    rival: Seat
    psychic: bool


class AttackerReady(SeekerEvent, frozen=True):
    """The attacker casts no more spells, so the defender is asked."""


class Fought(SeekerEvent, frozen=True):
    fight: Fight


class ShieldRolled(SeekerEvent, frozen=True):
    die: int
    saved: bool


class LifeLost(SeekerEvent, frozen=True):
    pass


class Robbed(SeekerEvent, frozen=True):
    rival: Seat
    card: Card | None
    """None is one gold."""


class SeekerRetired(SeekerEvent, frozen=True):
    pass


class FormulaTried(SeekerEvent, frozen=True):
    throw: Throw
    passed: bool


class SpellGained(SeekerEvent, frozen=True):
    pass


class SpellSeen(SeekerEvent, frozen=True):
    audience: ClassVar[Literal["table", "owner", "host"]] = "owner"
    spell: Spell


class NoSpellGained(SeekerEvent, frozen=True):
    pass


class SpellLost(SeekerEvent, frozen=True):
    pass


class SpellCast(SeekerEvent, frozen=True):
    spell: Spell
    rival: Seat | None


class Won(SeekerEvent, frozen=True):
    pass
