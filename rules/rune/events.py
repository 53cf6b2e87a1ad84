"""What can happen. Everyone may hear all of it, so no event names a hidden card."""

from typing import ClassVar, Literal

from rules.protocol import Event, Seat
from rules.rune.cards import Card, Cell, Colour
from rules.rune.scoring import Outcome
from rules.rune.state import Guide


class OpenEvent(Event, frozen=True):
    audience: ClassVar[Literal["table", "owner", "host"]] = "table"


class GuideRead(OpenEvent, frozen=True):
    seat: Seat
    guide: Guide


class CardLaid(OpenEvent, frozen=True):
    seat: Seat
    card: Card


class CardDiscarded(OpenEvent, frozen=True):
    seat: Seat


class CardsDrawn(OpenEvent, frozen=True):
    seat: Seat
    count: int


class MasterPlaced(OpenEvent, frozen=True):
    seat: Seat
    cell: Cell
    colour: Colour
    points: int


class MasterSetAside(OpenEvent, frozen=True):
    """It had to be placed, and no area was free."""

    seat: Seat


class DrawingStopped(OpenEvent, frozen=True):
    seat: Seat


class TokenPlaced(OpenEvent, frozen=True):
    seat: Seat
    cell: Cell
    colour: Colour


class DieRose(OpenEvent, frozen=True):
    colour: Colour
    shows: int


class GameEnded(OpenEvent, frozen=True):
    outcome: Outcome
