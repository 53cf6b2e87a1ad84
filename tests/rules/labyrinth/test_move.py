import pytest

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.board import CHAMBER
from rules.labyrinth.pieces import Item, Threat
from rules.labyrinth.state import Phase
from rules.protocol import HOST
from tests.rules.labyrinth.scenes import (
    CHEST,
    KNIGHT,
    ROAD,
    SKULL,
    STRAIGHT,
    last_call,
    only,
    scene,
)

DEAD_END = {1: "D1:NE", 2: "E1:NS"}


def test_rule_10_moves_go_round_by_seat_and_skip_empty_stacks():
    table = scene(4, stacks={2: [], 3: [ROAD], 4: [ROAD] * 2})
    movers = []
    while table.mover:
        movers.append(table.mover)
        table.lay()
    assert movers == [1, 3, 4, 1, 4, 1]


def test_rule_10_only_the_mover_or_the_host_lays_the_tile():
    table = scene()
    assert table.refusal(c.Lay(2, "O12", "NESW")) == "not_your_move"
    assert table.refusal(c.Lay(1, "D1", "NESW"), actor=2) == "not_your_mage"
    assert table.refusal(c.Lay(9, "D1", "NESW"), actor=HOST) == "no_such_mage"
    assert only(table.do(c.Lay(1, "D1", "NESW"), actor=HOST), e.TileLaid)


def test_rule_10_a_threat_is_settled_with_the_team_as_it_was_before_the_tile():
    table = scene(top=SKULL, threat=Threat.TERROR, paths={1: "D1", 2: "F1"})
    events = table.lay("E1")
    assert [type(each) for each in events[1:]] == [e.ThreatDrawn, e.StackTileLost, e.TeamJoined]
    assert table.tiles == [1, 3, 3]


def test_rule_10_a_tile_that_does_not_survive_joins_nothing_and_arrives_nowhere():
    table = scene(top=SKULL, threat=Threat.QUICKSAND, paths={1: "I4", 2: "H5"})
    table.lay("I5")
    assert (table.board.teams, table.board.arrived) == ((), ())


def test_rule_10_a_chest_is_opened_after_the_join_that_it_makes():
    table = scene(top=CHEST, paths={1: "D1", 2: "F1"}, cards={1: Item.EYE, 2: Item.RING})
    assert only(table.lay("E1"), e.ItemDrawn) == [
        e.ItemDrawn(1, Item.EYE),
        e.ItemDrawn(2, Item.RING),
    ]


def test_rule_10_items_come_after_the_tile_and_before_the_next_mage():
    table = scene(items={1: [Item.ELIXIR]})
    assert table.refusal(c.UseElixir(1, 1)) == "not_now"
    table.lay()
    assert table.kinds(1) == ["items"]
    table.do(c.EndMove(1))
    assert table.mover == 2


@pytest.mark.parametrize(("top", "mover"), [(ROAD, 2), (CHEST, 1)])
def test_a_move_can_end_with_its_tile_unless_that_brings_a_card(top, mover):
    table = scene(top=top, items={1: [Item.ELIXIR]}, cards={1: Item.BALL})
    table.lay(end_move=True)
    assert table.mover == mover


@pytest.mark.parametrize("command", [c.EndMove(1), c.Discard(1), c.Bank(1)])
def test_rule_10_a_mage_outside_the_chamber_cannot_pass(command):
    assert scene().refusal(command) == "not_now"


def test_rule_10_a_tile_with_no_legal_place_is_discarded():
    table = scene(paths=DEAD_END)
    assert table.options("no_place") == [c.Discard(1)]
    table.do(c.Discard(1))
    assert (table.tiles, table.mover) == ([2, 3, 3], 2)


@pytest.mark.parametrize(
    ("item", "use", "fields"),
    [(Item.GAUNTLET, c.UseGauntlet(1, "E1"), {"E1"}), (Item.RING, c.UseRing(1, "E1"), {"E2"})],
)
def test_rule_10_the_gauntlet_or_ring_may_be_used_before_discarding(item, use, fields):
    table = scene(paths=DEAD_END, items={1: [item]})
    table.do(use)
    assert table.open_fields == fields


def test_rule_10_the_eye_may_be_used_before_discarding():
    assert scene(paths=DEAD_END, items={1: [Item.EYE]}).kinds(1) == ["no_place", "eye"]


def test_rule_11_the_last_call_comes_when_the_stacks_are_empty():
    table = scene(2, stacks={1: [ROAD], 2: []})
    assert table.lay()[-1] == e.LastCallBegan()
    assert table.options("last_call") == [c.EndMoves()]


def test_rule_11_play_goes_on_when_an_item_yields_a_tile_at_the_last_call():
    table = last_call(items={2: [Item.BALL]}, mages={2: {"has_played": True}})
    table.do(c.UseBall(2, 3))
    assert (table.phase, table.mover) == (Phase.MOVES, 3)
    table.lay()
    assert table.phase is Phase.LAST_CALL


def test_rule_18_an_arrived_mage_banks_a_tile_unseen_as_one_mana():
    table = scene(top=SKULL, arrived=(1,), mana=4)
    assert (table.options("bank_or_build"), table.in_hand) == ([c.Bank(1), c.Build(1)], None)
    assert table.do(c.Bank(1)) == (e.TileBanked(1),)
    assert (table.state.mana, table.tiles) == (5, [2, 3, 3])


def test_rule_18_a_tile_that_has_been_seen_cannot_be_banked():
    table = scene(arrived=(1,))
    table.do(c.Build(1))
    assert table.refusal(c.Bank(1)) == "not_now"


def test_rule_18_an_arrived_mage_is_still_dealt_tiles_and_mana_adds_up_over_turns():
    table = scene(arrived=(1,), stacks={1: [ROAD]})
    table.do(c.Bank(1))
    table.next_turn(1)
    table.do(c.Deal())
    table.do(c.Bank(1))
    assert (table.state.mana, table.tiles[0]) == (2, 2)


def test_rule_18_a_helper_builds_outward_on_any_path_or_on_an_empty_start():
    table = scene(arrived=(1,), paths={1: "D1:NS", 2: "O12:NS"})
    table.do(c.Build(1))
    around_the_chamber = {"I5", "J5", "H6", "K6", "H7", "K7", "I8", "J8"}
    assert table.open_fields == around_the_chamber | {"D2", "O11", "O1"}


@pytest.mark.parametrize(("field", "path"), [("O11", 2), ("O1", 3), ("I5", CHAMBER)])
def test_rule_18_a_helpers_tile_belongs_to_what_it_extends_and_makes_no_team(field, path):
    table = scene(top=STRAIGHT, arrived=(1,), paths={2: "O12:NS"})
    table.do(c.Build(1))
    table.lay(field, "NS")
    assert table.board.tile_at[field].path == path
    assert (table.board.teams, table.marker(1)) == ((), None)


@pytest.mark.parametrize("top", [SKULL, CHEST, KNIGHT])
def test_rule_18_a_helpers_symbol_affects_the_helper_alone_and_mana_is_safe(top):
    table = scene(
        top=top,
        team=(1, 3),
        arrived=(1,),
        paths={2: "O12"},
        mana=2,
        threat=Threat.TERROR,
        cards={1: Item.EYE},
    )
    table.do(c.Build(1))
    events = table.lay("O11")
    assert {each.seat for each in events} == {1}
    assert only(events, e.StackTileLost | e.ItemDrawn | e.SpecialDrawn)
    assert table.state.mana == 2
