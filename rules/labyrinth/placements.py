"""Where a tile may be laid (rules 3, 4, 13 and 18)."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import filterfalse

from msgspec import Struct
from msgspec.structs import replace

from rules.labyrinth.board import CHAMBER, Board, LaidTile, Path
from rules.labyrinth.grid import BIT, NEIGHBOURS, Field, Openings, beside, fields_in, mask_of
from rules.labyrinth.pieces import ROTATIONS, SHAPE_OF, Kind, Shape
from rules.labyrinth.routes import Survey
from rules.labyrinth.teams import altars_faced, connect, paths_met
from rules.protocol import Seat

FACED = {
    (field, openings): mask_of(sides[side] for side in openings if side in sides)
    for field, sides in NEIGHBOURS.items()
    for openings in SHAPE_OF
}
"""The fields that a tile's openings face."""


class Placement(Struct, frozen=True):
    field: Field
    openings: Openings
    path: Path
    """Whose tile it would be."""

    def board_after(self, board: Board) -> Board:
        """The board with this tile laid and its joins made."""
        tile = LaidTile(self.field, self.openings, Kind.ROAD, self.path)
        return connect(board.with_tile(tile), self.field)

    def survey_after(self, survey: Survey) -> Survey:
        """A first tile beside the Dungeon's centre frees the start that was kept for its mage."""
        walkers = survey.walkers
        if BIT[self.field] & survey.first_fields(self.path):
            walkers = tuple(
                replace(walker, start=self.field) if walker.seat == self.path else walker
                for walker in walkers
            )
        return replace(survey, board=self.board_after(survey.board), walkers=walkers)


class Placements:
    """Rule 4 is the costly part, so it is checked only for the placements that are asked about."""

    def __init__(self, survey: Survey, seat: Seat, shape: Shape) -> None:
        helping = survey.board.has_arrived(seat)
        self.survey = survey
        self.fitting = tuple((_for_helper if helping else _for_own_path)(survey, seat, shape))
        self._guard = RouteGuard(survey) if survey.safe_paths else None
        self._allowed: dict[Placement, bool] = {}

    def allows(self, placement: Placement) -> bool:
        if placement not in self._allowed:
            self._allowed[placement] = self._guard is None or self._guard.allows(placement)
        return self._allowed[placement]

    @property
    def legal(self) -> tuple[Placement, ...]:
        return tuple(filter(self.allows, self.fitting))

    @property
    def unsafe(self) -> tuple[Placement, ...]:
        """Those that only rule 4 refuses."""
        return tuple(filterfalse(self.allows, self.fitting))

    @property
    def are_all_unsafe(self) -> bool:
        return bool(self.fitting) and not any(map(self.allows, self.fitting))


# One move asks several times: to open the decision, to show it, and to check the answer.
@lru_cache(maxsize=256)
def placements(survey: Survey, seat: Seat, shape: Shape) -> Placements:
    return Placements(survey, seat, shape)


def _for_own_path(survey: Survey, seat: Seat, shape: Shape) -> Iterator[Placement]:
    board = survey.board
    team = board.fields_of(*board.team_of(seat))
    first_fields = survey.first_fields(seat)
    open_ends = board.passages.step(team) & board.empty & ~survey.closed_to(seat)
    for field in fields_in(open_ends | first_fields):
        bit = BIT[field]
        ends = board.passages.step(bit) & team
        for openings in ROTATIONS[shape]:
            if bit & first_fields or FACED[field, openings] & ends:
                yield Placement(field, openings, seat)


def _for_helper(survey: Survey, seat: Seat, shape: Shape) -> Iterator[Placement]:
    board = survey.board
    open_ends = board.passages.step(board.occupied | board.chamber) & board.empty
    for field in fields_in(open_ends | survey.reserved):
        for openings in ROTATIONS[shape]:
            path = _path_extended(survey, field, openings)
            if path is not None:
                yield Placement(field, openings, path)


def _path_extended(survey: Survey, field: Field, openings: Openings) -> Path | None:
    """Whose a helper's tile would be. Of several paths, one that has yet to arrive comes first."""
    board = survey.board
    met = paths_met(board, field, openings)
    for owner, start in survey.reservations.items():
        if start == BIT[field]:
            extends = survey.first_fields(owner) or set(met) & set(board.team_of(owner))
            return owner if extends else None
    return min(
        met,
        key=lambda path: (path < CHAMBER, board.has_arrived(path), path == CHAMBER, path),
        default=None,
    )


class RouteGuard:
    """Rule 4: no placement may take away an active mage's last route."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.shared = survey.board.passages.without(survey.reserved)
        self.near_starts = survey.reserved | beside(survey.reserved)
        for walker in survey.walkers:
            self.near_starts |= survey.first_fields(walker.seat)
        self._reach_before: dict[Seat, int] = {}

    def allows(self, placement: Placement) -> bool:
        return self._cuts_nothing(placement) or self._keeps_every_route(placement)

    def _cuts_nothing(self, placement: Placement) -> bool:
        """The quick and usual case: all that the field connected is still connected."""
        bit = BIT[placement.field]
        # A mage's first tile ends the routes that began on their start, wherever it is laid.
        if bit & self.near_starts or self.survey.first_fields(placement.path):
            return False
        neighbours = self.shared.step(bit)
        after = self.shared.with_tile(placement.field, placement.openings)
        return not neighbours & ~after.flood(bit, until=neighbours)

    def _keeps_every_route(self, placement: Placement) -> bool:
        before = self.survey
        after = placement.survey_after(before)
        found = mask_of(altars_faced(before.board, placement.field, placement.openings))
        for walker in before.walkers:
            seat = walker.seat
            if seat not in self._reach_before:
                self._reach_before[seat] = before.goals_in_reach(seat)
            if self._reach_before[seat] & ~found & ~after.goals_in_reach(seat):
                return False
        return True
