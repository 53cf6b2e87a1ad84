"""Velen shows a way (rule 27). Only a player's tile enters the Chamber or turns an altar over."""

from itertools import takewhile

from msgspec.structs import replace

from rules.labyrinth import events
from rules.labyrinth.board import Board, LaidTile, Path
from rules.labyrinth.draft import Draft
from rules.labyrinth.grid import BIT, SIDES, Field, Passages, beside, fields_in, mask_of
from rules.labyrinth.pieces import Altar, Kind
from rules.labyrinth.routes import Survey
from rules.labyrinth.state import State
from rules.labyrinth.teams import adopt_joins, connect, join, paths_met


def would_help(state: State, gap: int | None) -> bool:
    """Anyone can count the empty altars, so this tells of nothing hidden."""
    if state.board.dungeon and not state.board.tiles:
        # There is no path to lead on from yet, but a whole meeting comes before the help.
        return True
    game = Draft(state)
    show_way(game, gap)
    return game.state.board != state.board


def show_way(game: Draft, gap: int | None) -> None:
    """Lays corridors that stop `gap` tiles short of each goal or, with no gap given, halfway."""
    tiles_before = len(game.state.board.tiles)
    if game.state.board.dungeon:
        _remove_empty_altars(game)
        _join(game, [tile.path for tile in game.state.board.tiles])
        _lead_to_altars(game, gap)
    else:
        _lead_to_chamber(game, gap)
        seats = [mage.seat for mage in game.state.active]
        _join(game, [seat for seat in seats if not game.state.board.has_arrived(seat)])
    if laid := game.state.board.tiles[tiles_before:]:
        game.emit(events.CorridorsLaid(tuple(tile.field for tile in laid)))


def _lead_to_chamber(game: Draft, gap: int | None) -> None:
    for mage in game.state.active:
        survey, seat = Survey.of(game.state), mage.seat
        if not survey.board.has_arrived(seat):
            way = _way(survey.board, survey.passages_for(seat), survey.sources(seat), survey.goals)
            for field in _stopping_short(way, gap):
                _lay_corridor(game, field, seat)


def _remove_empty_altars(game: Draft) -> None:
    state = game.state
    if empty := tuple(each for each in state.board.face_down if state.altars[each] is Altar.EMPTY):
        face_down = tuple(field for field in state.board.face_down if field not in empty)
        altars = {field: altar for field, altar in state.altars.items() if field not in empty}
        game.change(board=replace(state.board, face_down=face_down), altars=altars)
        game.emit(events.EmptyAltarsRemoved(empty))


def _join(game: Draft, paths: list[Path]) -> None:
    """Makes one team, or else the last tile may wait for one mage who is away."""
    adopt_joins(game, join(game.state.board, *paths))


def _lead_to_altars(game: Draft, gap: int | None) -> None:
    """Corridors keep off the fields beside face-down altars, and off starts that are needed."""
    have_all_started = all(game.state.board.fields_of(mage.seat) for mage in game.state.active)
    for altar in game.state.board.face_down:
        board = game.state.board
        starts = 0 if have_all_started else mask_of(board.ground.starts.values()) & board.empty
        way = _way(board, board.passages.without(starts), board.occupied, BIT[altar])
        for field in takewhile(lambda field: _is_clear(game, field), _stopping_short(way, gap)):
            _lay_corridor(game, field, max(paths_met(game.state.board, field, SIDES)))


def _is_clear(game: Draft, field: Field) -> bool:
    return not BIT[field] & beside(mask_of(game.state.board.face_down))


def _stopping_short(way: list[Field], gap: int | None) -> list[Field]:
    return way[:-gap] if gap else way[: len(way) // 2]


def _lay_corridor(game: Draft, field: Field, path: Path) -> None:
    """It is a crossing, which cuts nobody's route."""
    board = game.state.board.with_tile(LaidTile(field, SIDES, Kind.ROAD, path))
    adopt_joins(game, connect(board, field))


def _way(board: Board, passages: Passages, sources: int, goal: int) -> list[Field]:
    """The empty fields of a shortest route from the sources to the goal, in that order."""
    rings, seen = [goal], goal
    while not rings[-1] & sources:
        ring = passages.step(rings[-1]) & ~seen
        if not ring:
            return []
        rings.append(ring)
        seen |= ring
    route, onward = [], sources
    for ring in reversed(rings[1:]):
        route.append(next(fields_in(onward & ring)))
        onward = passages.step(BIT[route[-1]])
    return [field for field in route if BIT[field] & board.empty]
