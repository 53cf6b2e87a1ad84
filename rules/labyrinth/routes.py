"""Where each mage can still get to (rules 3 and 4)."""

from functools import cached_property

from msgspec import Struct

from rules.labyrinth.board import CHAMBER, Board
from rules.labyrinth.grid import BIT, Field, Passages, mask_of
from rules.labyrinth.state import State
from rules.protocol import Seat


class Walker(Struct, frozen=True):
    """What routes need to know of an active mage."""

    seat: Seat
    start: Field | None
    attending: bool


class Survey(Struct, frozen=True, dict=True):
    """The board with the active mages on it, by chair. All of it is public."""

    board: Board
    walkers: tuple[Walker, ...]
    safe_paths: bool

    @classmethod
    def of(cls, state: State) -> "Survey":
        walkers = tuple(Walker(mage.seat, mage.start, mage.has_attended) for mage in state.active)
        return cls(state.board, walkers, state.settings.safe_paths or state.board.dungeon)

    @cached_property
    def reservations(self) -> dict[Seat, int]:
        """Each empty start that is kept for its mage."""
        board = self.board
        return {
            walker.seat: BIT[walker.start] & board.empty
            for walker in self.walkers
            if walker.start and (walker.attending or not board.dungeon)
        }

    @cached_property
    def reserved(self) -> int:
        return sum(self.reservations.values())

    @cached_property
    def goals(self) -> int:
        board = self.board
        if board.dungeon:
            return mask_of(board.face_down)
        return board.chamber | board.fields_of(CHAMBER, *board.arrived)

    def closed_to(self, seat: Seat) -> int:
        return self.reserved & ~self.reservations.get(seat, 0)

    def passages_for(self, seat: Seat) -> Passages:
        return self.board.passages.without(self.closed_to(seat))

    def first_fields(self, seat: Seat) -> int:
        """Where a mage with no tile on the board may lay one (rules 3 and 21)."""
        board = self.board
        if board.fields_of(seat) or board.has_arrived(seat):
            return 0
        if not board.dungeon:
            return self.reservations.get(seat, 0)
        return mask_of(board.ground.starts.values()) & board.empty & ~self.closed_to(seat)

    def sources(self, seat: Seat) -> int:
        """The fields that a mage's routes begin on."""
        return self.board.fields_of(*self.board.team_of(seat)) | self.first_fields(seat)

    def goals_in_reach(self, seat: Seat) -> int:
        """The face-down altars that a mage has a route to, or else the Chamber if they have."""
        board = self.board
        if board.has_arrived(seat):
            return board.chamber
        reached = self.passages_for(seat).flood(self.sources(seat), until=self.goals) & self.goals
        if board.dungeon or not reached:
            return reached
        return board.chamber

    def is_stranded(self, seat: Seat) -> bool:
        return not self.goals_in_reach(seat)

    def rings(self, passages: Passages, limit: int) -> list[int]:
        """Item `n` holds the fields from which `n` more tiles at most reach a goal."""
        corridors = self.board.occupied
        rings: list[int] = []
        reached = frontier = self.goals
        while frontier and len(rings) <= limit:
            while along := passages.step(frontier) & corridors & ~reached:
                frontier |= along
                reached |= along
            rings.append(reached)
            frontier = passages.step(frontier) & ~reached
            reached |= frontier
        return rings
