"""What is in the box: tiles, cards and altars."""

from enum import StrEnum

from msgspec import Struct

from rules.labyrinth.grid import Openings


class Kind(StrEnum):
    """A tile's symbol: none, a knight, a skull or a chest."""

    ROAD = "road"
    SPECIAL = "special"
    THREAT = "threat"
    ITEM = "item"


class Shape(StrEnum):
    STRAIGHT = "straight"
    CORNER = "corner"
    TEE = "tee"
    CROSSING = "crossing"


class Tile(Struct, frozen=True):
    kind: Kind
    shape: Shape


class Threat(StrEnum):
    QUICKSAND = "quicksand"
    TERROR = "terror"
    SPHINX = "sphinx"
    KOBOLD = "kobold"


class Item(StrEnum):
    GAUNTLET = "gauntlet"
    RING = "ring"
    EYE = "eye"
    POTION = "potion"
    ELIXIR = "elixir"
    SHIELD = "shield"
    BAG = "bag"
    BALL = "ball"


class Altar(StrEnum):
    WATER = "water"
    EARTH = "earth"
    FIRE = "fire"
    AIR = "air"
    EMPTY = "empty"


SET_PROPORTIONS = {Kind.ROAD: 115, Kind.SPECIAL: 20, Kind.THREAT: 42, Kind.ITEM: 35}
SHAPE_PERCENTAGES = {Shape.STRAIGHT: 25, Shape.CORNER: 25, Shape.TEE: 35, Shape.CROSSING: 15}
CRYSTALS = (Altar.WATER, Altar.EARTH, Altar.FIRE, Altar.AIR)

ROTATIONS: dict[Shape, tuple[Openings, ...]] = {
    Shape.STRAIGHT: ("NS", "EW"),
    Shape.CORNER: ("NE", "ES", "SW", "NW"),
    Shape.TEE: ("NES", "ESW", "NSW", "NEW"),
    Shape.CROSSING: ("NESW",),
}
"""Each shape's openings, a quarter turn clockwise at a time."""
SHAPE_OF = {openings: shape for shape, turns in ROTATIONS.items() for openings in turns}
