"""Every game's simulation, behind one shape."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import median
from typing import Any

from rules.labyrinth import bots as labyrinth_bots
from rules.labyrinth import setup, simulation, sizes
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import CHAIRS, State
from rules.maze import simulation as maze
from rules.maze.game import MAZE
from rules.protocol import Rules
from rules.rune import simulation as rune
from rules.rune.game import RUNE

Figures = dict[str, float | int | None]
BOTS = {"sensible": labyrinth_bots.sensible_bot, "random": labyrinth_bots.random_bot}


@dataclass(frozen=True)
class Simulation:
    rules: Rules[Any]
    variants: Mapping[str, range]
    """How many seats each has. The first is the default."""
    usual_players: int
    play_one: Callable[[str, str, Sequence[str]], Iterator[Any]]
    """The state after each command, for a variant, a seed and the name of each seat's bot."""
    figures: Callable[[Sequence[Any]], Figures]
    """What is worth knowing of the last states of finished games."""


def _play_campaign(variant: str, seed: str, bots: Sequence[str]) -> Iterator[State]:
    state = setup.new_game(len(bots), seed)
    first = sizes.with_labyrinth(state, sizes.SHORT) if variant == "short" else state
    return simulation.play(first, Random(seed), BOTS[bots[0]])


def _campaign_figures(last_states: Sequence[State]) -> Figures:
    meetings = [state.turn.number + 1 for state in last_states]
    return {
        "median_meetings": median(meetings) if meetings else None,
        "most_meetings": max(meetings, default=None),
    }


_CAMPAIGNS = dict.fromkeys(("standard", "short"), range(setup.MIN_PLAYERS, CHAIRS + 1))
SIMULATIONS = {
    LABYRINTH.name: Simulation(LABYRINTH, _CAMPAIGNS, 5, _play_campaign, _campaign_figures),
    MAZE.name: Simulation(MAZE, maze.VARIANTS, 4, maze.play_one, maze.figures),
    RUNE.name: Simulation(RUNE, rune.VARIANTS, 2, rune.play_one, rune.figures),
}
