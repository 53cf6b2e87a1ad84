"""What holds after every command of every game."""

import json
from random import Random

import msgspec
import pytest
from hypothesis import given

from rules.labyrinth import commands as c
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import Ending, Phase, Verdict
from rules.protocol import HOST, WALL, IllegalCommandError
from tests.rules.labyrinth.games import Step, any_command, examples, plans, play

OFFERS_TRIED = 2
STRAY_COMMANDS = 2


def through_json(value):
    return json.loads(msgspec.json.encode(value))


def check_survives_json(step):
    stored = LABYRINTH.write_state(step.state)
    assert LABYRINTH.read_state(stored, LABYRINTH.schema_version) == step.state
    assert tuple(LABYRINTH.read_events(through_json(step.events))) == step.events
    assert LABYRINTH.read_command(through_json(step.command)) == step.command


def check_prompts(state, prompts):
    assert len({prompt.id for prompt in prompts}) == len(prompts)
    assert all(prompt.options or prompt.forms for prompt in prompts)
    assert LABYRINTH.prompts(state, WALL) == ()
    awaited = LABYRINTH.waiting_for(state)
    assert bool(awaited) == bool(not state.ending or state.story.due)
    assert set(awaited) <= {prompt.seat or HOST for prompt in prompts}


def check_offers_are_accepted(state, prompts, dice):
    offering = [prompt for prompt in prompts if prompt.options]
    for prompt in dice.sample(offering, min(OFFERS_TRIED, len(offering))):
        actor = dice.choice([HOST, prompt.seat or HOST])
        after, _ = LABYRINTH.apply(state, actor, dice.choice(prompt.options))
        assert LABYRINTH.invariants(after) == []


def check_the_rest_is_refused(state, prompts, dice):
    stored = LABYRINTH.write_state(state)
    seats = [mage.seat for mage in state.mages]
    attempts = [
        (dice.choice([HOST, dice.choice(seats)]), any_command(state, dice))
        for _ in range(STRAY_COMMANDS)
    ]
    if prompts and (options := dice.choice(prompts).options):
        attempts.append((dice.choice(seats), dice.choice(options)))
    for actor, command in attempts:
        own = [prompt for prompt in prompts if actor in (HOST, prompt.seat)]
        offered = any(prompt.accepts(command) for prompt in own)
        try:
            after, _ = LABYRINTH.apply(state, actor, command)
        except IllegalCommandError:
            assert not any(command in prompt.options for prompt in own)
        else:
            assert offered
            assert LABYRINTH.invariants(after) == []
    assert LABYRINTH.write_state(state) == stored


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
    check_survives_json(Step(c.FinishToday(), state, events))


def check_game(plan):
    dice = Random(plan.seed)
    for step in play(plan):
        state = step.state
        prompts = LABYRINTH.prompts(state, HOST)
        assert LABYRINTH.invariants(state) == []
        check_survives_json(step)
        check_prompts(state, prompts)
        check_offers_are_accepted(state, prompts, dice)
        check_the_rest_is_refused(state, prompts, dice)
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
