"""Good placements and what they would do, from public facts alone. Hints and bots share it."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from rules.labyrinth.board import Path
from rules.labyrinth.grid import BIT, POSITION, Field
from rules.labyrinth.placements import FACED, Placement, placements
from rules.labyrinth.routes import Survey
from rules.labyrinth.teams import altars_faced, new_arrivals, new_team
from rules.labyrinth.view import View
from rules.protocol import Seat

NO_ROUTE = len(POSITION)


class Consequences(Struct, frozen=True):
    team: tuple[Seat, ...]
    """The team that the tile would form or enlarge."""
    arrivals: tuple[Seat, ...]
    turns_altar: bool


def consequences(view: View, placement: Placement) -> Consequences:
    board = view.board
    after = placement.board_after(board)
    return Consequences(
        new_team(board, after),
        new_arrivals(board, after),
        bool(altars_faced(board, placement.field, placement.openings)),
    )


class Rank(NamedTuple):
    """Lower is better."""

    helps_nobody: bool
    tiles_left: int
    narrowness: int


def ranker(survey: Survey) -> Callable[[Placement], Rank]:
    board = survey.board
    rings = survey.rings(board.passages.without(survey.reserved), NO_ROUTE)
    exits: dict[tuple[Field, Path], int] = {}

    def rank(placement: Placement) -> Rank:
        field, path = placement.field, placement.path
        if (field, path) not in exits:
            team = board.fields_of(*board.team_of(path))
            exits[field, path] = board.passages.step(BIT[field]) & ~team
        onward = exits[field, path] & FACED[field, placement.openings]
        tiles_left = NO_ROUTE
        for count, ring in enumerate(rings):
            if ring & onward:
                tiles_left = count
                break
        return Rank(path <= 0 or board.has_arrived(path), tiles_left, -onward.bit_count())

    return rank


def ranked_placements(view: View) -> list[Placement]:
    """The legal placements of the tile in hand, best first: fewest tiles left to a goal."""
    if view.move is None or view.move.tile is None:
        return []
    survey = view.survey()
    legal = placements(survey, view.move.seat, view.move.tile.shape).legal
    return sorted(legal, key=ranker(survey))
