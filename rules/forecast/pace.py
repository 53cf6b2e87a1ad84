"""The moves that a group makes in a meeting, and the moves that its game still needs.

The numbers were fitted to invented groups, not to people.
"""

import math
from functools import cache

from msgspec import Struct

from rules.forecast import distance
from rules.labyrinth import book, commands, sizes
from rules.labyrinth.board import Board, read_map
from rules.labyrinth.dungeon import crystals_found
from rules.labyrinth.pieces import CRYSTALS
from rules.labyrinth.state import Phase, State

MOVES = (commands.Lay, commands.Bank, commands.Discard)
"""Each of these is one move."""

TILES_PLAYED = 0.55
"""The share of a basic mission's pay that a mage plays, after absences, verdicts and threats."""
OTHER_MINUTES = 12
MOVES_A_MINUTE = 0.8
FEWEST_MOVES = 3
GUESS_WEIGHT = 2
"""The first guess at a pace counts as this many meetings, and fades as they do."""
MEMORY = 0.85
"""Each meeting weighs this much of the next."""

MOVES_TO_SET_OUT = 2.5
"""What each mage's start in the Dungeon adds."""
MOVES_A_TILE_AFTER_HELP = 1.7
DETOURS = 1.3
"""Rock in the Labyrinth multiplies the moves by this."""
MOVES_AN_EMPTY_FIELD = 0.9
"""However far the Chamber is, the paths reach it before they have filled the board."""


class Course(Struct, frozen=True):
    """A campaign in its term."""

    state: State
    moves: tuple[int, ...]
    """How many were made at each meeting so far. None are counted on cardboard."""
    minutes: int
    last_meeting: int
    known_pace: float | None = None
    """From the term's earlier journey. It takes the place of the first guess."""


def meetings_held(state: State) -> int:
    """One that is under way counts."""
    return 0 if state.turn.phase is Phase.SETUP else state.turn.number + 1


def pace_of(course: Course) -> float:
    """Moves a meeting: a guess from the players and the minutes, which gives way to the record."""
    state = course.state
    tiles = TILES_PLAYED * state.settings.pay.basic * len(state.active)
    guess = min(tiles, MOVES_A_MINUTE * (course.minutes - OTHER_MINUTES))
    total = GUESS_WEIGHT * (course.known_pace or guess)
    weight: float = GUESS_WEIGHT
    closed = course.moves if state.turn.phase is Phase.BETWEEN else course.moves[:-1]
    for moves in filter(None, closed):
        total, weight = MEMORY * total + moves, MEMORY * weight + 1
    return max(total / weight, FEWEST_MOVES)


def moves_to_finish_stage(state: State) -> float:
    """The usual number until the Book opens or, in the Dungeon, until the last crystal is found."""
    if state.board.dungeon:
        return _moves_to_last_crystal(state.board, len(state.active))
    return _moves_to_book(state, sum(distance.to_the_chamber(state)))


def moves_after_help(state: State, gap: int) -> float:
    """The same, once Velen's corridors have left `gap` tiles before each goal."""
    if state.board.dungeon:
        missing = len(CRYSTALS) - len(crystals_found(state.board))
        return MOVES_A_TILE_AFTER_HELP * gap * missing
    return _moves_to_book(state, min(gap, sum(distance.to_the_chamber(state))))


@cache
def moves_in_dungeon(size: int, players: int) -> float:
    """The usual number from the opening of the Book to the last crystal."""
    rows = sizes.dungeons()[size]
    board = Board(rows, (), (), (), dungeon=True, face_down=read_map(rows).altars)
    return _moves_to_last_crystal(board, players)


def _moves_to_book(state: State, tiles: int) -> float:
    to_chamber = 4.1 * math.pow(tiles, 0.61) * math.pow(len(state.active), 0.43)
    if state.board.ground.rock:
        to_chamber = min(DETOURS * to_chamber, MOVES_AN_EMPTY_FIELD * state.board.empty.bit_count())
    return max(to_chamber, book.price(state) - state.mana)


def _moves_to_last_crystal(board: Board, players: int) -> float:
    tiles = distance.to_the_last_crystal(board)
    to_altars = 2.15 * math.pow(tiles, 0.83) * math.pow(players, 0.26)
    return to_altars + MOVES_TO_SET_OUT * max(players - len(board.tiles), 0)
