"""The checks that Labirynt passes, over whole games of the Maze and of Rune."""

from importlib import import_module
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.protocol import HOST, WALL
from rules.simulations import SIMULATIONS
from tests.rules.checks import check_non_interference, check_step
from tests.rules.labyrinth.games import Step, examples

MOST_COMMANDS = 20_000
seeds = st.integers(0, 2**32)
each_game = pytest.mark.parametrize("name", ["maze", "rune"])


def play(name, dice):
    """Sensible and careless choices by turns, to the end."""
    rules = SIMULATIONS[name].rules
    bots = import_module(f"rules.{name}.bots")
    state = import_module(f"tests.rules.{name}.games").new_game(dice)
    for _ in range(MOST_COMMANDS):
        if not (awaited := rules.waiting_for(state)):
            return
        bot = bots.random_bot if dice.random() < 0.3 else bots.sensible_bot
        command = bot(rules.view(state, awaited[0]), dice)
        state, events = rules.apply(state, dice.choice([HOST, awaited[0]]), command)
        yield Step(command, state, events)
    raise AssertionError("The game did not end.")


def check_game(name, seed):
    rules, dice = SIMULATIONS[name].rules, Random(seed)
    disguise = import_module(f"tests.rules.{name}.games").with_other_secrets
    earlier, differed = [], False
    for step in play(name, dice):
        earlier.append(step.command)
        seats = sorted({command.seat for command in earlier} | set(rules.waiting_for(step.state)))
        check_step(rules, step, [*seats, 9], dice.choices(earlier, k=2), dice)
        for viewer in (WALL, HOST, dice.choice(seats)):
            other = disguise(step.state, viewer, dice)
            differed |= other != step.state
            check_non_interference(rules, step.state, viewer, other)
    assert differed
    assert not rules.prompts(step.state, HOST)


@each_game
@examples(8)
@given(seed=seeds)
def test_a_game_stays_sound_and_keeps_its_secrets(name, seed):
    check_game(name, seed)


@pytest.mark.long
@each_game
@examples(150)
@given(seed=seeds)
def test_many_games_stay_sound_and_keep_their_secrets(name, seed):
    check_game(name, seed)


@each_game
@examples(3)
@given(seed=seeds)
def test_a_step_that_is_done_again_gives_the_same_result(name, seed):
    rules, steps = SIMULATIONS[name].rules, list(play(name, Random(seed)))
    for before, step in pairwise(steps):
        stored = rules.read_state(rules.write_state(before.state), rules.schema_version)
        assert rules.apply(stored, HOST, step.command)[0] == step.state
