"""Labirynt as the code that stores it sees it."""

from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.labyrinth import commands as c
from rules.labyrinth.engine import RULES
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.simulation import play
from rules.labyrinth.state import Ending, Verdict
from rules.protocol import HOST, WALL, CommandError, IllegalCommandError, MalformedCommandError
from tests.rules.labyrinth.games import any_command, examples
from tests.rules.labyrinth.scenes import meeting, scene

STORED = Path(__file__).parent / "stored"
"""Campaigns as a release wrote them. Add to them when the format changes; never rewrite them."""
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


@pytest.mark.parametrize("name", ["mid_threat", "between_turns", "in_the_dungeon"])
def test_a_stored_campaign_opens_and_plays_to_the_end(name):
    state = LABYRINTH.read_state((STORED / f"v1_{name}.json").read_bytes(), 1)
    assert LABYRINTH.invariants(state) == []
    *_, last = play(state, Random(0))
    assert last.ending is Ending.WON


def test_a_state_from_a_newer_release_is_refused():
    with pytest.raises(ValueError, match="state format 99"):
        LABYRINTH.read_state(LABYRINTH.write_state(scene().state), 99)


def test_a_command_is_read_from_its_json_form():
    data = {"type": "judge", "verdicts": {"2": "excused"}}
    assert LABYRINTH.read_command(data) == c.Judge({2: Verdict.EXCUSED})


@pytest.mark.parametrize(
    "data",
    [
        None,
        [],
        "deal",
        {},
        {"type": "cheat"},
        {"type": "\ud800"},
        {"type": "seat_command", "seat": 1},
        {"type": "deal", "tiles": 99},
        {"type": "bank"},
        {"type": "bank", "seat": "1"},
        {"type": "bank", "seat": True},
        {"type": "drop_item", "seat": 1, "item": "sword"},
        {"type": "judge", "verdicts": {"first": "done"}},
        {"type": "change_settings", "settings": {"pay": {"bonus": 1}}},
    ],
)
def test_data_that_is_no_command_is_malformed(data):
    with pytest.raises(MalformedCommandError):
        LABYRINTH.read_command(data)


@examples(200)
@given(st.sampled_from(list(RULES)), st.integers(0, 99), json_values)
def test_any_value_in_any_command_is_applied_or_refused_with_a_code(command_type, seed, value):
    state, dice = scene().state, Random(seed)
    data = msgspec.to_builtins(any_command(state, dice, [command_type]), str_keys=True)
    data[dice.choice(list(data)[1:] or ["type"])] = value
    try:
        after, _ = LABYRINTH.apply(state, HOST, LABYRINTH.read_command(data))
    except CommandError:
        return
    assert LABYRINTH.read_state(LABYRINTH.write_state(after), 1) == after


@pytest.mark.parametrize("actor", [WALL, None, 0, 9])
def test_nobody_but_the_host_has_the_hosts_prompts(actor):
    with pytest.raises(IllegalCommandError, match="host_only"):
        LABYRINTH.apply(meeting(2).state, actor, c.Judge({1: Verdict.DONE, 2: Verdict.DONE}))


def test_a_prompt_keeps_its_id_until_its_decision_is_made():
    table = scene(absent=(2, 3))
    first = table.view(1).prompt("lay").id
    table.do(c.AssignMission(2, "meanwhile"))
    assert table.view(1).prompt("lay").id == first
    table.lay()
    assert table.view(1).prompt("lay").id != first
