"""What must hold at every step of every game."""

import json

import msgspec

from rules.protocol import HOST, WALL, IllegalCommandError

OFFERS_TRIED = 2


def through_json(value):
    return json.loads(msgspec.json.encode(value))


def check_survives_json(rules, step):
    stored = rules.write_state(step.state)
    assert rules.read_state(stored, rules.schema_version) == step.state
    assert tuple(rules.read_events(through_json(step.events))) == tuple(step.events)
    assert rules.read_command(through_json(step.command)) == step.command


def check_prompts(rules, state, prompts):
    assert len({prompt.id for prompt in prompts}) == len(prompts)
    assert all(prompt.options or prompt.forms for prompt in prompts)
    assert not rules.prompts(state, WALL)
    assert set(rules.waiting_for(state)) <= {prompt.seat or HOST for prompt in prompts}


def check_offers_are_accepted(rules, state, prompts, dice):
    offering = [prompt for prompt in prompts if prompt.options]
    for prompt in dice.sample(offering, min(OFFERS_TRIED, len(offering))):
        actor = dice.choice([HOST, prompt.seat or HOST])
        after, _ = rules.apply(state, actor, dice.choice(prompt.options))
        assert not (faults := rules.invariants(after)), faults


def check_the_rest_is_refused(rules, state, prompts, attempts):
    stored = rules.write_state(state)
    for actor, command in attempts:
        own = [prompt for prompt in prompts if actor in (HOST, prompt.seat)]
        offered = any(prompt.accepts(command) for prompt in own)
        try:
            after, _ = rules.apply(state, actor, command)
        except IllegalCommandError:
            assert not any(command in prompt.options for prompt in own)
        else:
            assert offered
            assert not (faults := rules.invariants(after)), faults
    assert rules.write_state(state) == stored


def check_step(rules, step, seats, strays, dice):
    """`strays` are commands that may or may not be legal now. Anyone may try them."""
    state = step.state
    prompts = rules.prompts(state, HOST)
    attempts = [(dice.choice([HOST, dice.choice(seats)]), command) for command in strays]
    if prompts and (options := dice.choice(prompts).options):
        attempts.append((dice.choice(seats), dice.choice(options)))
    assert not (faults := rules.invariants(state)), faults
    check_survives_json(rules, step)
    check_prompts(rules, state, prompts)
    check_offers_are_accepted(rules, state, prompts, dice)
    check_the_rest_is_refused(rules, state, prompts, attempts)


def sent(rules, state, viewer):
    return msgspec.json.encode(rules.view(state, viewer))


def check_non_interference(rules, state, viewer, other):
    """`other` differs from `state` only in what the viewer may not know."""
    assert sent(rules, other, viewer) == sent(rules, state, viewer)
