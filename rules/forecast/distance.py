"""How many tiles a perfect player would still need, from what the whole table can see."""

from itertools import accumulate
from math import comb

from rules.labyrinth.advice import NO_ROUTE
from rules.labyrinth.board import Board
from rules.labyrinth.dungeon import crystals_found
from rules.labyrinth.grid import mask_of
from rules.labyrinth.pieces import CRYSTALS
from rules.labyrinth.routes import Survey
from rules.labyrinth.state import State


def to_the_chamber(state: State) -> list[int]:
    """For each team that is still outside."""
    survey, board = Survey.of(state), state.board
    rings = survey.rings(board.passages, NO_ROUTE)
    outside = [mage.seat for mage in state.active if not board.has_arrived(mage.seat)]
    teams = {survey.sources(seat) for seat in outside}
    return [sum(not ring & team for ring in rings) for team in teams]


def to_each_altar(board: Board) -> list[int]:
    """Nearest first, each from the paths, the starts or an altar before it."""
    sources = board.occupied | mask_of(board.ground.starts.values())
    left, found = mask_of(board.face_down), []
    reached, steps = sources, 0
    while left and (frontier := board.passages.step(reached) & ~reached):
        if near := frontier & left:
            altar = near & -near
            found.append(max(steps, 1))
            left, sources = left ^ altar, sources | altar
            reached, steps = sources, 0
        else:
            reached, steps = reached | frontier, steps + 1
    return found


def to_the_last_crystal(board: Board) -> float:
    """The mean over all the places where the crystals may lie."""
    totals = list(accumulate(to_each_altar(board)))
    missing = len(CRYSTALS) - len(crystals_found(board))
    ways = sum(comb(before, missing - 1) * total for before, total in enumerate(totals))
    return ways / max(comb(len(totals), missing), 1)
