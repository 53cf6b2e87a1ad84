import pytest

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.advice import consequences, ranked_placements
from rules.labyrinth.pieces import Item, Kind, Shape, Threat, Tile
from tests.rules.labyrinth.scenes import CORNER, SKULL, STRAIGHT, scene

# Mage 2's only open end is E2, which mage 1 can also reach.
ONE_WAY_OUT = {1: "D1:NS D2:NE G5", 2: "F1:NS F2:NW"}
# Mage 1's only open end is C1, where a straight tile could only run into the wall on B1.
BLIND_ALLEY = {1: "D1:NW", 2: "B1:NS"}
DEAD_END = {1: "D1:NE", 2: "E1:NS"}
# Of the fields beside the Dungeon's centre, only K7 is left.
ONE_START_LEFT = {3: "I5 J5 H6 K6 H7 I8 J8"}


def test_rule_3_the_first_tile_goes_on_the_start_in_any_rotation():
    table = scene(top=CORNER, safe_paths=False)
    assert table.places == {("D1", openings) for openings in ("NE", "ES", "SW", "NW")}


def test_rule_3_later_tiles_turn_an_opening_to_an_open_end():
    table = scene(top=CORNER, paths={1: "D1:NS"})
    assert table.places == {("D2", "NE"), ("D2", "NW")}


def test_rule_3_an_opening_against_a_wall_is_a_dead_end():
    table = scene(paths={1: "D1:NS", 2: "E2:NS"})
    table.lay("D2")
    assert table.board.teams == ()


def test_rule_3_a_path_is_every_tile_of_its_mage_connected_or_not():
    assert scene(paths={1: "D1:NS G3:EW"}).open_fields == {"D2", "F3", "H3"}


def test_rule_3_a_mage_with_no_tile_left_lays_on_their_start_again():
    table = scene(paths={1: "D1:NS"})
    table.do(c.RemoveTile("D1"))
    assert table.open_fields == {"D1"}


def test_rule_3_a_mage_with_no_tile_chooses_between_their_start_and_the_teams_ends():
    assert scene(paths={2: "O12:NS"}, team=(1, 2)).open_fields == {"D1", "O11"}


@pytest.mark.parametrize("absent", [(), (3,)])
def test_rule_3_an_active_mages_start_is_reserved(absent):
    table = scene(paths={1: "N1:EW"}, absent=absent)
    assert table.refusal(c.Lay(1, "O1", "NESW")) == "reserved_start"


def test_rule_3_a_paused_mages_start_is_not_reserved():
    table = scene(paths={1: "N1:EW"})
    table.do(c.PauseMage(3))
    assert "O1" in table.open_fields


@pytest.mark.parametrize(("absent", "free"), [((), False), ((3,), True)])
def test_rule_3_in_the_dungeon_a_start_is_reserved_only_for_a_present_mage(absent, free):
    table = scene(dungeon=True, paths={1: "L6:EW"}, absent=absent)
    assert ("K6" in table.open_fields) == free


@pytest.mark.parametrize(
    ("field", "openings", "code"),
    [
        ("S1", "NS", "no_such_field"),
        ("D2", "NE", "wrong_shape"),
        ("D2", "SN", "wrong_shape"),
        ("D1", "NS", "field_taken"),
        ("I6", "NS", "field_taken"),
        ("D2", "EW", "not_connected"),
        ("G7", "NS", "not_connected"),
    ],
)
def test_rule_3_a_refused_placement_says_why(field, openings, code):
    table = scene(top=STRAIGHT, paths={1: "D1:NS"})
    assert table.refusal(c.Lay(1, field, openings)) == code


@pytest.mark.parametrize("absent", [(), (2,)])
def test_rule_4_no_tile_may_take_away_another_active_mages_last_route(absent):
    table = scene(top=CORNER, paths=ONE_WAY_OUT, absent=absent)
    assert table.refusal(c.Lay(1, "E2", "SW")) == "blocks_route"


def test_rule_4_no_tile_may_take_away_its_own_mages_last_route():
    assert scene(top=CORNER, paths={1: "D1:NE"}).places == {("E1", "SW")}


def test_rule_4_a_mage_who_no_longer_plays_needs_no_route():
    table = scene(top=CORNER, paths=ONE_WAY_OUT)
    table.do(c.WithdrawMage(2))
    assert ("E2", "SW") in table.places


def test_rule_4_safe_paths_can_be_turned_off():
    assert ("E2", "SW") in scene(top=CORNER, paths=ONE_WAY_OUT, safe_paths=False).places


def test_rule_4_safe_paths_always_apply_in_the_dungeon_whose_centre_is_no_route():
    table = scene(top=CORNER, dungeon=True, paths={1: "I5:ES"}, safe_paths=False)
    assert table.refusal(c.Lay(1, "J5", "SW")) == "blocks_route"


def test_rule_4_no_tile_may_cut_off_a_face_down_altar():
    table = scene(top=STRAIGHT, dungeon=True, paths={1: "H2:EW F1:NS H1:NS"})
    assert table.refusal(c.Lay(1, "G2", "EW")) == "blocks_route"


def test_rule_4_a_route_never_crosses_another_mages_reserved_start():
    table = scene(top=CORNER, paths={1: "N2:NE", 2: "O2:NS"})
    assert table.refusal(c.Lay(1, "N1", "ES")) == "blocks_route"


def test_rule_4_a_route_that_is_already_lost_forbids_nothing():
    table = scene(top=CORNER, paths={1: "G3:NS", 2: "E1:NS", 3: "D1:NE"})
    assert len(table.places) == 4


def test_rule_4_a_first_tile_on_the_teams_dead_end_may_not_cost_the_route_from_the_start():
    table = scene(paths={2: "A12:NS", 3: "A10:EW B11:NS"}, team=(1, 2))
    assert table.refusal(c.Lay(1, "A11", "NESW")) == "blocks_route"


def test_rule_4_starting_elsewhere_in_the_dungeon_frees_ones_own_start_for_others():
    table = scene(dungeon=True, paths={3: "J5 H6 K6 H7 I8 J8"}, absent=(2,))
    assert table.open_fields == {"I5", "K7"}


def test_rule_4_the_dungeon_keeps_a_field_beside_the_centre_for_a_mage_who_has_not_started():
    table = scene(dungeon=True, paths={1: "I5 J5 H6 K6 H7 I8 J8 L7"}, absent=(2, 3))
    assert table.refusal(c.Lay(1, "K7", "NESW")) == "blocks_route"


def test_rule_4_a_tile_that_safety_alone_refuses_becomes_a_crossing_with_its_symbol():
    table = scene(top=Tile(Kind.ITEM, Shape.STRAIGHT), paths=BLIND_ALLEY)
    assert table.in_hand == Tile(Kind.ITEM, Shape.CROSSING)
    assert table.places == {("C1", "NESW")}


def test_rule_4_the_table_is_told_when_a_tile_becomes_a_crossing():
    table = scene(top=STRAIGHT, paths={1: "D1:NW"})
    assert table.do(c.PutTile("B1", "NS", 2))[-1] == e.TileWidened(1)


def test_rule_4_the_host_is_offered_a_free_gauntlet_for_a_mage_with_no_open_end():
    table = scene(paths=DEAD_END)
    assert table.options("rescue") == [c.FreeGauntlet(1, "D1"), c.FreeGauntlet(1, "E1")]
    assert table.refusal(c.FreeGauntlet(1, "E1"), actor=1) == "host_only"
    table.do(c.FreeGauntlet(1, "E1"))
    assert (table.open_fields, table.options("rescue")) == ({"E1"}, [])


def test_rule_4_the_free_gauntlet_reaches_a_wall_that_stands_around_empty_fields():
    table = scene(paths={1: "A1:NE", 2: "B2:EW C2:EW D1:NS"})
    assert c.FreeGauntlet(1, "D1") in table.options("rescue")


def test_rule_4_the_host_can_help_two_mages_who_need_the_same_last_start():
    table = scene(dungeon=True, paths=ONE_START_LEFT)
    assert table.options("no_place") == [c.Discard(1)]
    table.do(c.FreeGauntlet(1, "I5"))
    assert "I5" in table.open_fields


def test_rule_5_a_marker_stands_on_the_start_and_then_on_the_last_tile():
    table = scene(paths={2: "O12 O11 N11"})
    assert [table.marker(1), table.marker(2)] == ["D1", "N11"]
    table.do(c.RemoveTile("N11"))
    assert table.marker(2) == "O11"


def test_rule_5_a_tile_belongs_to_the_mage_who_laid_it_even_at_a_team_mates_end():
    table = scene(paths={1: "D1", 2: "O12"}, team=(1, 2))
    table.lay("O11")
    assert (table.board.tile_at["O11"].path, table.marker(1)) == (1, "O11")


@pytest.mark.parametrize(("top", "marker"), [(STRAIGHT, "D2"), (SKULL, "E1")])
def test_rule_5_a_marker_stays_where_the_ring_took_it_until_a_new_tile_stays_down(top, marker):
    table = scene(
        paths={1: "D1:NS", 2: "E1:NS"},
        top=top,
        threat=Threat.QUICKSAND,
        mages={1: {"ring_field": "E1"}},
    )
    table.lay("D2")
    assert table.marker(1) == marker


def test_rule_5_a_marker_goes_back_when_the_tile_that_the_ring_led_to_is_removed():
    table = scene(paths={1: "D1:NS", 2: "E2:EW"}, top=STRAIGHT, items={1: [Item.RING]})
    table.lay("D2")
    table.do(c.UseRing(1, "E2"))
    table.do(c.RemoveTile("E2"))
    assert table.marker(1) == "D2"


def test_the_best_hint_is_the_tile_that_reaches_the_chamber_and_says_so():
    view = scene(paths={1: "I4"}, team=(1, 2)).view(1)
    best = ranked_placements(view)[0]
    assert (best.field, consequences(view, best).arrivals) == ("I5", (1, 2))
