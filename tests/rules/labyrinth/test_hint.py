"""Rule 27: what a hint does to the board."""

from random import Random

import pytest

from rules.labyrinth import events as e
from rules.labyrinth import hint
from rules.labyrinth.draft import Draft
from rules.labyrinth.invariants import invariants
from rules.labyrinth.routes import Survey
from rules.labyrinth.setup import new_game
from rules.labyrinth.simulation import play
from rules.labyrinth.state import Phase
from tests.rules.labyrinth.scenes import only, scene

ALL_BUT_AIR = ["G1", "O2", "R6", "B7", "E12"]


def hinted(state):
    game = Draft(state)
    hint.give(game)
    return game


def last_altar(paths):
    """Only N11 is face down, and the mages' own tiles are the only ones near it."""
    return scene(dungeon=True, found=ALL_BUT_AIR, paths=paths).state


def test_a_corridor_leads_half_of_the_way_and_belongs_to_the_path_that_it_extends():
    game = hinted(last_altar({1: "I5", 2: "I9"}))
    (laid,) = only(game.events, e.CorridorsLaid)
    assert laid.fields == ("J9", "K9", "L9")
    assert {game.state.board.tile_at[field].path for field in laid.fields} == {2}
    assert game.state.board.face_down == ("N11",)


def test_all_paths_become_one_team():
    game = hinted(last_altar({1: "I5", 2: "I9"}))
    assert only(game.events, e.TeamJoined) == [e.TeamJoined((1, 2))]


def test_the_last_tile_before_an_altar_is_left_to_the_players():
    state = hinted(last_altar({1: "N9"})).state
    assert "N10" not in state.board.tile_at
    assert not hint.would_help(state)


def test_with_no_path_yet_only_the_empty_altars_go():
    game = hinted(scene(dungeon=True).state)
    assert game.events == [e.EmptyAltarsRemoved(("B7", "E12"))]


@pytest.mark.parametrize("players", [2, 5, 8])
def test_however_many_hints_come_no_altar_is_turned_and_no_route_is_lost(players):
    states = play(new_game(players, "hints"), Random(0))
    between = [each for each in states if each.board.dungeon and each.turn.phase is Phase.BETWEEN]
    assert between
    for before in between:
        after = before
        while hint.would_help(after):
            after = hinted(after).state
            assert invariants(after) == []
        turned = [
            {tile.field for tile in each.board.tiles if tile.altar} for each in (before, after)
        ]
        assert turned[0] == turned[1]
        for mage in before.active:
            assert Survey.of(before).is_stranded(mage.seat) or not Survey.of(after).is_stranded(
                mage.seat
            )
