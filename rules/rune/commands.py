"""Everything that a player can ask for. The host may ask for any of them."""

from rules.protocol import Command, Seat
from rules.rune.cards import Card, Cell, Colour, Face
from rules.rune.state import Half


class SeatCommand(Command, frozen=True):
    seat: Seat


class ReadGuide(SeatCommand, frozen=True):
    half: Half


class Lay(SeatCommand, frozen=True):
    face: Face
    x: int
    y: int
    turns: int

    @property
    def card(self) -> Card:
        return Card(self.face, self.x, self.y, self.turns)


class Discard(SeatCommand, frozen=True):
    face: Face


class Draw(SeatCommand, frozen=True):
    pass


class Piece(SeatCommand, frozen=True):
    x: int
    y: int

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class PlaceMaster(Piece, frozen=True):
    pass


class PlaceToken(Piece, frozen=True):
    colour: Colour


class EndTurn(SeatCommand, frozen=True):
    """Keeps the pieces that could have been placed."""
