"""The board as a picture and as text. It is public, so it is drawn once for everyone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from campaigns.core.sentences import fill
from campaigns.tables.cast import Cast, names_in_words
from campaigns.tables.live.parts import HTML, NOTHING, Part, draw_part, list_items, list_part
from rules.labyrinth.board import CHAMBER, Board, LaidTile
from rules.labyrinth.grid import COLUMNS, HEIGHT, POSITION, Field, Openings, fields_in
from rules.labyrinth.pieces import Altar, Kind, Shape, Tile
from rules.labyrinth.view import View

FIELD_SIZE = 40
CHAMBER_SPOTS = ((-27, -27), (27, 27), (27, -27), (-27, 27), (0, -30), (0, 30), (30, 0), (-30, 0))
"""Where arrived mages stand, by chair, from the middle of the Chamber."""


@dataclass(frozen=True)
class BoardPicture:
    drawing: Part
    """What lies on the floor, for an SVG of the caller's own."""
    svg: Part
    words: Part
    """Nothing for a board on cardboard."""


def corner_of(field: Field) -> tuple[int, int]:
    column, row = POSITION[field]
    return column * FIELD_SIZE, row * FIELD_SIZE


def corner_classes(field: Field | None) -> str:
    """Which quarter of the board a field is in, as CSS classes."""
    column, row = POSITION[field or "A1"]
    across = "from-left" if column < len(COLUMNS) / 2 else "from-right"
    return f"{across} {'from-top' if row < HEIGHT / 2 else 'from-bottom'}"


def picture(view: View, cast: Cast) -> BoardPicture:
    """Each tile, marker and sentence is a part of its own, so a laid tile costs only itself."""
    layers = (
        _ground(view, cast),
        _tiles(view.board, cast),
        _newest(view.board),
        _markers(view, cast),
    )
    # Built from fields, enums and numbers only, so there is nothing to escape.
    drawing = list_part(list_part(Part(html=piece) for piece in layer) for layer in layers)
    words = NOTHING
    if not view.cardboard:
        lines = list_items(_description(view, cast))
        words = draw_part("games/labyrinth/parts/board_text.html", lines=lines)
    svg = draw_part("games/labyrinth/parts/board_svg.html", drawing=drawing)
    return BoardPicture(drawing, svg, words)


@cache
def _use(piece: str, field: Field, css_class: str = "") -> str:
    x, y = corner_of(field)
    classes = f' class="{css_class}"' if css_class else ""
    return f'<use href="#{piece}" x="{x}" y="{y}"{classes}/>'


def _ground(view: View, cast: Cast) -> Iterator[str]:
    board = view.board
    centre = next(fields_in(board.ground.centre))
    if board.dungeon:
        # Sent with the board, not with the page, so that no page hints at it (rule 20).
        yield draw_part("games/labyrinth/art/dungeon-pieces.svg")[HTML]
        yield '<use href="#depths"/>'
        yield _use("platform", centre)
        yield from (_use("rock", field) for field in fields_in(board.ground.rock))
        yield from (_use("altar", field) for field in board.face_down)
    else:
        yield _use("chamber", centre)
        yield from (_use("masonry", field) for field in fields_in(board.ground.rock))
    for mage in view.mages:
        if mage.active and mage.start and mage.start not in board.tile_at:
            yield _use("start", mage.start, f"mage-{cast[mage.seat].colour}")


def _tiles(board: Board, cast: Cast) -> Iterator[str]:
    return (_tile(tile, cast[tile.path].colour if tile.path > 0 else 0) for tile in board.tiles)


def _tile(tile: LaidTile, colour: int) -> str:
    corridor = _use(f"t-{tile.openings}", tile.field, f"mage-{colour}")
    if tile.altar:
        return corridor + _use(f"altar-{tile.altar}", tile.field)
    return corridor if tile.kind is Kind.ROAD else corridor + _use(f"k-{tile.kind}", tile.field)


def _newest(board: Board) -> Iterator[str]:
    return (_use("newest", tile.field) for tile in board.tiles[-1:])


def _markers(view: View, cast: Cast) -> Iterator[str]:
    board = view.board
    left, top = corner_of(next(fields_in(board.ground.centre)))
    sharing: dict[Field, int] = defaultdict(int)
    for mage in view.mages:
        if mage.active and board.has_arrived(mage.seat):
            across, down = CHAMBER_SPOTS[mage.chair - 1]
            x, y, scale = left + FIELD_SIZE + across, top + FIELD_SIZE + down, 0.75
        elif mage.marker:
            x, y = corner_of(mage.marker)
            tile = board.tile_at.get(mage.marker)
            # A marker steps aside for another marker, and for what a turned altar shows.
            aside = sharing[mage.marker] + bool(tile and tile.altar)
            sharing[mage.marker] += 1
            x, y, scale = x + 20 + 13 * aside, y + 20 - 13 * aside, 0.75 if aside else 1
        else:
            continue
        yield f'<g transform="translate({x} {y}) scale({scale})">{cast[mage.seat].token}</g>'


def sides_in_words(openings: Openings) -> str:
    return _sides_in(get_language(), openings)


@cache
def _sides_in(language: str, openings: Openings) -> str:
    words = {
        "N": pgettext("a tile is open", "up"),
        "E": pgettext("a tile is open", "right"),
        "S": pgettext("a tile is open", "down"),
        "W": pgettext("a tile is open", "left"),
    }
    return ", ".join(words[side] for side in openings)


def tile_in_words(tile: Tile) -> str:
    shape = {
        Shape.STRAIGHT: _("A straight corridor."),
        Shape.CORNER: _("A corner."),
        Shape.TEE: _("A fork."),
        Shape.CROSSING: _("A crossing."),
    }[tile.shape]
    symbol = {
        Kind.ROAD: "",
        Kind.THREAT: _("Skull: a threat card follows."),
        Kind.ITEM: _("Chest: an item follows."),
        Kind.SPECIAL: _("Knight: a Special Mission card follows."),
    }[tile.kind]
    return f"{shape} {symbol}".strip()


def altar_in_words(altar: Altar) -> str:
    return {
        Altar.WATER: _("the Crystal of Water"),
        Altar.EARTH: _("the Crystal of Earth"),
        Altar.FIRE: _("the Crystal of Fire"),
        Altar.AIR: _("the Crystal of Air"),
        Altar.EMPTY: _("an empty altar"),
    }[altar]


def _laid_tile_in_words(tile: LaidTile, language: str) -> str:
    detail = altar_in_words(tile.altar) if tile.altar else _sides_in(language, tile.openings)
    return f"{tile.field} ({detail})"


def _description(view: View, cast: Cast) -> Iterator[str]:
    board = view.board
    yield _("The columns are A to R, from the left. The rows are 1 to 12, from the top.")
    centre = {"fields": ", ".join(fields_in(board.ground.centre))}
    if board.dungeon:
        yield _("The platform is on %(fields)s.") % centre
        yield _("Face-down altars: %(fields)s.") % {"fields": ", ".join(board.face_down) or "–"}
    else:
        yield _("The Chamber is on %(fields)s.") % centre
    if board.ground.rock:
        yield _("Rock: %(fields)s.") % {"fields": ", ".join(fields_in(board.ground.rock))}
    paths, language = defaultdict(list), get_language()
    for tile in board.tiles:
        paths[max(tile.path, CHAMBER)].append(_laid_tile_in_words(tile, language))
    for mage in view.mages:
        who = {"name": cast[mage.seat].name, "field": mage.marker}
        if mage.marker:
            yield _("%(name)s stands on %(field)s.") % who
        elif mage.active and board.has_arrived(mage.seat):
            yield _("%(name)s is in the Chamber.") % who
        if tiles := paths.get(mage.seat):
            yield _("Tiles, with their open sides: %(tiles)s.") % {"tiles": "; ".join(tiles)}
    if tiles := paths.get(CHAMBER):
        yield _("Tiles that belong to no mage: %(tiles)s.") % {"tiles": "; ".join(tiles)}
    for team in board.teams:
        if len(seats := [path for path in team if path > 0]) > 1:
            yield fill(_("One team: %(names)s."), {"names": names_in_words(cast, seats)})
