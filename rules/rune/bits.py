"""Sets of cells as integers, a bit for each cell, so that a whole table is searched at once."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rules.rune.cards import COLOURS, Face, turned

Mask = int
Runes = tuple[Mask, ...]
"""The red, the green and the blue cells."""

ROW = 64
"""Wider than any table with its margins: 24 cards add at most two columns each."""
CORNER = ROW + 1
"""Where a stamp has its card's top left cell, which leaves room for the cells around it."""


def beside(cells: Mask) -> Mask:
    """The cells that share a side with any of these."""
    return cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def flood(seed: Mask, within: Mask) -> Mask:
    """All of `within` that is joined by sides to the seed."""
    while True:
        grown = (seed | seed << 1 | seed >> 1 | seed << ROW | seed >> ROW) & within
        if grown == seed:
            return seed
        seed = grown


def groups(cells: Mask) -> Iterator[Mask]:
    while cells:
        group = flood(cells & -cells, cells)
        cells ^= group
        yield group


def indexes(cells: Mask) -> Iterator[int]:
    """In reading order."""
    while cells:
        lowest = cells & -cells
        cells ^= lowest
        yield lowest.bit_length() - 1


def line_longer_than(limit: int, cells: Mask) -> Mask:
    """The cells of straight lines that are too long, if there are any."""
    if cells.bit_count() <= limit:
        return 0
    for step in (1, ROW):
        starts = cells
        for _ in range(limit):
            starts &= starts >> step
            if not starts:
                break
        else:
            for _ in range(limit):
                starts |= starts << step
            return starts
    return 0


class Stamp(NamedTuple):
    """A turned card, ready to be shifted to its place."""

    cells: Mask
    runes: Runes
    edges: Runes
    """The cells around the card, by the colour of the rune that they touch."""


@cache
def stamp(face: Face, turns: int) -> Stamp:
    runes = tuple(
        sum(1 << CORNER + y * ROW + x for (x, y), each in turned(face, turns) if each is colour)
        for colour in COLOURS
    )
    cells = sum(runes)
    return Stamp(cells, runes, tuple(beside(each) & ~cells for each in runes))
