"""The spiral: 25 spaces from the Stone Gate to the Mages' Chamber."""

from typing import Final

Space = int

GATE: Final = 0
DIVINATION: Final = 10
TREASURY: Final = 21
FORMULAS: Final = 23
CHAMBER: Final = 24
ROOMS = (GATE, DIVINATION, TREASURY, FORMULAS, CHAMBER)
"""No card is drawn in a room, and nobody is attacked there."""
SPACES = range(CHAMBER + 1)

# These two set the length of a game. The setback lies before the Demon, whose shortcut gives
# strong seekers more tries, while crafty ones need fewer.
FORMULA_TARGET = 12
FORMULA_SETBACK = 6
TREASURY_GOLD = 2


def destination(start: Space, steps: int, *, stopping: bool = True) -> Space:
    """Where a move ends. Negative steps go outward."""
    end = min(max(start + steps, GATE), CHAMBER)
    direction = 1 if steps > 0 else -1
    for space in range(start + direction, end, direction):
        if stopping and space in (DIVINATION, FORMULAS):
            return space
    return end
