"""The Maze as the code that stores it sees it."""

from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from rules.maze import commands as c
from rules.maze.game import MAZE
from rules.maze.pieces import Ability, Card, Spell
from rules.maze.simulation import VARIANTS, figures, play_one
from rules.maze.state import new_game
from rules.protocol import HOST, WALL, IllegalCommandError
from tests.rules.maze.scenes import Table, character, meeting

STORED = Path(__file__).parent / "stored"
"""Games as a release wrote them. Add to them when the format changes; never rewrite them."""


def last_states(variant, bots, games):
    return [list(play_one(variant, f"1/{number}", bots))[-1] for number in range(games)]


@pytest.mark.parametrize("name", ["choosing_seekers", "mid_duel", "alone_at_the_formula"])
def test_a_stored_game_opens_and_plays_to_the_end(name):
    state, dice = MAZE.read_state((STORED / f"v1_{name}.json").read_bytes(), 1), Random(0)
    while seats := MAZE.waiting_for(state):
        assert MAZE.invariants(state) == []
        state, _ = MAZE.apply(state, seats[0], MAZE.bot_command(state, seats[0], dice))
    assert state.winner


@pytest.mark.parametrize("players", [0, 7])
def test_the_game_is_for_one_to_six(players):
    with pytest.raises(ValueError, match="1 to 6"):
        new_game(players, "secret")


def test_seekers_are_chosen_in_any_order_and_start_on_the_gate():
    state = new_game(2, "secret")
    before = MAZE.prompts(state, 1)[0].id
    state, _ = MAZE.apply(state, 2, c.ChooseSeeker(2, character(Ability.ARMED)))
    assert MAZE.prompts(state, 1)[0].id == before
    state, _ = MAZE.apply(state, HOST, c.ChooseSeeker(1, character(Ability.CAREFUL)))
    found = {seat: (s.space, s.lives, s.gold, s.objects) for seat, s in state.seekers.items()}
    assert found == {1: (0, 4, 1, ()), 2: (0, 4, 1, (Card.SWORD,))}
    assert MAZE.waiting_for(state) == [1]


@pytest.mark.parametrize(
    ("actor", "command", "code"),
    [
        (2, c.RollToMove(1), "not_your_seeker"),
        (WALL, c.RollToMove(1), "not_your_seeker"),
        (2, c.RollToMove(2), "not_your_move"),
        (HOST, c.RollToMove(9), "not_your_move"),
        (1, c.ChooseSeeker(1, character()), "seeker_taken"),
        (1, c.Cast(1, Spell.HEAL), "not_now"),
    ],
)
def test_a_refusal_names_its_cause(actor, command, code):
    with pytest.raises(IllegalCommandError, match=code):
        MAZE.apply(Table({}, {}).state, actor, command)


def test_nothing_is_accepted_after_the_win():
    with pytest.raises(IllegalCommandError, match="game_over"):
        Table({"space": 23}).move(1).move(1)


@pytest.mark.parametrize(("viewer", "sees"), [(1, True), (HOST, True), (2, False), (WALL, False)])
def test_a_spell_is_seen_by_its_holder_and_the_host(viewer, sees):
    table = Table({}, {}, deck=(Card.SCROLL,), spell_deck=(Spell.EVADE,)).move(1)
    told = [event for event in table.events if event.is_visible_to(viewer)]
    assert ("evade" in repr(told), "evade" in repr(MAZE.view(table.state, viewer))) == (sees, sees)


def test_a_second_tap_on_a_spell_is_stale():
    table = meeting(Card.WOLF, spells=[Spell.MIGHT] * 2)
    before = MAZE.prompts(table.state, 1)[0].id
    assert MAZE.prompts(table.do(c.Cast(1, Spell.MIGHT)).state, 1)[0].id != before


def test_invariants_name_what_is_impossible():
    state = Table({"lives": 5}).state
    assert MAZE.invariants(replace(state, deck=state.deck[1:])) == [
        "a card is missing or doubled",
        "seat 1: has impossible lives or gold",
    ]


def test_a_game_of_four_takes_about_80_turns():
    assert 65 <= figures(last_states("standard", ["sensible"] * 4, 60))["median_turns"] <= 95


def test_a_solo_game_can_be_scored_well_and_badly():
    sensible = figures(last_states("standard", ["sensible"], 60))
    assert sensible["score_p90"] - sensible["score_p10"] >= 20
    assert (
        sensible["median_score"] > figures(last_states("standard", ["random"], 60))["median_score"]
    )


def test_unfinished_games_have_no_figures():
    assert figures([new_game(1, "secret")])["median_turns"] is None


@pytest.mark.long
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("bot", ["sensible", "random"])
def test_every_game_finishes_at_every_size(variant, bot):
    for players in VARIANTS[variant]:
        assert all(state.winner for state in last_states(variant, [bot] * players, 50))
