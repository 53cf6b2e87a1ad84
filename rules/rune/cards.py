"""The seventeen cards, and where a laid card's runes fall."""

from enum import StrEnum
from functools import cache

from msgspec import Struct


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"


COLOURS = tuple(Colour)
POINTS = {Colour.RED: 3, Colour.GREEN: 2, Colour.BLUE: 1}

Cell = tuple[int, int]
"""Columns to the right of the start card's top left rune, and rows below it."""
Face = int
"""An index into FACES."""

_LETTERS = {"R": Colour.RED, "G": Colour.GREEN, "B": Colour.BLUE}
_DRAWN = """
    RG-GB-BB  GR-BG-BB  RB-GB-GB  BR-BG-BG  GG-RB-BB  GG-BR-BB  BB-GG-RB  BB-GG-BR
    RB-BB-GG  BR-BB-GG  GB-GB-BR  BG-BG-RB  GB-RB-GB  BG-GR-BB  GB-BB-RG  BG-RG-BB
    BG-BR-GB
"""
FACES = tuple(
    tuple(_LETTERS[letter] for letter in drawn.replace("-", "")) for drawn in _DRAWN.split()
)
"""Each card held upright, two runes wide and three tall, in reading order."""
START: Face = 16
DECK = tuple(range(START))
TURNS = range(4)


def size(turns: int) -> tuple[int, int]:
    """A card's width and height after some quarter turns."""
    return (3, 2) if turns % 2 else (2, 3)


@cache
def turned(face: Face, turns: int) -> tuple[tuple[Cell, Colour], ...]:
    """A face's runes in reading order, after quarter turns clockwise."""
    if turns == 0:
        return tuple(((index % 2, index // 2), colour) for index, colour in enumerate(FACES[face]))
    _, height = size(turns - 1)
    runes = [((height - 1 - y, x), colour) for (x, y), colour in turned(face, turns - 1)]
    return tuple(sorted(runes, key=lambda rune: rune[0][::-1]))


class Card(Struct, frozen=True):
    """A card on the table, or tried there. `x` and `y` are its top left cell."""

    face: Face
    x: int
    y: int
    turns: int = 0

    @property
    def runes(self) -> dict[Cell, Colour]:
        runes = turned(self.face, self.turns)
        return {(self.x + x, self.y + y): colour for (x, y), colour in runes}
