"""Fields, sides and sets of fields.

A set of fields is an int with one bit a field, so a whole frontier moves in a few shifts.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

Field = str
"""A1 (top left) to R12."""
Openings = str
"""A tile's open sides, in the order NESW: "NS", "ESW"."""

COLUMNS = "ABCDEFGHIJKLMNOPQR"
HEIGHT = 12
SIDES = "NESW"
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
_OFFSETS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
# One spare bit a row stops a shift from wrapping round the edge.
_STRIDE = len(COLUMNS) + 1

POSITION: dict[Field, tuple[int, int]] = {
    f"{letter}{row + 1}": (column, row)
    for row in range(HEIGHT)
    for column, letter in enumerate(COLUMNS)
}
FIELD_AT = {position: field for field, position in POSITION.items()}
BIT = {field: 1 << (row * _STRIDE + column) for field, (column, row) in POSITION.items()}
_FIELD_OF_BIT = {bit: field for field, bit in BIT.items()}
NEIGHBOURS: dict[Field, dict[str, Field]] = {
    field: {
        side: FIELD_AT[column + across, row + down]
        for side, (across, down) in _OFFSETS.items()
        if (column + across, row + down) in FIELD_AT
    }
    for field, (column, row) in POSITION.items()
}


def mask_of(fields: Iterable[Field]) -> int:
    mask = 0
    for field in fields:
        mask |= BIT[field]
    return mask


def fields_in(mask: int) -> Iterator[Field]:
    """The fields of a set, in reading order."""
    while mask:
        lowest = mask & -mask
        yield _FIELD_OF_BIT[lowest]
        mask ^= lowest


WHOLE_BOARD = mask_of(POSITION)


def beside(mask: int) -> int:
    """The fields that share a side with one of these, walls or not."""
    return (mask << 1 | mask >> 1 | mask << _STRIDE | mask >> _STRIDE) & WHOLE_BOARD


def steps_between(first: Field, second: Field) -> int:
    (first_column, first_row), (second_column, second_row) = POSITION[first], POSITION[second]
    return abs(first_column - second_column) + abs(first_row - second_row)


class Passages(NamedTuple):
    """For each side, the fields that are open on it."""

    north: int
    east: int
    south: int
    west: int

    def step(self, mask: int) -> int:
        """The fields that one step through two facing openings leads to."""
        north, east, south, west = self
        return (
            (mask & north) >> _STRIDE & south
            | (mask & south) << _STRIDE & north
            | (mask & east) << 1 & west
            | (mask & west) >> 1 & east
        )

    def flood(self, mask: int, until: int = -1) -> int:
        """All that can be reached from these fields, stopping once `until` is covered."""
        frontier = mask
        while frontier and until & ~mask:
            frontier = self.step(frontier) & ~mask
            mask |= frontier
        return mask

    def without(self, mask: int) -> "Passages":
        keep = ~mask
        return Passages(self.north & keep, self.east & keep, self.south & keep, self.west & keep)

    def with_tile(self, field: Field, openings: Openings) -> "Passages":
        """The passages once a tile with these openings lies on an empty field."""
        keep = ~BIT[field]
        north, east, south, west = self
        return Passages(
            north if "N" in openings else north & keep,
            east if "E" in openings else east & keep,
            south if "S" in openings else south & keep,
            west if "W" in openings else west & keep,
        )
