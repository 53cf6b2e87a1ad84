import pytest

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.pieces import Item
from rules.labyrinth.state import Ending, Mission, Phase
from rules.protocol import WALL
from tests.rules.labyrinth.scenes import ROAD, last_call, scene

EVERYONE = (1, 2, 3)


def opened(**details):
    table = scene(arrived=EVERYONE, **details)
    table.do(c.OpenBook())
    return table


@pytest.mark.parametrize("absent", [(), (3,)])
def test_rule_19_the_book_waits_for_every_active_mage(absent):
    table = scene(arrived=(1, 2), absent=absent, mana=50)
    assert table.refusal(c.OpenBook()) == "not_now"
    table.do(c.PauseMage(3))
    assert table.options("book") == [c.OpenBook()]


@pytest.mark.parametrize(("mana", "opens"), [(14, False), (15, True)])
def test_rule_19_the_book_costs_three_mana_a_mage_so_fifteen_for_five(mana, opens):
    assert ("book" in last_call(5, arrived=range(1, 6), mana=mana).kinds()) == opens


@pytest.mark.parametrize(("mana", "opens"), [(1, False), (2, True)])
def test_rule_19_unplayed_tiles_count_toward_the_price(mana, opens):
    table = scene(arrived=EVERYONE, stacks={2: [ROAD]}, absent=(3,), mana=mana)
    assert ("book" in table.kinds()) == opens


def test_rule_19_only_the_host_opens_the_book():
    assert scene(arrived=EVERYONE).refusal(c.OpenBook(), actor=1) == "host_only"


def test_a_group_can_set_the_books_price():
    assert "book" in last_call(arrived=EVERYONE, mana=3, book_price=1).kinds()


def test_rule_20_players_see_the_dungeon_once_the_book_opens():
    assert not scene(arrived=EVERYONE).view(WALL).board.dungeon
    assert len(opened().view(WALL).board.face_down) == 6


@pytest.mark.parametrize(
    ("mana", "tiles"), [(0, [0, 0, 0]), (1, [1, 0, 0]), (8, [3, 3, 2]), (40, [7, 7, 7])]
)
def test_rule_21_what_is_left_after_the_price_is_dealt_back_by_seat_up_to_seven(mana, tiles):
    table = opened(mana=mana)
    assert (table.tiles, table.state.mana) == (tiles, 0)


def test_rule_21_an_absent_mages_stack_becomes_mana_and_they_are_dealt_none():
    assert opened(absent=(2,), mana=4).tiles == [2, 0, 2]


def test_rule_21_the_board_and_teams_are_cleared_and_the_turn_goes_on():
    table = opened(paths={1: "I5", 2: "I4"}, mana=3)
    assert (table.board.tiles, table.board.teams, table.board.arrived) == ((), (), ())
    assert (table.state.turn.number, table.phase, table.mover) == (1, Phase.MOVES, 1)


def test_rule_21_and_rule_15_items_and_missions_stay():
    mission = Mission("held", special=False, serial=1)
    mage = opened(items={2: [Item.RING]}, mages={2: {"mission": mission}}).mage(2)
    assert (mage.items, mage.mission) == ((Item.RING,), mission)


def test_rule_21_a_mage_starts_on_any_free_field_beside_the_centre():
    table = opened(mana=3)
    assert [table.marker(seat) for seat in EVERYONE] == ["I5", "J8", "K6"]
    assert table.open_fields == {"I5", "J5", "H6", "H7", "K7", "I8"}


def test_rule_21_an_absent_mage_whose_start_is_taken_gets_another():
    table = scene(dungeon=True, absent=(2,))
    table.lay("J8")
    assert table.marker(2) == "I5"


def test_rule_21_nobody_passes_in_the_dungeon():
    table = opened(mana=3)
    assert [table.refusal(each) for each in (c.Bank(1), c.OpenBook())] == ["not_now"] * 2


def test_a_practice_game_is_won_at_the_book_and_never_shows_the_dungeon():
    table = scene(arrived=EVERYONE, practice=True)
    assert table.do(c.OpenBook()) == (e.BookOpened(), e.GameEnded(Ending.WON))
    assert (table.board.dungeon, table.kinds()) == (False, [])
