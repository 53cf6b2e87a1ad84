from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from rules.rune.game import RUNE
from rules.rune.simulation import VARIANTS, figures, play, play_one, start
from tests.rules.rune.scenes import Scene, card

STORED = Path(__file__).parent / "stored"
"""Games as a release wrote them. Add to them when the format changes; never rewrite them."""


def last_states(variant, games, bots):
    return [list(play_one(variant, f"1/{number}", bots))[-1] for number in range(games)]


@pytest.mark.parametrize("games", [3, pytest.param(30, marks=pytest.mark.long)])
@pytest.mark.parametrize("bot", ["sensible", "random"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_bots_finish_every_variant(variant, bot, games):
    for state in last_states(variant, games, [bot] * VARIANTS[variant][0]):
        assert (state.is_over, RUNE.invariants(state)) == (True, [])


@pytest.mark.parametrize("bots", [["sensible", "random"], ["random", "sensible"]])
def test_the_sensible_bot_beats_the_random_one_from_either_seat(bots):
    wins = figures(last_states("duel", 20, bots))[f"wins_seat_{bots.index('sensible') + 1}"]
    assert wins >= 16


@pytest.mark.long
def test_neither_seat_has_a_large_advantage_between_sensible_bots():
    wins = figures(last_states("duel", 150, ["sensible"] * 2))
    assert 2 / 3 < wins["wins_seat_1"] / wins["wins_seat_2"] < 3 / 2


def test_solo_1_can_be_scored_well_and_badly():
    good, bad = (figures(last_states("solo-1", 9, [bot])) for bot in ("sensible", "random"))
    assert good["score_median"] > 2 * bad["score_median"]


@pytest.mark.parametrize(("variant", "bot"), [("solo-1.5", "random"), ("solo-2", "sensible")])
def test_the_other_solo_games_can_be_won_and_lost(variant, bot):
    assert 0 < figures(last_states(variant, 20, [bot]))["share_won"] < 1


def test_unfinished_games_have_no_figures():
    assert figures([start("duel", "secret")]) == {}


@pytest.mark.parametrize("variant", ["dark-master", "solo-1", "solo-1.5", "solo-2", "teams"])
def test_a_stored_game_opens_and_plays_to_the_end(variant):
    state = RUNE.read_state((STORED / f"v1_{variant}.json").read_bytes(), 1)
    assert RUNE.invariants(state) == []
    *_, last = play(state, Random(0), ["sensible"] * 4)
    assert last.is_over


def test_invariants_name_what_is_impossible():
    assert RUNE.invariants(replace(Scene().state, deck=())) == ["cards_lost_or_copied"]
    shared = Scene().table(masters=[(1, (0, 0)), (2, (0, 1))]).state
    assert RUNE.invariants(shared) == ["too_many_pieces", "two_masters_in_an_area"]
    assert "card_hidden" in RUNE.invariants(Scene().table(card("RG/GB/BB")).state)
