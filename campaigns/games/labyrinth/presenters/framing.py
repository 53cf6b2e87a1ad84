"""Which part of the board the wall shows.

Mages take turns from all sides, so a frame that followed the mover would jump at every tile. This
one stays on the middle, and only draws closer or further as the whole company's work moves.
While that takes the whole board, a spotlight follows the mover instead.
"""

from collections.abc import Iterable, Sequence
from math import ceil

from msgspec import Struct

from campaigns.games.labyrinth.presenters.board import FIELD_SIZE, corner_of
from rules.labyrinth.grid import COLUMNS, HEIGHT, POSITION, Field
from rules.labyrinth.view import View

WIDTH = len(COLUMNS)
CLOSEST, WHOLE = 3, HEIGHT // 2
"""A frame's reach: how many rows it shows above the middle, and as many below."""
ROUNDS_KEPT = 2
CLOSE_UP = (5, 3)


class Window(Struct, frozen=True):
    """A rectangle in the board's own units."""

    x: int
    y: int
    width: int
    height: int


def reach_for(view: View, best_place: Field | None) -> int:
    """Returns the closest frame that holds every mage, the last rounds' tiles and this place."""
    company = [mage for mage in view.mages if mage.active and mage.attending]
    recent = view.board.tiles[-ROUNDS_KEPT * max(len(company), 1) :]
    worked_on = [*(mage.marker for mage in company if mage.marker), *(t.field for t in recent)]
    needed = max(_reach(worked_on, margin=1), _reach([best_place] if best_place else [], margin=0))
    return min(needed, WHOLE)


def _reach(fields: Iterable[Field], margin: int) -> int:
    reach = CLOSEST
    for field in fields:
        column, row = POSITION[field]
        across = abs(column + 0.5 - WIDTH / 2) + 0.5 + margin
        down = abs(row + 0.5 - HEIGHT / 2) + 0.5 + margin
        reach = max(reach, ceil(down), ceil(across * HEIGHT / WIDTH))
    return reach


def window_of(reach: int) -> Window:
    height = 2 * reach * FIELD_SIZE
    width = height * WIDTH // HEIGHT
    return Window((WIDTH * FIELD_SIZE - width) // 2, (WHOLE - reach) * FIELD_SIZE, width, height)


def spotlight_on(fields: Sequence[Field]) -> Window:
    """Returns the smallest window that holds these fields, with half a field round them."""
    xs, ys = zip(*map(corner_of, fields), strict=True)
    left, top = min(xs) - FIELD_SIZE // 2, min(ys) - FIELD_SIZE // 2
    return Window(left, top, max(xs) - min(xs) + 2 * FIELD_SIZE, max(ys) - min(ys) + 2 * FIELD_SIZE)


def close_up(field: Field) -> Window:
    """Returns the fields round this one, kept within the board's wall."""
    width, height = (count * FIELD_SIZE for count in CLOSE_UP)
    x, y = corner_of(field)
    half = FIELD_SIZE // 2
    left = min(max(x + half - width // 2, -half), WIDTH * FIELD_SIZE + half - width)
    top = min(max(y + half - height // 2, -half), HEIGHT * FIELD_SIZE + half - height)
    return Window(left, top, width, height)


def anchor_of(window: Window) -> str:
    """Returns SVG's name for the part that stays when a close-up is cropped to fit.

    At the board's wall the field is off centre, so that side stays.
    """
    across = _side(window.x, window.width, WIDTH)
    down = _side(window.y, window.height, HEIGHT)
    return f"x{across}Y{down}"


def _side(start: int, length: int, fields: int) -> str:
    if start < 0:
        return "Min"
    return "Max" if start + length > fields * FIELD_SIZE else "Mid"
