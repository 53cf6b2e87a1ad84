"""When the finale is expected, and the one thing that the host might do about it."""

import math
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.forecast import fitting
from rules.forecast.pace import (
    Course,
    meetings_held,
    moves_after_help,
    moves_in_dungeon,
    moves_to_finish_stage,
    pace_of,
)
from rules.labyrinth import announcements, sizes
from rules.labyrinth.commands import AnnounceChange, SizeBoard
from rules.labyrinth.state import Change, Phase, State

BAD_LUCK = 2
"""An unlucky group needs this many times the usual moves, and loses a meeting besides."""
HELP_MARGIN = 4
"""Help leaves so little to do that this many times the usual moves would still fit."""
WIDEST_GAP = 3
NOTICE = 2
"""Help that is accepted after one meeting comes this many meetings later."""
LONGEST_HELPED = 3
"""The most meetings that a stage is given after its help."""


class Timing(StrEnum):
    EARLY = "early"
    ON_TIME = "on_time"
    LATE = "late"


class Outlook(StrEnum):
    """What the host is told."""

    EXPECTED = "expected"
    SURELY_EARLY = "surely_early"
    HELP_LATER = "help_later"
    HELP_NOW = "help_now"
    OUT_OF_TIME = "out_of_time"


class Advice(Struct, frozen=True):
    outlook: Outlook
    finale: int
    """The meeting at which it is expected, counting on help that is still to be offered."""
    latest: int
    """The same with bad luck, and with no help but what is announced."""
    suggestion: AnnounceChange | SizeBoard | None


def first_on_time(last_meeting: int) -> int:
    """A finale is on time in the term's last three meetings, or its last quarter."""
    return last_meeting + 1 - max(3, last_meeting // 4)


def timing_of(finale: int, last_meeting: int) -> Timing:
    if finale > last_meeting:
        return Timing.LATE
    return Timing.EARLY if finale < first_on_time(last_meeting) else Timing.ON_TIME


def advise(course: Course) -> Advice:
    """For a campaign between meetings. It looks at nothing that is face down."""
    last, board = course.last_meeting, _better_board(course)
    finale = _finale(course)
    latest = max(finale, _finale(course, unlucky=True))
    if _is_time_for_help(course) and (help_now := _least_help(course)):
        return Advice(Outlook.HELP_NOW, finale, max(latest, last + 1), help_now)
    if finale <= last:
        is_early = finale < first_on_time(last) and latest <= last
        return Advice(Outlook.SURELY_EARLY if is_early else Outlook.EXPECTED, finale, latest, board)
    if _earliest_helped_finale(course) <= last:
        return Advice(Outlook.HELP_LATER, last, latest, board)
    return Advice(Outlook.OUT_OF_TIME, finale, latest, board)


def _meetings_for(moves: float, pace: float, *, unlucky: bool) -> float:
    usual = max(moves, 1) / pace
    return BAD_LUCK * usual + 1 if unlucky else usual


def _end_of_stage(course: Course, *, unlucky: bool = False) -> float:
    """In meetings from the campaign's start, with any help that is announced."""
    state = course.state
    ways = [(meetings_held(state), moves_to_finish_stage(state))]
    ways += [
        (coming.turn, moves_after_help(state, coming.change.way))
        for coming in state.announcements
        if coming.change.way
    ]
    pace = pace_of(course)
    return min(held + _meetings_for(moves, pace, unlucky=unlucky) for held, moves in ways)


def _finale(course: Course, *, unlucky: bool = False) -> int:
    state, pace, end = course.state, pace_of(course), _end_of_stage(course, unlucky=unlucky)
    if not state.board.dungeon:
        size = fitting.dungeon_for(state, (course.last_meeting - end) * pace, pace)
        end += _meetings_for(moves_in_dungeon(size, len(state.active)), pace, unlucky=unlucky)
    return math.ceil(end)


def _earliest_helped_finale(course: Course) -> int:
    """Help in the Dungeon can be announced only once the Book is open."""
    state = course.state
    next_help = meetings_held(state) + 1 + NOTICE
    if state.board.dungeon:
        return next_help
    return min(math.ceil(_end_of_stage(course)), next_help) + NOTICE


def _deadline(course: Course) -> int:
    """The meeting by which the present stage must end. The Book leaves time for one more help."""
    last = course.last_meeting
    return last if course.state.board.dungeon else first_on_time(last)


def _meetings_with_help(course: Course) -> int:
    """From the one at which help would come, if it were accepted now, to the deadline."""
    return _deadline(course) - announcements.first_turn_for(course.state)


def _is_time_for_help(course: Course) -> bool:
    """Help waits as long as it safely can, since the group may yet manage without it."""
    state, meetings = course.state, _meetings_with_help(course)
    if state.turn.phase is Phase.SETUP or any(each.change.is_help for each in state.announcements):
        return False
    if announcements.first_turn_for(state) >= course.last_meeting:
        return False
    if state.board.dungeon and meetings == 1:
        # The last chance. A group can circle a near altar for weeks, and a win cancels the help.
        return True
    if _end_of_stage(course, unlucky=True) <= _deadline(course):
        return False
    if meetings == LONGEST_HELPED:
        return not _is_enough(course, gap=1, meetings=meetings - 1)
    return meetings < LONGEST_HELPED


def _is_enough(course: Course, gap: int, meetings: int) -> bool:
    return HELP_MARGIN * moves_after_help(course.state, gap) <= pace_of(course) * meetings


def _least_help(course: Course) -> AnnounceChange | None:
    state = course.state
    for gap in range(WIDEST_GAP, 0, -1):
        change = replace(_announced_for_then(state), hint=state.board.dungeon, way=gap)
        is_enough = gap == 1 or _is_enough(course, gap, _meetings_with_help(course))
        if is_enough and announcements.can_help(state, change):
            return AnnounceChange(change)
    return None


def _announced_for_then(state: State) -> Change:
    """What the host has announced for the help's own meeting, which must not be lost."""
    turn = announcements.first_turn_for(state)
    return next((each.change for each in state.announcements if each.turn == turn), Change())


def _better_board(course: Course) -> SizeBoard | None:
    """Until the first meeting, the board can follow a change of the term or of the players."""
    state = course.state
    if state.turn.phase is not Phase.SETUP or state.board.tiles:
        return None
    size = fitting.fitting_labyrinth(course)
    return None if size == sizes.size_of(state) else SizeBoard(size)
