"""What a move is waiting for. The state holds a queue of these, and only the first is open."""

from msgspec import Struct

from rules.labyrinth.grid import Field
from rules.labyrinth.pieces import Kind, Threat, Tile
from rules.protocol import Seat, Tagged


class Hit(Struct, frozen=True):
    """A threat card on its way to the mages whom it may hit."""

    threat: Threat
    field: Field
    victims: tuple[Seat, ...]
    shielded: tuple[Seat, ...] = ()


class BankOrBuild(Tagged, frozen=True):
    seat: Seat


class PlaceTile(Tagged, frozen=True):
    seat: Seat
    tile: Tile
    swapped: bool = False


class ReviewThreat(Tagged, frozen=True):
    seat: Seat
    hit: Hit


class OfferShields(Tagged, frozen=True):
    seat: Seat
    hit: Hit
    declined: tuple[Seat, ...] = ()


class FaceSphinx(Tagged, frozen=True):
    seat: Seat
    hit: Hit


class HearAnswer(Tagged, frozen=True):
    seat: Seat
    hit: Hit


class SettleTile(Tagged, frozen=True):
    """Nobody's choice: joins and draws, which wait their place behind a threat."""

    seat: Seat
    field: Field
    kind: Kind
    """As laid. The host may correct the tile meanwhile, and a correction draws no card."""
    end_move: bool


class DropItems(Tagged, frozen=True):
    seat: Seat


class UseItems(Tagged, frozen=True):
    seat: Seat


Pending = (
    BankOrBuild
    | PlaceTile
    | ReviewThreat
    | OfferShields
    | FaceSphinx
    | HearAnswer
    | SettleTile
    | DropItems
    | UseItems
)
