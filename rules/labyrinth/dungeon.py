"""Stage II: the altars and the win (rules 21 to 23)."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from rules.chance import Chance, pick
from rules.labyrinth import events, story
from rules.labyrinth.board import Board, LaidTile, MapRows, read_map
from rules.labyrinth.draft import Draft
from rules.labyrinth.ending import end_game
from rules.labyrinth.grid import (
    BIT,
    POSITION,
    SIDES,
    WHOLE_BOARD,
    Field,
    beside,
    fields_in,
    steps_between,
)
from rules.labyrinth.pieces import CRYSTALS, Altar, Kind
from rules.labyrinth.state import Ending, StoryPart
from rules.labyrinth.teams import adopt_joins, altars_faced, connect
from rules.protocol import Seat

ALTARS = (*CRYSTALS, Altar.EMPTY, Altar.EMPTY)
ALTAR_SPACING = 5
FREE_SIDES = 3


def altar_sites(rows: MapRows) -> list[Field]:
    ground = read_map(rows)
    free = WHOLE_BOARD & ~ground.rock & ~ground.centre
    too_near = ground.centre
    for _ in range(ALTAR_SPACING - 1):
        too_near |= beside(too_near)
    return [
        field
        for field in fields_in(free & ~too_near)
        if (beside(BIT[field]) & free).bit_count() >= FREE_SIDES
    ]


def are_apart(first: Field, second: Field) -> bool:
    (first_column, first_row), (second_column, second_row) = POSITION[first], POSITION[second]
    in_line = first_column == second_column or first_row == second_row
    return not in_line and steps_between(first, second) >= ALTAR_SPACING


def hide_altars(rows: MapRows, chance: Chance, *, short: bool = False) -> dict[Field, Altar]:
    """Shuffles the altars onto the fields that the map marks, or else onto random ones."""
    draws = (chance.number("altars", index) for index in count())
    sites = read_map(rows).altars or _draw_sites(rows, len(CRYSTALS if short else ALTARS), draws)
    # The last sites drawn lean toward the leftover corners, so contents are shuffled apart.
    contents = sorted(ALTARS[: len(sites)], key=lambda _: next(draws))
    return dict(zip(sorted(sites, key=BIT.__getitem__), contents, strict=True))


def _draw_sites(rows: MapRows, wanted: int, draws: Iterator[int]) -> list[Field]:
    """Picks fields by rule 22, beginning again whenever no room is left for one."""
    sites = altar_sites(rows)
    chosen: list[Field] = []
    while len(chosen) < wanted:
        room = [site for site in sites if all(are_apart(site, other) for other in chosen)]
        chosen = [*chosen, pick(next(draws), room)] if room else []
    return chosen


def choose_start(game: Draft, seat: Seat, field: Field) -> None:
    """A mage may start on any free field beside the centre; an absent owner gets theirs."""
    old_start = game.mage(seat).start
    for other in game.state.active:
        if other.start == field:
            game.change_mage(other.seat, start=old_start)
    game.change_mage(seat, start=field)


def crystals_found(board: Board) -> list[Altar]:
    return [tile.altar for tile in board.tiles if tile.altar and tile.altar in CRYSTALS]


def turn_altars(game: Draft, field: Field) -> None:
    """Turns over what the tile on this field opens toward; it becomes a crossing of that path."""
    tile = game.state.board.tile_at[field]
    for site in altars_faced(game.state.board, field, tile.openings):
        altar = game.state.altars[site]
        board = game.state.board.with_tile(LaidTile(site, SIDES, Kind.ROAD, tile.path, altar))
        board = replace(board, face_down=tuple(other for other in board.face_down if other != site))
        game.emit(events.AltarTurned(site, altar))
        adopt_joins(game, connect(board, site))
        found = crystals_found(board)
        if found == [altar]:
            story.make_due(game, StoryPart(altar.value))
        if len(found) == len(CRYSTALS):
            end_game(game, Ending.WON)
            return
