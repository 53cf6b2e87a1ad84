"""Bots play whole games."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

from rules.maze.bots import BOTS
from rules.maze.engine import apply
from rules.maze.pieces import SEATS
from rules.maze.prompts import waiting_for
from rules.maze.state import State, new_game, solo_score
from rules.maze.view import view

VARIANTS: dict[str, range] = {"standard": SEATS, "peaceful": SEATS}
MOST_TURNS = 5000
"""A game that is still going after this many turns counts as unfinished."""


def play_one(variant: str, seed: str, bots: Sequence[str]) -> Iterator[State]:
    """The state after each command. `bots` names one bot for each seat."""
    state = new_game(len(bots), seed, attacks=variant == "standard")
    dice = Random(seed)
    while (seats := waiting_for(state)) and state.turn < MOST_TURNS:
        seat = seats[0]
        state, _ = apply(state, seat, BOTS[bots[seat - 1]](view(state, seat), dice))
        yield state


def figures(last_states: Sequence[State]) -> dict[str, float | int | None]:
    """Of the finished games. Turns are those of all seats together, with missed ones."""
    finished = [state for state in last_states if state.winner]
    found = _spread("turns", [state.turn for state in finished])
    if scores := [solo_score(state.turn) for state in finished if state.players == 1]:
        found |= _spread("score", scores)
    return found


def _spread(name: str, values: list[int]) -> dict[str, float | int | None]:
    ordered, tenth = sorted(values), len(values) // 10
    return {
        f"median_{name}": median(ordered) if ordered else None,
        f"{name}_p10": ordered[tenth] if ordered else None,
        f"{name}_p90": ordered[-1 - tenth] if ordered else None,
    }
