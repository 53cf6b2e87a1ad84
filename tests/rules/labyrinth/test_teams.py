import pytest

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.board import CHAMBER
from rules.labyrinth.pieces import Item, Threat
from tests.rules.labyrinth.scenes import CHEST, KNIGHT, SKULL, STRAIGHT, only, scene


def test_rule_13_paths_whose_openings_meet_are_joined():
    table = scene(paths={1: "D1", 2: "F1"})
    assert e.TeamJoined((1, 2)) in table.lay("E1")


def test_rule_13_tiles_side_by_side_with_a_wall_between_are_not_joined():
    table = scene(top=STRAIGHT, paths={1: "D1", 2: "E2"})
    table.lay("D2", "NS")
    assert table.board.teams == ()


def test_rule_13_joining_one_member_joins_the_whole_team():
    table = scene(paths={1: "D1", 2: "F1"}, team=(2, 3))
    assert e.TeamJoined((1, 2, 3)) in table.lay("E1")


def test_rule_13_a_team_outlasts_the_tile_that_joined_it_and_builds_at_cut_off_ends():
    table = scene(paths={1: "D1:NE E1:EW", 2: "F1:SW"})
    table.do(c.RemoveTile("E1"))
    table.next_turn(1)
    table.do(c.Deal())
    assert table.board.teams == ((1, 2),)
    assert "F2" in table.open_fields


@pytest.mark.parametrize("dungeon", [False, True])
def test_rule_13_the_centre_joins_nobody(dungeon):
    table = scene(dungeon=dungeon, paths={1: "I4", 2: "J8"})
    table.lay("I5")
    assert table.board.teams == ()


def test_rule_14_a_threat_hits_every_present_member_with_one_card():
    table = scene(4, top=SKULL, threat=Threat.TERROR, team=(1, 2, 3), absent=(3,))
    assert len(only(table.lay(), e.ThreatDrawn)) == 1
    assert table.tiles == [1, 2, 3, 3]


def test_rule_14_gentle_threats_hit_only_the_mage_who_laid_them():
    table = scene(top=SKULL, threat=Threat.TERROR, team=(1, 2), gentle_threats=True)
    table.lay()
    assert table.tiles == [1, 3, 3]


def test_rule_14_a_chest_gives_every_present_member_a_card():
    table = scene(4, top=CHEST, team=(1, 2, 3), absent=(3,), cards={1: Item.EYE, 2: Item.RING})
    table.lay()
    assert [mage.items for mage in table.state.mages] == [(Item.EYE,), (Item.RING,), (), ()]


def test_rule_14_a_knight_gives_one_card_which_may_be_handed_to_a_member():
    table = scene(top=KNIGHT, team=(1, 2))
    assert only(table.lay(), e.SpecialDrawn) == [e.SpecialDrawn(1)]
    assert table.options("items") == [c.EndMove(1), c.GiveSpecial(1, 2)]
    table.do(c.GiveSpecial(1, 2))
    assert [mage.special_cards for mage in table.state.mages] == [0, 1, 0]


def test_rule_14_items_are_given_only_within_a_team():
    table = scene(4, team=(1, 2, 4), absent=(4,), items={1: [Item.SHIELD]})
    table.lay()
    assert only(table.options("items"), c.GiveItem) == [c.GiveItem(1, Item.SHIELD, 2)]
    table.do(c.GiveItem(1, Item.SHIELD, 2))
    assert (table.mage(1).items, table.mage(2).items) == ((), (Item.SHIELD,))


def test_rule_17_a_path_that_opens_onto_the_chamber_brings_its_whole_team_in():
    table = scene(paths={1: "I4"}, team=(1, 2), absent=(2,))
    assert e.MagesArrived((1, 2)) in table.lay("I5")


def test_rule_17_a_tile_that_turns_its_wall_to_the_chamber_does_not_arrive():
    table = scene(top=STRAIGHT, paths={1: "H5"})
    table.lay("I5", "EW")
    assert table.board.arrived == ()


def test_rule_17_meeting_a_path_that_has_arrived_brings_a_mage_in():
    table = scene(paths={1: "I3", 2: "I5"})
    assert table.lay("I4")[1:] == (e.TeamJoined((1, 2)), e.MagesArrived((1,)))


def test_rule_17_meeting_a_tile_built_outward_brings_a_mage_in_with_no_team():
    table = scene(paths={1: "I3", CHAMBER: "I5"})
    assert table.lay("I4")[1:] == (e.MagesArrived((1,)),)


def test_rule_17_a_helper_who_builds_out_to_a_path_brings_it_in():
    table = scene(arrived=(1,), paths={2: "I4"})
    table.do(c.Build(1))
    assert table.lay("I5")[1:] == (e.MagesArrived((2,)),)
