from collections import deque
from random import Random

import pytest

from rules.labyrinth.bots import random_bot, sensible_bot
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.setup import new_game
from rules.labyrinth.simulation import play
from rules.labyrinth.state import Ending, Settings, StoryPart

LONG = pytest.mark.long


def last_state(players, seed, bot=sensible_bot, practice=False, **settings):
    state = new_game(players, f"secret-{seed}", Settings(**settings), practice=practice)
    return deque(play(state, Random(seed), bot), maxlen=1)[0]


@pytest.mark.parametrize("games", [3, pytest.param(200, marks=LONG)])
@pytest.mark.parametrize("players", [2, 5, 8])
def test_sensible_bots_win_and_hear_the_whole_story(players, games):
    for seed in range(games):
        state = last_state(players, seed)
        assert (state.ending, LABYRINTH.invariants(state)) == (Ending.WON, [])
        assert (len(state.story.read), state.story.read[-1]) == (7, StoryPart.FINALE)


@pytest.mark.parametrize("games", [2, pytest.param(30, marks=LONG)])
@pytest.mark.parametrize("players", [2, 5, 8])
def test_sensible_bots_win_with_safe_paths_off(players, games):
    for seed in range(games):
        assert last_state(players, seed, safe_paths=False).ending is Ending.WON


@pytest.mark.parametrize("games", [1, pytest.param(10, marks=LONG)])
def test_even_random_bots_win_in_the_end(games):
    for seed in range(games):
        assert last_state(5, seed, random_bot).ending is Ending.WON


def test_a_practice_game_ends_at_the_book():
    state = last_state(3, 0, practice=True)
    assert (state.ending, state.board.dungeon, state.story.read) == (Ending.WON, False, ())


def test_the_same_secret_and_dice_give_the_same_game():
    assert last_state(3, 7) == last_state(3, 7)
