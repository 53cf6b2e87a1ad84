from collections import Counter

import pytest

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.draft import Draft
from rules.labyrinth.inventory import draw_item
from rules.labyrinth.pieces import Item, Kind, Threat
from tests.rules.labyrinth.scenes import (
    CHEST,
    FOUR_ITEMS,
    FULL_BAG,
    ROAD,
    SKULL,
    STRAIGHT,
    last_call,
    only,
    scene,
)

PLAYED = {1: {"has_played": True}}


def holding(*items, **details):
    """The last call, and mage 1 has played a tile this turn."""
    return last_call(items={1: items}, mages=PLAYED, **details)


def test_the_eight_items_are_equally_likely():
    game = Draft(scene().state)
    for _ in range(1600):
        draw_item(game, 1)
    drawn = Counter(event.item for event in game.events)
    assert len(drawn) == 8
    assert all(150 < count < 250 for count in drawn.values())


@pytest.mark.parametrize(
    ("held", "card", "reason"),
    [([Item.RING], Item.RING, "duplicate"), (FOUR_ITEMS, Item.BALL, "full")],
)
def test_rule_15_a_card_that_cannot_be_held_goes_back_and_the_log_says_why(held, card, reason):
    table = scene(top=CHEST, items={1: held}, cards={1: card})
    assert e.ItemReturned(1, card, reason) in table.lay()
    assert table.mage(1).items == tuple(held)


def test_rule_15_an_item_cannot_be_given_to_a_mage_who_cannot_hold_it():
    items = {1: [Item.SHIELD], 2: [Item.SHIELD], 3: FOUR_ITEMS}
    assert last_call(team=(1, 2, 3), items=items).kinds(1) == []


def test_rule_15_items_last_between_turns():
    table = scene(items={1: FOUR_ITEMS})
    table.next_turn(1)
    assert table.mage(1).items == FOUR_ITEMS


def test_rule_16_a_kept_item_waits_until_its_owner_has_played_a_tile_this_turn():
    assert last_call(items={1: [Item.ELIXIR]}).refusal(c.UseElixir(1, 1)) == "not_now"


def test_rule_16_an_item_drawn_last_turn_waits_again():
    table = scene(top=CHEST, cards={1: Item.ELIXIR})
    table.lay()
    table.next_turn(1)
    assert (table.mage(1).has_played, table.mage(1).fresh_items) == (False, ())


@pytest.mark.parametrize(
    ("details", "play"),
    [
        ({}, c.Lay(1, "D1", "NESW")),
        ({"arrived": (1,)}, c.Bank(1)),
        ({"paths": {1: "D1:NE", 2: "E1:NS"}}, c.Discard(1)),
    ],
)
def test_rule_16_laying_banking_or_discarding_frees_an_item_and_using_spends_it(details, play):
    table = scene(items={1: [Item.ELIXIR]}, **details)
    table.do(play)
    table.do(c.UseElixir(1, 1))
    assert table.mage(1).items == ()
    assert table.refusal(c.UseElixir(1, 1)) == "item_not_held"


def test_rule_16_an_item_drawn_this_turn_needs_no_tile():
    table = scene(
        2, stacks={1: [CHEST], 2: []}, team=(1, 2), cards={1: Item.POTION, 2: Item.ELIXIR}
    )
    table.lay()
    assert c.UseElixir(2, 2) in table.options("last_call_items", viewer=2)


def test_rule_16_items_are_not_used_or_given_in_another_mages_move():
    table = scene(team=(1, 2), items={2: [Item.ELIXIR]}, mages={2: {"has_played": True}})
    assert table.kinds(2) == []


@pytest.mark.parametrize(("item", "use"), [(Item.ELIXIR, c.UseElixir), (Item.BALL, c.UseBall)])
@pytest.mark.parametrize(("size", "spent"), [(6, True), (7, False), (8, False)])
def test_rule_16_an_item_cannot_add_to_seven_tiles_and_is_not_spent_trying(item, use, size, spent):
    table = scene(items={1: [item]}, stacks={3: [ROAD] * size})
    table.lay()
    events = table.do(use(1, 3))
    assert (table.tiles[2], item in table.mage(1).items) == (size + spent, not spent)
    assert (e.StackWasFull(1, item, 3) in events) != spent


def test_rule_16_deals_and_carry_overs_ignore_the_cap():
    table = scene(stacks={2: [ROAD] * 7})
    table.next_turn(1, 2)
    table.do(c.Deal())
    assert table.tiles[1] == 10


def test_the_gauntlet_removes_a_tile_on_or_beside_its_owners_path():
    table = holding(Item.GAUNTLET, paths={1: "D1:NS D2:NS", 2: "E2:NS E3:NS"})
    assert table.fields(c.UseGauntlet, "last_call_items") == {"D1", "D2", "E2"}
    table.do(c.UseGauntlet(1, "E2"))
    assert set(table.board.tile_at) == {"D1", "D2", "E3"}


def test_an_arrived_mages_gauntlet_reaches_any_path_and_teams_and_arrivals_stand():
    table = holding(Item.GAUNTLET, paths={1: "I4", 2: "I5", 3: "O1"})
    assert table.fields(c.UseGauntlet, "last_call_items") == {"I4", "I5", "O1"}
    table.do(c.UseGauntlet(1, "I5"))
    assert (table.board.teams, table.board.arrived) == (((1, 2),), (1, 2))


def test_the_gauntlet_removes_neither_rock_nor_altars():
    table = holding(Item.GAUNTLET, dungeon=True, found=["G1"], paths={1: "F1"})
    assert table.fields(c.UseGauntlet, "last_call_items") == {"F1"}


def test_the_ring_steps_through_a_wall_from_the_marker_and_joins_that_path():
    table = holding(Item.RING, paths={1: "D1:NS D2:NS", 2: "E1:NS E2:NS"})
    assert table.fields(c.UseRing, "last_call_items") == {"E2"}
    assert e.TeamJoined((1, 2)) in table.do(c.UseRing(1, "E2"))
    assert table.marker(1) == "E2"


def test_the_ring_leads_into_the_chamber():
    table = holding(Item.RING, paths={1: "I5:EW"}, team=(1, 2))
    assert e.MagesArrived((1, 2)) in table.do(c.UseRing(1, "I6"))


def test_the_ring_triggers_no_symbol():
    table = holding(Item.RING, paths={1: "D1:NS"})
    table.do(c.PutTile("E1", "NS", 2, Kind.THREAT))
    assert table.do(c.UseRing(1, "E1")) == (e.ItemUsed(1, Item.RING), e.TeamJoined((1, 2)))


@pytest.mark.parametrize("tile", ["G2:EW", "I5:EW"])
def test_the_ring_leads_to_no_face_down_altar_and_not_into_the_dungeons_centre(tile):
    assert holding(Item.RING, dungeon=True, paths={1: tile}).kinds(1) == []


@pytest.mark.parametrize("holder", [1, 2])
def test_the_eye_swaps_the_tile_in_hand_and_the_old_one_goes_in_after_the_draw(holder):
    table = scene(top=SKULL, team=(1, 2), items={holder: [Item.EYE]}, pool={Kind.ITEM: 1})
    table.do(c.UseEye(holder))
    assert (table.mover, table.in_hand.kind, table.mage(holder).items) == (1, Kind.ITEM, ())
    assert +Counter(table.state.turn.pool) == {Kind.THREAT: 1}


def test_the_tile_that_the_eye_brings_must_be_played():
    table = scene(team=(1, 2), items={1: [Item.EYE], 2: [Item.EYE]})
    table.do(c.UseEye(1))
    assert table.refusal(c.UseEye(2)) == "not_now"


def test_the_eye_comes_too_late_once_the_tile_is_laid():
    table = scene(top=SKULL, threat=Threat.SPHINX, items={1: [Item.EYE]})
    table.lay()
    assert table.refusal(c.UseEye(1)) == "not_now"


def test_the_eye_of_a_stranger_or_an_absent_team_mate_does_not_work():
    table = scene(top=STRAIGHT, team=(1, 3), absent=(3,), items={2: [Item.EYE], 3: [Item.EYE]})
    assert table.options("eye") == []


def test_the_potion_works_at_once_takes_no_slot_and_ends_with_the_turn():
    table = scene(top=CHEST, items={1: FOUR_ITEMS}, cards={1: Item.POTION})
    table.lay()
    assert (table.mage(1).immune, table.mage(1).items) == (True, FOUR_ITEMS)
    table.next_turn(1)
    assert not table.mage(1).immune


def test_the_elixir_gives_its_owner_or_any_present_mage_a_tile_from_the_pool():
    table = holding(Item.ELIXIR, absent=(3,), pool={Kind.SPECIAL: 1})
    assert table.options("last_call_items") == [c.UseElixir(1, 1), c.UseElixir(1, 2)]
    table.do(c.UseElixir(1, 2))
    assert (table.mover, table.in_hand.kind) == (2, Kind.SPECIAL)
    assert not any(table.state.turn.pool.values())


def test_the_elixirs_tile_is_not_played_in_this_move():
    table = scene(stacks={1: [ROAD]}, items={1: [Item.ELIXIR]})
    table.lay()
    table.do(c.UseElixir(1, 1))
    assert (table.mover, table.tiles[0]) == (2, 1)


def test_the_ball_is_for_another_present_mage_and_cannot_be_given():
    table = holding(Item.BALL, team=(1, 2), absent=(3,))
    assert table.options("last_call_items") == [c.UseBall(1, 2)]


@pytest.mark.parametrize(("held", "card"), [(FOUR_ITEMS, Item.BAG), (FULL_BAG[:-1], Item.BALL)])
def test_the_bag_takes_no_slot_and_carries_six_items(held, card):
    table = scene(top=CHEST, items={1: held}, cards={1: card})
    table.lay()
    assert table.mage(1).items == (*held, card)


def test_whoever_gives_the_bag_away_chooses_what_to_drop_down_to_four():
    table = holding(*FULL_BAG, team=(1, 2))
    table.do(c.GiveItem(1, Item.BAG, 2))
    assert table.kinds(1) == ["drop"]
    table.do(c.DropItem(1, Item.BALL))
    table.do(c.DropItem(1, Item.SHIELD))
    assert (table.mage(1).items, table.options("drop")) == (FOUR_ITEMS, [])


def test_whoever_loses_the_bag_to_the_kobold_drops_items_before_the_move_goes_on():
    # Wherever in the hand the Kobold reaches, one of these orders puts the Bag there.
    for place in range(6):
        held = [*FOUR_ITEMS, Item.BALL]
        held.insert(place, Item.BAG)
        table = scene(top=SKULL, threat=Threat.KOBOLD, team=(1, 2), items={2: held})
        if only(table.lay(), e.ItemLost) == [e.ItemLost(2, Item.BAG)]:
            break
    assert table.kinds(2) == ["drop"]
    table.do(c.DropItem(2, Item.BALL))
    assert (table.mage(2).items, table.kinds(2)) == (FOUR_ITEMS, ["lay", "eye"])
