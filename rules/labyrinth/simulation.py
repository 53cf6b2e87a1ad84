"""Bots play a whole campaign."""

from collections.abc import Iterator
from random import Random

from rules.labyrinth.bots import Bot, sensible_bot
from rules.labyrinth.draft import Draft
from rules.labyrinth.engine import RULES, apply, play_on
from rules.labyrinth.prompts import waiting_for
from rules.labyrinth.state import State
from rules.labyrinth.view import view
from rules.protocol import Command

MOST_TURNS = 200
"""A campaign that is still going after this many turns counts as unfinished."""


def play(state: State, dice: Random, bot: Bot = sensible_bot) -> Iterator[State]:
    """The state after each command, until the finale is read or the turns run out."""
    while (actors := waiting_for(state)) and state.turn.number < MOST_TURNS:
        actor = actors[0]
        state, _ = apply(state, actor, bot(view(state, actor), dice))
        yield state


def apply_unchecked(state: State, command: Command) -> State:
    """As `apply`, for a command that is known to be legal: listing the prompts costs the most."""
    game = Draft(state)
    RULES[type(command)](game, command)
    play_on(game)
    return game.state
