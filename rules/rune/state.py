"""Everything that a game of Rune remembers."""

from enum import StrEnum

from msgspec import Struct

from rules.protocol import Seat
from rules.rune.cards import Card, Cell, Colour, Face


class Variant(StrEnum):
    DUEL = "duel"
    SOLO_LINES = "solo-1"
    SOLO_GOALS = "solo-1.5"
    SOLO_DICE = "solo-2"
    TEAMS = "teams"


def side_of(seat: Seat) -> int:
    """1 or 2. Partners sit opposite each other, so seats 1 and 3 are one side."""
    return 2 - seat % 2


class Step(StrEnum):
    """The open decision of the seat to move."""

    READ = "read"
    """Solo 2: the guide card's upper or lower four runes."""
    LAY = "lay"
    DRAW_OR_MASTER = "draw_or_master"
    TOKEN = "token"
    """Straight after a Master: the Dark Master, or not."""
    PIECES = "pieces"
    """Solo 2: the Master, the token, both or neither."""
    OVER = "over"


class Half(StrEnum):
    UPPER = "upper"
    LOWER = "lower"


class Master(Struct, frozen=True):
    seat: Seat
    cell: Cell


class Token(Struct, frozen=True):
    """A Dark Master, and the colour that it gives its rune."""

    seat: Seat
    cell: Cell
    colour: Colour


class Table(Struct, frozen=True, cache_hash=True):
    """What lies in the open. Later cards cover earlier ones."""

    cards: tuple[Card, ...]
    masters: tuple[Master, ...] = ()
    tokens: tuple[Token, ...] = ()
    backs: tuple[Cell, ...] = ()
    """Solo 1.5: the top left cells of the upright cards that lie face down."""
    goals: tuple[int, ...] = ()
    """Solo 1.5: which of `cards` must end with a controlled area on them."""


class Player(Struct, frozen=True):
    seat: Seat
    hand: tuple[Face, ...]
    masters: int
    has_token: bool


class Guide(Struct, frozen=True):
    """Solo 2's face-up card, which sets the terms of one turn."""

    face: Face
    half: Half = Half.UPPER


class State(Struct, frozen=True):
    variant: Variant
    dark_master: bool
    table: Table
    players: tuple[Player, ...]
    deck: tuple[Face, ...]
    """The top card first. It is shuffled once, at set-up, so an undo changes no draw."""
    away: tuple[Face, ...]
    """Put away, face down on the table, or discarded."""
    to_move: Seat = 1
    step: Step = Step.LAY
    round: int = 0
    guide: Guide | None = None
    dice: tuple[int, ...] = ()
    """Solo 2: red, green and blue."""

    @property
    def mover(self) -> Player:
        return self.players[self.to_move - 1]

    @property
    def next_to_move(self) -> Seat | None:
        """The next other player with a card."""
        others = self.players[self.to_move :] + self.players[: self.to_move - 1]
        return next((player.seat for player in others if player.hand), None)

    @property
    def is_over(self) -> bool:
        return self.step is Step.OVER

    @property
    def may_draw(self) -> bool:
        """Drawing stops at someone's last Master, except in teams."""
        is_closing = not all(player.masters for player in self.players)
        return bool(self.deck) and (self.variant is Variant.TEAMS or not is_closing)
