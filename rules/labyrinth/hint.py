"""The hint of rule 27. It turns no altar over: only a player's tile does that."""

from itertools import takewhile

from msgspec.structs import replace

from rules.labyrinth import events
from rules.labyrinth.board import Board, LaidTile
from rules.labyrinth.draft import Draft
from rules.labyrinth.grid import BIT, SIDES, Field, beside, fields_in, mask_of
from rules.labyrinth.pieces import Altar, Kind
from rules.labyrinth.state import State
from rules.labyrinth.teams import adopt_joins, join, paths_met


def would_help(state: State) -> bool:
    """Anyone can count the empty altars, so this tells of nothing hidden."""
    board = state.board
    if not board.face_down:
        return False
    return bool(_empty_altars(state) or _corridors(board)) or _as_one_team(board) != board


def give(game: Draft) -> None:
    _remove_empty_altars(game)
    adopt_joins(game, _as_one_team(game.state.board))
    _lay_corridors(game)


def _empty_altars(state: State) -> tuple[Field, ...]:
    return tuple(field for field in state.board.face_down if state.altars[field] is Altar.EMPTY)


def _remove_empty_altars(game: Draft) -> None:
    state = game.state
    if empty := _empty_altars(state):
        face_down = tuple(field for field in state.board.face_down if field not in empty)
        altars = {field: altar for field, altar in state.altars.items() if field not in empty}
        game.change(board=replace(state.board, face_down=face_down), altars=altars)
        game.emit(events.EmptyAltarsRemoved(empty))


def _as_one_team(board: Board) -> Board:
    """Or else the last altar may wait for the one mage whose path is near it."""
    return join(board, *(tile.path for tile in board.tiles))


def _lay_corridors(game: Draft) -> None:
    """They are crossings, which cut nobody's route."""
    board = game.state.board
    if fields := _corridors(board):
        for field in fields:
            path = max(paths_met(board, field, SIDES))
            board = board.with_tile(LaidTile(field, SIDES, Kind.ROAD, path))
        game.change(board=board)
        game.emit(events.CorridorsLaid(fields))


def _corridors(board: Board) -> tuple[Field, ...]:
    """Half of the way to each face-down altar, and never as far as a field beside one."""
    by_an_altar = beside(mask_of(board.face_down))
    fields: list[Field] = []
    for altar in board.face_down:
        route = _route(board, altar)
        fields += takewhile(lambda field: not BIT[field] & by_an_altar, route[: len(route) // 2])
    return tuple(dict.fromkeys(fields))


def _route(board: Board, altar: Field) -> list[Field]:
    """The fewest free fields from a path to an altar, in that order. Starts are kept free."""
    step = board.passages.step
    unseen = board.empty & ~mask_of(board.ground.starts.values())
    rings = [BIT[altar]]
    while not step(rings[-1]) & board.occupied:
        ring = step(rings[-1]) & unseen
        if not ring:
            return []
        rings.append(ring)
        unseen &= ~ring
    route, last = [], board.occupied
    for ring in reversed(rings[1:]):
        field = next(fields_in(step(last) & ring))
        route.append(field)
        last = BIT[field]
    return route
