"""What a variant, or Solo 2's guide card, demands of this turn."""

from enum import StrEnum

from msgspec import Struct

from rules.rune.cards import FACES, Colour
from rules.rune.state import Guide, Half, Variant


class Match(StrEnum):
    COVERED = "covered"
    TOUCHING = "touching"
    EITHER = "either"


LONGEST_LINES = (3, 6, 9)
"""Solo 1: red, green and blue."""
CARDS_TO_DRAW = {Colour.BLUE: 1, Colour.GREEN: 2, Colour.RED: 3}
MATCHES = {Colour.BLUE: Match.COVERED, Colour.GREEN: Match.TOUCHING, Colour.RED: Match.EITHER}


class Terms(Struct, frozen=True):
    draw: int = 0
    token_on: Colour | None = None
    match: Match = Match.EITHER
    matching: Colour | None = None
    """A colour that must take part in the match."""
    limits_lines: bool = False


def four_runes(guide: Guide) -> tuple[Colour, ...]:
    runes = FACES[guide.face]
    return runes[:4] if guide.half is Half.UPPER else runes[2:]


def read(guide: Guide) -> Terms:
    draw, token_on, match, matching = four_runes(guide)
    return Terms(CARDS_TO_DRAW[draw], token_on, MATCHES[match], matching)


def terms_of(variant: Variant, guide: Guide | None) -> Terms:
    """Solo 2's last card has no guide, so it is laid as in the base game."""
    return read(guide) if guide else Terms(limits_lines=variant is Variant.SOLO_LINES)
