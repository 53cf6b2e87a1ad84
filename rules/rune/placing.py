"""Where a card, a Master or a token may go, and why not."""

from functools import lru_cache
from typing import NamedTuple

from rules.rune.bits import CORNER, Mask, Runes, Stamp, indexes, line_longer_than, stamp
from rules.rune.cards import COLOURS, TURNS, Card, Cell, Colour, Face
from rules.rune.survey import Survey
from rules.rune.terms import LONGEST_LINES, Match, Terms

TOKEN_COLOURS = (Colour.GREEN, Colour.BLUE)


class Fault(NamedTuple):
    code: str
    cells: Mask = 0
    """The runes to blame."""


def card_fault(table: Survey, card: Card, terms: Terms) -> Fault | None:
    """The first rule that a card would break."""
    shape, shift = stamp(card.face, card.turns), table.shift(card)
    cells = shape.cells << shift if table.reaches(card) else 0
    if not cells & table.filled:
        return Fault("covers_nothing")
    if cells & table.masters:
        return Fault("covers_master", cells & table.masters)
    if cells & table.tokens:
        return Fault("covers_token", cells & table.tokens)
    for visible in table.showing:
        if visible & cells == visible:
            return Fault("hides_card", visible)
    mismatch = _match_fault(table, shape, shift, terms)
    return mismatch or pattern_fault(table, table.with_card(card), terms)


def _match_fault(table: Survey, shape: Stamp, shift: int, terms: Terms) -> Fault | None:
    """Either every covered rune matches, or every touching one does and there is at least one."""
    red, green, blue = table.runes
    clashing, lacks_colour = 0, False
    for wants_red, wants_green, wants_blue in _ways_to_match(shape, terms):
        met = (wants_red | wants_green | wants_blue) << shift & table.filled
        matched = wants_red << shift & red | wants_green << shift & green
        matched |= wants_blue << shift & blue
        if met and met == matched:
            if not terms.matching or matched & table.runes[COLOURS.index(terms.matching)]:
                return None
            lacks_colour = True
        clashing |= met ^ matched
    if lacks_colour:
        return Fault("colour_missing")
    return Fault("no_match", clashing) if clashing else Fault("touches_nothing")


def _ways_to_match(shape: Stamp, terms: Terms) -> tuple[Runes, ...]:
    if terms.match is Match.EITHER:
        return shape.runes, shape.edges
    return (shape.runes if terms.match is Match.COVERED else shape.edges,)


def pattern_fault(table: Survey, runes: Runes, terms: Terms) -> Fault | None:
    """What would be wrong with the table if its runes were these."""
    if area := table.shared_area(runes):
        return Fault("joins_masters", area & table.masters)
    if terms.limits_lines:
        for limit, cells in zip(LONGEST_LINES, runes, strict=True):
            if line := line_longer_than(limit, cells):
                return Fault("line_too_long", line)
    return None


@lru_cache(maxsize=512)
def places(table: Survey, face: Face, terms: Terms) -> tuple[Card, ...]:
    """Every way to lay a card."""
    tried = (
        Card(face, x, y, turns)
        for turns in TURNS
        for x, y in table.cells(_worth_trying(table, stamp(face, turns), terms))
    )
    return tuple(card for card in tried if not card_fault(table, card, terms))


def _worth_trying(table: Survey, shape: Stamp, terms: Terms) -> Mask:
    """A sieve, for speed alone: the corners from which a card covers runes and nothing clashes."""
    corners = 0
    for wanted in _ways_to_match(shape, terms):
        clashing = 0
        for cells, same in zip(wanted, table.runes, strict=True):
            clashing |= _corners_meeting(cells, table.filled & ~same)
        corners |= ~clashing
    return corners & _corners_meeting(shape.cells, table.filled)


def _corners_meeting(stamped: Mask, targets: Mask) -> Mask:
    corners, targets = 0, targets << CORNER
    for index in _offsets(stamped):
        corners |= targets >> index
    return corners


@lru_cache(maxsize=512)
def _offsets(stamped: Mask) -> tuple[int, ...]:
    return tuple(indexes(stamped))


def master_fault(table: Survey, cell: Cell) -> Fault | None:
    bit = table.bit(cell)
    if not bit & table.filled:
        return Fault("no_rune")
    if bit & table.controlled:
        return Fault("area_claimed", bit)
    return Fault("rune_taken", bit) if bit & table.tokens else None


def token_fault(table: Survey, cell: Cell, colour: Colour, terms: Terms) -> Fault | None:
    if fault := master_fault(table, cell):
        return fault
    if colour not in TOKEN_COLOURS:
        return Fault("not_blue_or_green")
    if terms.token_on and table.colours[cell] is not terms.token_on:
        return Fault("not_guide_colour", table.bit(cell))
    return pattern_fault(table, table.recoloured(table.bit(cell), colour), terms)


@lru_cache(maxsize=64)
def token_places(table: Survey, terms: Terms) -> tuple[tuple[Cell, Colour], ...]:
    return tuple(
        (cell, colour)
        for cell in table.cells(table.free)
        for colour in TOKEN_COLOURS
        if not token_fault(table, cell, colour, terms)
    )
