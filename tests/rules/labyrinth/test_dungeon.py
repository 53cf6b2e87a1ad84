from collections import Counter
from itertools import combinations

import pytest

from rules.chance import Chance
from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.dungeon import hide_altars
from rules.labyrinth.pieces import Altar, Threat
from rules.labyrinth.setup import standard_kit
from rules.labyrinth.state import Ending
from tests.rules.labyrinth.scenes import SKULL, STRAIGHT, only, scene

ROWS = standard_kit().dungeon
SIGNS = {(x, y): sign for y, row in enumerate(ROWS) for x, sign in enumerate(row)}
CENTRE = [at for at, sign in SIGNS.items() if sign == "C"]


def steps(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


@pytest.mark.parametrize("secrets", [200, pytest.param(5000, marks=pytest.mark.long)])
def test_rule_22_six_altars_lie_apart_from_the_centre_and_from_each_other(secrets):
    free = {at for at, sign in SIGNS.items() if sign not in "#C"}
    for secret in map(str, range(secrets)):
        altars = hide_altars(ROWS, Chance(secret))
        assert sorted(altars.values()) == ["air", "earth", "empty", "empty", "fire", "water"]
        sites = [(ord(field[0]) - ord("A"), int(field[1:]) - 1) for field in altars]
        assert len({x for x, _ in sites}) == len({y for _, y in sites}) == 6
        assert all(steps(*pair) >= 5 for pair in combinations(sites, 2))
        for x, y in sites:
            assert (x, y) in free
            assert all(steps((x, y), at) >= 5 for at in CENTRE)
            assert len(free & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}) >= 3


def test_rule_22_an_altars_place_says_nothing_of_what_it_holds():
    layouts = [hide_altars(ROWS, Chance(str(secret))) for secret in range(300)]
    empty = Counter(
        place
        for layout in layouts
        for place, altar in enumerate(layout.values())
        if altar is Altar.EMPTY
    )
    assert all(70 < empty[place] < 130 for place in range(6))
    assert len({tuple(layout) for layout in layouts}) > 290


def test_rule_23_a_tile_with_an_opening_toward_an_altar_turns_it_over():
    table = scene(dungeon=True, top=STRAIGHT, paths={1: "G3:NS"})
    assert e.AltarTurned("G1", Altar.WATER) in table.lay("G2", "NS")
    assert "G1" not in table.board.face_down


def test_rule_23_a_tile_with_its_wall_to_an_altar_leaves_it_face_down():
    table = scene(dungeon=True, top=STRAIGHT, paths={1: "H2:EW I2:EW"})
    assert not only(table.lay("G2", "EW"), e.AltarTurned)


def test_rule_23_a_tile_lost_to_its_threat_turns_no_altar():
    table = scene(dungeon=True, top=SKULL, threat=Threat.QUICKSAND, paths={1: "G3:NS"})
    assert not only(table.lay("G2"), e.AltarTurned)


def test_rule_23_a_turned_altar_is_a_crossing_of_that_path():
    table = scene(dungeon=True, top=STRAIGHT, paths={1: "G3:NS"}, absent=(2, 3))
    table.lay("G2", "NS")
    assert table.open_fields == {"F1", "H1", "G4"}


@pytest.mark.parametrize(
    ("found", "ending"),
    [(["O2", "R6", "N11"], Ending.WON), (["O2", "R6", "B7", "E12"], None)],
)
def test_rule_23_the_fourth_crystal_wins_and_empty_altars_do_not_count(found, ending):
    table = scene(dungeon=True, found=found, paths={1: "G3:NS"})
    table.lay("G2")
    assert table.state.ending is ending


def test_rule_23_nothing_but_the_story_follows_the_win():
    table = scene(dungeon=True, found=["O2", "R6", "N11"], paths={1: "G3:NS"})
    table.lay("G2")
    assert (table.kinds(), table.kinds(2)) == (["story"], [])
    assert table.refusal(c.Lay(2, "J8", "NESW")) == table.refusal(c.AddMage()) == "game_over"
