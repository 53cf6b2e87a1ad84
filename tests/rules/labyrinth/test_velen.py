"""Rule 27: what Velen's help does to the board."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.forecast.distance import to_the_chamber
from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth import velen
from rules.labyrinth.draft import Draft
from rules.labyrinth.invariants import invariants
from rules.labyrinth.routes import Survey
from rules.labyrinth.setup import new_game
from rules.labyrinth.simulation import play
from rules.labyrinth.sizes import labyrinths, with_labyrinth
from rules.labyrinth.state import Change, Phase
from tests.rules.labyrinth.scenes import last_call, only, scene

ALL_BUT_AIR = ["G1", "O2", "R6", "B7", "E12"]


def hinted(state, gap=None):
    game = Draft(state)
    velen.show_way(game, gap)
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
    assert not velen.would_help(state, None)


def test_with_no_path_yet_only_the_empty_altars_go():
    game = hinted(scene(dungeon=True).state)
    assert game.events == [e.EmptyAltarsRemoved(("B7", "E12"))]


@pytest.mark.parametrize("players", [2, 5, 8])
@pytest.mark.parametrize("gap", [None, 1])
def test_however_many_hints_come_no_altar_is_turned_and_no_route_is_lost(players, gap):
    states = play(new_game(players, "hints"), Random(0))
    between = [each for each in states if each.board.dungeon and each.turn.phase is Phase.BETWEEN]
    assert between
    for before in between:
        after = before
        while (helped := hinted(after, gap).state) != after:
            after = helped
            assert invariants(after) == []
        turned = [
            {tile.field for tile in each.board.tiles if tile.altar} for each in (before, after)
        ]
        assert turned[0] == turned[1]
        for mage in before.active:
            assert Survey.of(before).is_stranded(mage.seat) or not Survey.of(after).is_stranded(
                mage.seat
            )


def test_corridors_stop_the_announced_number_of_tiles_short():
    (laid,) = only(hinted(last_altar({1: "I9"}), gap=2).events, e.CorridorsLaid)
    assert laid.fields == ("J9", "K9", "L9", "M9")


def test_help_can_be_announced_before_anyone_has_set_out_in_the_dungeon():
    state = hinted(scene(dungeon=True).state).state
    assert velen.would_help(state, 1)


@pytest.mark.parametrize("size", labyrinths())
def test_in_the_labyrinth_one_team_is_left_with_the_last_tile_to_lay(size):
    state = hinted(with_labyrinth(new_game(8, "secret"), size), gap=1).state
    assert (to_the_chamber(state), state.board.arrived) == ([1], ())
    assert invariants(state) == []


def test_help_for_the_labyrinth_is_dropped_when_the_book_opens():
    table = last_call(paths={1: "D1"}, mana=9)
    table.do(c.AnnounceChange(Change(way=2)))
    table.state = replace(table.state, board=replace(table.board, arrived=(1, 2, 3)))
    table.do(c.OpenBook())
    assert table.state.announcements == ()


@pytest.mark.parametrize(
    ("change", "dungeon", "code"),
    [(Change(way=1), True, "not_now"), (Change(way=0), False, "amount_out_of_range")],
)
def test_help_that_does_not_suit_the_stage_is_refused(change, dungeon, code):
    assert scene(dungeon=dungeon).refusal(c.AnnounceChange(change)) == code
