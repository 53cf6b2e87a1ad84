"""Everything that a player can ask for. The host may ask for any of them."""

from msgspec.structs import replace

from rules.protocol import Command, Seat
from rules.rune.cards import Card, Cell, Colour, Face
from rules.rune.state import Half, Master, Table, Token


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

    def made_on(self, table: Table) -> Table:
        return replace(table, cards=(*table.cards, self.card))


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
    def made_on(self, table: Table) -> Table:
        return replace(table, masters=(*table.masters, Master(self.seat, self.cell)))


class PlaceToken(Piece, frozen=True):
    colour: Colour

    def made_on(self, table: Table) -> Table:
        return replace(table, tokens=(*table.tokens, Token(self.seat, self.cell, self.colour)))


class EndTurn(SeatCommand, frozen=True):
    """Keeps the pieces that could have been placed."""


Placement = Lay | PlaceMaster | PlaceToken
