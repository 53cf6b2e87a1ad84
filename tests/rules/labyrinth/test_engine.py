"""What holds after every command of every game."""

from random import Random

import pytest
from hypothesis import given

from rules.labyrinth import commands as c
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import Ending, Phase, Verdict
from rules.protocol import HOST
from tests.rules.checks import check_step, check_survives_json
from tests.rules.labyrinth.games import Step, any_command, examples, plans, play

STRAY_COMMANDS = 2


def hosts_shortest_way(state):
    prompts = {prompt.kind: prompt for prompt in LABYRINTH.prompts(state, HOST)}
    if "attendance" in prompts:
        return c.TakeAttendance((state.active[0].seat,))
    if "reports" in prompts:
        return c.Judge({mage.seat: Verdict.DONE for mage in state.attending if mage.mission})
    for kind in ("end_early", "last_call", "close", "close_shields"):
        if kind in prompts:
            return prompts[kind].options[0]
    return next(iter(prompts.values())).options[0]


def check_the_host_alone_reaches_the_next_turn(state):
    for _ in range(20):
        if state.ending:
            return
        command = hosts_shortest_way(state)
        state, _ = LABYRINTH.apply(state, HOST, command)
        if isinstance(command, c.BeginTurn):
            return
    raise AssertionError("The host is stuck.")


def check_the_host_can_finish_today(state):
    state, events = LABYRINTH.apply(state, HOST, c.FinishToday())
    assert LABYRINTH.invariants(state) == []
    assert [prompt.kind for prompt in LABYRINTH.prompts(state, HOST)] == ["story"]
    check_survives_json(LABYRINTH, Step(c.FinishToday(), state, events))


def check_game(plan):
    dice = Random(plan.seed)
    for step in play(plan):
        state = step.state
        strays = [any_command(state, dice) for _ in range(STRAY_COMMANDS)]
        check_step(LABYRINTH, step, [mage.seat for mage in state.mages], strays, dice)
        assert bool(LABYRINTH.waiting_for(state)) == bool(not state.ending or state.story.due)
        check_the_host_alone_reaches_the_next_turn(state)
        if not state.ending:
            check_the_host_can_finish_today(state)
    assert (state.ending, state.turn.phase) == (Ending.WON, Phase.FINISHED)


@examples(6)
@given(plans)
def test_a_game_stays_sound_whatever_the_host_does(plan):
    check_game(plan)


@pytest.mark.long
@examples(40)
@given(plans)
def test_many_games_stay_sound_whatever_the_host_does(plan):
    check_game(plan)


@examples(5)
@given(plans)
def test_a_game_that_moves_to_cardboard_stays_sound(plan):
    check_game(plan._replace(cardboard=True))
