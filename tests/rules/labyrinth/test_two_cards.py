"""Rule 12's rulings: the draw of two cards, and missions that are done together."""

import pytest

from rules.labyrinth import commands as c
from rules.labyrinth.state import Deck, Verdict
from rules.protocol import WALL
from tests.rules.labyrinth.scenes import BASICS, last_call, only
from tests.rules.labyrinth.test_missions import UNFINISHED, choosing, held

RANKED = Deck(1, ("far", "near", "best"), ("hard", "fit"), ranks=(2, 1, 0, 1, 0))


def with_deck(deck, **details):
    table = last_call(2, **details)
    table.do(c.EndMoves((deck,)))
    return table


def turn(table, seat, *decks):
    table.do(c.TurnCards(seat, decks))
    return table.view(seat).own.turned_cards


def partners(table):
    return [table.view(mage.seat).own.partners for mage in table.state.mages]


def test_the_two_best_cards_are_turned_over_and_either_can_be_picked():
    table = with_deck(RANKED)
    assert table.refusal(c.PickMission(1, "best")) == "not_now"
    assert turn(table, 1) == ("best", "near")
    assert table.refusal(c.TurnCards(1)) == table.refusal(c.PickMission(1, "far")) == "not_now"
    table.do(c.PickMission(1, "near"))
    assert (held(table)[0], table.mage(1).turned_cards) == ("near", ())


def test_the_second_card_has_its_own_order():
    deck = Deck(1, RANKED.basic, ranks=(2, 1, 0), second_ranks=(0, 2, 1))
    assert turn(with_deck(deck), 1) == ("best", "far")


@pytest.mark.parametrize("command", [c.DrawMission(1), c.DrawForAll()])
@pytest.mark.parametrize("is_turned", [False, True])
def test_dealing_takes_the_better_fitting_card(command, is_turned):
    table = with_deck(RANKED)
    if is_turned:
        turn(table, 1)
    table.do(command)
    assert held(table)[0] == "best"


def test_the_best_fitting_special_mission_is_offered():
    assert with_deck(RANKED, mages={1: {"special_cards": 1}}).mage(1).special_offers == ("fit",)


def test_a_deck_that_has_changed_comes_with_the_draw():
    table = with_deck(RANKED)
    assert table.refusal(c.TurnCards(1, (Deck(1, ()),))) == "no_mission_left"
    assert turn(table, 1, Deck(1, ("new",))) == ("new",)


def test_the_cards_do_not_depend_on_who_turned_theirs_first():
    early, late = choosing(), choosing()
    turn(late, 2)
    assert turn(early, 1) == turn(late, 1)


def test_only_the_mage_and_the_host_know_of_the_cards():
    table = choosing()
    before = [table.view(viewer) for viewer in (2, WALL)]
    (event,) = table.do(c.TurnCards(1))
    assert [table.view(viewer) for viewer in (2, WALL)] == before
    assert not event.is_visible_to(2)


def test_three_who_pick_at_once_cannot_all_get_one_mission():
    table = choosing(basic=BASICS[:3])
    hands = [turn(table, seat) for seat in (1, 2)]
    hands.append(turn(table, 3))
    assert all(sum(card in hand for hand in hands) <= 2 for card in BASICS[:3])


def test_a_card_that_is_not_picked_goes_back_for_the_others():
    table = choosing(basic=["a", "b"])
    turn(table, 1)
    turn(table, 2)
    assert table.kinds(3) == []
    table.do(c.PickMission(1, "a"))
    assert turn(table, 3) == ("b",)
    table.do(c.PickMission(3, "b"))
    assert held(table) == ["a", None, "b"]


def test_an_unfinished_mission_can_be_kept_after_a_look_at_the_cards():
    table = choosing(mages={1: {"mission": UNFINISHED}})
    turn(table, 1)
    table.do(c.KeepMission(1))
    assert (held(table)[0], table.mage(1).turned_cards) == ("old", ())


@pytest.mark.parametrize("command", [c.CloseTurn(), c.PauseMage(1)])
def test_cards_do_not_stay_face_up(command):
    table = choosing()
    turn(table, 1)
    table.do(command)
    assert table.mage(1).turned_cards == ()


def test_one_command_gives_the_whole_group_a_mission():
    table = choosing()
    turn(table, 1)
    table.do(c.AssignTogether((3, 1, 2), "trip"))
    assert (held(table), partners(table)) == (["trip"] * 3, [(2, 3), (1, 3), (1, 2)])
    assert not only(table.options("mission"), c.SeatCommand)
    assert table.refusal(c.AssignTogether((1, 2, 3), "trip")) == "no_change"


@pytest.mark.parametrize(
    ("seats", "code"), [((1, 1), "too_few_together"), ((1, 9), "no_such_mage")]
)
def test_a_company_is_two_or_more_mages_in_the_game(seats, code):
    assert choosing().refusal(c.AssignTogether(seats, "trip")) == code


@pytest.mark.parametrize("command", [c.WithdrawMage(2), c.AssignMission(2, "other")])
def test_a_partner_who_leaves_or_swaps_can_be_replaced(command):
    table = choosing()
    table.do(c.AssignTogether((1, 2), "trip"))
    table.do(command)
    assert (held(table)[0], partners(table)[0]) == ("trip", ())
    mission = table.mage(1).mission
    table.do(c.AssignTogether((1, 3), "trip"))
    assert (table.mage(1).mission, partners(table)) == (mission, [(3,), (), (1,)])


def test_each_partner_has_their_own_verdict_and_cannot_tell_the_other_s():
    table = choosing(2)
    table.do(c.AssignTogether((1, 2), "trip"))
    table.next_turn(1, 2)
    table.do(c.Judge({1: Verdict.NOT_DONE, 2: Verdict.DONE}))
    assert (held(table), partners(table)[0]) == (["trip", None], (2,))
    for command in (c.Deal(), c.EndMoves(), c.CloseTurn()):
        table.do(command)
    assert partners(table)[0] == ()
