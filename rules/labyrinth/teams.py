"""What a tile connects: teams, the Chamber and altars (rules 13, 17 and 23)."""

from msgspec.structs import replace

from rules.labyrinth import events
from rules.labyrinth.board import CHAMBER, Board, Path
from rules.labyrinth.draft import Draft
from rules.labyrinth.grid import BIT, NEIGHBOURS, OPPOSITE, Field, Openings
from rules.protocol import Seat


def paths_met(board: Board, field: Field, openings: Openings) -> list[Path]:
    """The paths whose openings meet these. The Chamber's own fields count as CHAMBER."""
    met = []
    for side, neighbour in NEIGHBOURS[field].items():
        if side not in openings:
            continue
        tile = board.tile_at.get(neighbour)
        if tile and OPPOSITE[side] in tile.openings:
            met.append(tile.path)
        elif BIT[neighbour] & board.chamber:
            met.append(CHAMBER)
    return met


def join(board: Board, *paths: Path) -> Board:
    """Makes one team of these paths. The Chamber joins nobody, but brings everybody in."""
    members = {member for path in paths if path != CHAMBER for member in board.team_of(path)}
    teams, arrived = board.teams, board.arrived
    if len(members) > 1:
        others = [team for team in teams if members.isdisjoint(team)]
        teams = tuple(sorted([*others, tuple(sorted(members))]))
    if any(board.has_arrived(path) for path in paths):
        arrived = tuple(sorted(members.union(arrived)))
    if (teams, arrived) == (board.teams, board.arrived):
        return board
    return replace(board, teams=teams, arrived=arrived)


def connect(board: Board, field: Field) -> Board:
    """The board once the tile on this field has joined what it meets."""
    tile = board.tile_at[field]
    return join(board, tile.path, *paths_met(board, field, tile.openings))


def altars_faced(board: Board, field: Field, openings: Openings) -> list[Field]:
    return [
        neighbour
        for side, neighbour in NEIGHBOURS[field].items()
        if side in openings and neighbour in board.face_down
    ]


def _seats(paths: tuple[Path, ...]) -> tuple[Seat, ...]:
    return tuple(path for path in paths if path > 0)


def new_team(before: Board, after: Board) -> tuple[Seat, ...]:
    """The members of the team that has just gained a mage, if one has."""
    known = {_seats(team) for team in before.teams}
    for seats in map(_seats, after.teams):
        if len(seats) > 1 and seats not in known:
            return seats
    return ()


def new_arrivals(before: Board, after: Board) -> tuple[Seat, ...]:
    return tuple(seat for seat in _seats(after.arrived) if seat not in before.arrived)


def adopt_joins(game: Draft, board: Board) -> None:
    """Takes a board with new joins as the game's, and tells the table of them."""
    before = game.state.board
    game.change(board=board)
    if team := new_team(before, board):
        game.emit(events.TeamJoined(team))
    if arrivals := new_arrivals(before, board):
        game.emit(events.MagesArrived(arrivals))
