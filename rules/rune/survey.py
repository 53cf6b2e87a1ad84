"""What can be read off a table: its visible runes, their areas and who controls them."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.protocol import Seat
from rules.rune.bits import CORNER, ROW, Mask, Runes, flood, groups, indexes, stamp
from rules.rune.cards import COLOURS, POINTS, Card, Cell, Colour, size
from rules.rune.state import Table

MARGIN = 3
"""A card can reach two cells past the others, and it touches one more."""


class Area(NamedTuple):
    colour: Colour
    cells: Mask
    owner: Seat | None

    @property
    def points(self) -> int:
        return self.cells.bit_count() * POINTS[self.colour]


class Survey:
    """Its masks count from its own corner, so those of two surveys cannot be mixed."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.left = min(card.x for card in table.cards)
        self.top = min(card.y for card in table.cards)
        self.right = max(card.x + size(card.turns)[0] for card in table.cards) - 1
        self.bottom = max(card.y + size(card.turns)[1] for card in table.cards) - 1
        self._origin = (MARGIN - self.top) * ROW + MARGIN - self.left
        self.masters = self.mask(master.cell for master in table.masters)
        self.tokens = self.mask(token.cell for token in table.tokens)
        self.filled = 0
        self.showing: list[Mask] = []
        """What is still visible of each card."""
        runes = [0, 0, 0]
        for card in reversed(table.cards):
            shape, shift = stamp(card.face, card.turns), self.shift(card)
            visible = shape.cells << shift & ~self.filled
            self.showing.insert(0, visible)
            self.filled |= visible
            for index, cells in enumerate(shape.runes):
                runes[index] |= cells << shift & visible
        self.runes: Runes = tuple(runes)
        for token in table.tokens:
            self.runes = self.recoloured(self.bit(token.cell), token.colour)

    def shift(self, card: Card) -> int:
        """How far a card's stamp is from its place."""
        return self._origin + card.y * ROW + card.x - CORNER

    def bit(self, cell: Cell) -> Mask:
        """Empty for a cell outside the cards' rectangle."""
        x, y = cell
        is_inside = self.left <= x <= self.right and self.top <= y <= self.bottom
        return 1 << self._origin + y * ROW + x if is_inside else 0

    def mask(self, cells: Iterable[Cell]) -> Mask:
        return sum(self.bit(cell) for cell in cells)

    def cells(self, mask: Mask) -> list[Cell]:
        left, top = self.left - MARGIN, self.top - MARGIN
        return [(left + index % ROW, top + index // ROW) for index in indexes(mask)]

    def reaches(self, card: Card) -> bool:
        """Whether a card is near enough to be shifted to its place."""
        return self.left - 2 <= card.x <= self.right and self.top - 2 <= card.y <= self.bottom

    def with_card(self, card: Card) -> Runes:
        shape, shift = stamp(card.face, card.turns), self.shift(card)
        kept = ~(shape.cells << shift)
        (red, green, blue), (new_red, new_green, new_blue) = self.runes, shape.runes
        return (
            red & kept | new_red << shift,
            green & kept | new_green << shift,
            blue & kept | new_blue << shift,
        )

    def recoloured(self, bit: Mask, colour: Colour) -> Runes:
        return tuple(
            cells | bit if each is colour else cells & ~bit
            for each, cells in zip(COLOURS, self.runes, strict=True)
        )

    def shared_area(self, runes: Runes) -> Mask:
        """An area that would hold two Masters if the runes were these."""
        for cells in runes:
            masters = self.masters & cells
            while others := masters & (masters - 1):
                area = flood(masters ^ others, cells)
                if area & others:
                    return area
                masters = others
        return 0

    @cached_property
    def colours(self) -> dict[Cell, Colour]:
        by_colour = zip(COLOURS, self.runes, strict=True)
        return {cell: colour for colour, mask in by_colour for cell in self.cells(mask)}

    @cached_property
    def areas(self) -> list[Area]:
        return [
            Area(colour, area, self._owner(area))
            for colour, cells in zip(COLOURS, self.runes, strict=True)
            for area in groups(cells)
        ]

    @cached_property
    def controlled(self) -> Mask:
        return sum(flood(self.masters & cells, cells) for cells in self.runes)

    @property
    def free(self) -> Mask:
        """Where a Master or a token may stand."""
        return self.filled & ~self.controlled & ~self.tokens

    def area_at(self, cell: Cell) -> Area:
        return next(area for area in self.areas if area.cells & self.bit(cell))

    def _owner(self, area: Mask) -> Seat | None:
        if not area & self.masters:
            return None
        return next(master.seat for master in self.table.masters if self.bit(master.cell) & area)


@lru_cache(maxsize=256)
def survey(table: Table) -> Survey:
    return Survey(table)
