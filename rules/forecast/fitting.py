"""Which boards fit a term. They aim near its end, since only a late finale can be mended."""

from rules.forecast.pace import (
    Course,
    meetings_held,
    moves_in_dungeon,
    moves_to_finish_stage,
    pace_of,
)
from rules.labyrinth import sizes
from rules.labyrinth.board import read_map
from rules.labyrinth.setup import standard_kit
from rules.labyrinth.state import State

FIRST_STAGE = 0.5
"""The Labyrinth's usual share of a term, less its closing meetings."""
CLOSING_MEETINGS = 2
BRISK = 1.25
"""A brisk group makes this many times the moves that were guessed for it."""
SPARE_MEETINGS = 1
SHORTEST_JOURNEY = 7
"""The fewest meetings for which a second journey is offered. In fewer it is too often lost."""


def fitting_labyrinth(course: Course) -> int:
    """The size of the largest first board that leaves time for the Dungeon, or of the smallest.

    It takes more than its usual share where no Dungeon could fill the rest of a brisk group's term.
    """
    pace, last = pace_of(course), course.last_meeting
    largest = moves_in_dungeon(max(_playable_dungeons(course.state)), len(course.state.active))
    share = FIRST_STAGE * (last - CLOSING_MEETINGS) * pace
    moves = max(share, min(BRISK * last * pace - largest, BRISK * share))
    fitting = [
        size
        for size in sizes.labyrinths()
        if moves_to_finish_stage(sizes.with_labyrinth(course.state, size)) <= moves
    ]
    return max(fitting, default=min(sizes.labyrinths()))


def fitting_dungeon(course: Course) -> int:
    """The size of the Dungeon for a group that opens the Book now, in the middle of a meeting."""
    pace, state = pace_of(course), course.state
    still_today = pace / 2 if state.cardboard else max(pace - sum(course.moves[-1:]), 0)
    later = (course.last_meeting - meetings_held(state)) * pace
    return dungeon_for(state, still_today + later, pace)


def dungeon_for(state: State, moves: float, pace: float) -> int:
    """The size of the Dungeon that comes nearest to using up these moves, with some to spare."""
    wanted = moves - SPARE_MEETINGS * pace
    usual = {size: moves_in_dungeon(size, len(state.active)) for size in _playable_dungeons(state)}
    return min(usual, key=lambda size: abs(usual[size] - wanted))


def _playable_dungeons(state: State) -> list[int]:
    """On cardboard the board is printed beforehand, so only the altars' places can differ."""
    printed = read_map(standard_kit().dungeon).rock
    return [
        size
        for size, rows in sizes.dungeons().items()
        if not state.cardboard or read_map(rows).rock == printed
    ]
