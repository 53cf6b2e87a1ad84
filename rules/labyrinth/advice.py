"""Good placements and what they would do, from public facts alone. Hints and bots share it."""

from msgspec import Struct

from rules.labyrinth.grid import BIT, POSITION
from rules.labyrinth.placements import Placement, placements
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


def ranked_placements(view: View) -> list[Placement]:
    """The legal placements of the tile in hand, best first: fewest tiles left to a goal."""
    if view.move is None or view.move.tile is None:
        return []
    board, survey = view.board, view.survey()
    legal = placements(survey, view.move.seat, view.move.tile.shape).legal
    rings = survey.rings(board.passages.without(survey.reserved), NO_ROUTE)

    def rank(placement: Placement) -> tuple[bool, int, int]:
        exits = board.passages.with_tile(placement.field, placement.openings).step(
            BIT[placement.field]
        )
        onward = exits & ~board.fields_of(*board.team_of(placement.path))
        tiles_left = next((count for count, ring in enumerate(rings) if ring & onward), NO_ROUTE)
        helps_nobody = placement.path <= 0 or board.has_arrived(placement.path)
        return helps_nobody, tiles_left, -onward.bit_count()

    return sorted(legal, key=rank)
