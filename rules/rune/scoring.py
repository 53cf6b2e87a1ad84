"""Points, Solo 2's dice, and who has won."""

from enum import StrEnum

from msgspec import Struct

from rules.protocol import Seat
from rules.rune.bits import Runes
from rules.rune.state import State, side_of
from rules.rune.survey import Survey, survey

RUNES_A_PIP = (1, 2, 3)
"""A die rises for each red rune, each pair of green ones or each three blue ones."""
LOSING_DIE = 6


class Loss(StrEnum):
    GOAL_MISSED = "goal_missed"
    DIE_SHOWS_SIX = "die_shows_six"
    BELOW_ZERO = "below_zero"


class Outcome(Struct, frozen=True):
    scores: tuple[int, ...]
    """By side."""
    winners: tuple[Seat, ...]
    loss: Loss | None = None


def risen(dice: tuple[int, ...], runes: Runes) -> tuple[int, ...]:
    """Solo 2's dice for these visible runes. A die never falls."""
    return tuple(
        min(LOSING_DIE, max(die, 1 + cells.bit_count() // step))
        for die, cells, step in zip(dice, runes, RUNES_A_PIP, strict=True)
    )


def points(table: Survey, side: int) -> int:
    return sum(area.points for area in table.areas if area.owner and side_of(area.owner) == side)


def goals_met(table: Survey) -> tuple[bool, ...]:
    """Whether each of Solo 1.5's face-up cards shows a controlled rune."""
    return tuple(bool(table.showing[goal] & table.controlled) for goal in table.table.goals)


def scores(table: Survey, players: int, dice: tuple[int, ...]) -> tuple[int, ...]:
    """Each side's score if the game ended now."""
    if players == 1:
        return (points(table, 1) - sum(dice),)
    return points(table, 1), points(table, 2)


def outcome(state: State) -> Outcome | None:
    if not state.is_over:
        return None
    totals = scores(survey(state.table), len(state.players), state.dice)
    if loss := _loss(state, totals[0]):
        return Outcome(totals, (), loss)
    seats = [player.seat for player in state.players]
    return Outcome(totals, tuple(s for s in seats if totals[side_of(s) - 1] == max(totals)))


def _loss(state: State, score: int) -> Loss | None:
    if not all(goals_met(survey(state.table))):
        return Loss.GOAL_MISSED
    if LOSING_DIE in state.dice:
        return Loss.DIE_SHOWS_SIX
    return Loss.BELOW_ZERO if score < 0 else None
