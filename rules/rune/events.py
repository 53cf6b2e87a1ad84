"""What can happen. Everyone may hear all of it, so no event names a hidden card."""

from typing import ClassVar, Literal

from rules.protocol import Event, Seat
from rules.rune.cards import Card, Cell, Colour
from rules.rune.scoring import Outcome
from rules.rune.state import Guide


class OpenEvent(Event, frozen=True):
    audience: ClassVar[Literal["table", "owner", "host"]] = "table"


class Deed(OpenEvent, frozen=True):
    seat: Seat


class GuideRead(Deed, frozen=True):
    guide: Guide


class CardLaid(Deed, frozen=True):
    card: Card


class CardDiscarded(Deed, frozen=True):
    pass


class CardsDrawn(Deed, frozen=True):
    count: int


class MasterPlaced(Deed, frozen=True):
    cell: Cell
    colour: Colour
    points: int


class MasterSetAside(Deed, frozen=True):
    """It had to be placed, and no area was free."""


class DrawingStopped(Deed, frozen=True):
    pass


class TokenPlaced(Deed, frozen=True):
    cell: Cell
    colour: Colour


class PiecesKept(Deed, frozen=True):
    pass


class DieRose(OpenEvent, frozen=True):
    colour: Colour
    shows: int


class GameEnded(OpenEvent, frozen=True):
    outcome: Outcome
