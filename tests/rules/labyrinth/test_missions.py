import pytest

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.state import Deck, Mission, Verdict
from tests.rules.labyrinth.scenes import BASICS, SPECIALS, dealt, decks, last_call, only

UNFINISHED = Mission("old", special=False, serial=1)


def choosing(players=3, basic=BASICS, special=SPECIALS, **details):
    table = last_call(players, **details)
    table.do(c.EndMoves(decks(basic, special)))
    return table


def held(table):
    return [mage.mission and mage.mission.id for mage in table.state.mages]


def test_rule_12_each_present_mage_draws_one_basic_mission():
    table = choosing(absent=(3,))
    table.do(c.DrawMission(1))
    assert table.refusal(c.DrawMission(1)) == "not_now"
    table.do(c.DrawForAll())
    assert [mission in BASICS for mission in held(table)] == [True, True, False]


def test_rule_12_a_mage_draws_from_the_deck_that_suits_them():
    table = last_call(2)
    table.do(c.EndMoves((Deck(2, ("ours",)), Deck(1, ("theirs",)))))
    table.do(c.DrawForAll())
    assert held(table) == ["theirs", "ours"]


def test_rule_12_nobody_draws_a_mission_that_they_have_completed():
    table = dealt(Verdict.DONE, Verdict.DONE)
    table.do(c.EndMoves(decks(["basic-1", "basic-2"])))
    table.do(c.DrawForAll())
    assert held(table) == ["basic-2", "basic-1"]


def test_rule_12_at_most_two_hold_the_same_mission_and_then_the_host_chooses():
    table = choosing(basic=["only"])
    table.do(c.DrawForAll())
    assert (held(table), table.kinds(3)) == (["only", "only", None], [])
    table.do(c.AssignMission(3, "only"))
    assert held(table) == ["only"] * 3


def test_rule_12_an_absent_mages_mission_counts_as_held():
    table = choosing(basic=["old"], absent=(3,), mages={3: {"mission": UNFINISHED}})
    table.do(c.DrawForAll())
    assert held(table) == ["old", None, "old"]


def test_rule_12_a_special_card_is_read_by_its_mage_and_may_be_taken():
    table = choosing(special=["quest"], mages={1: {"special_cards": 1}})
    assert [table.view(seat).own.special_offers for seat in (1, 2)] == [("quest",), ()]
    table.do(c.DrawForAll())
    table.do(c.TakeSpecial(1, "quest"))
    assert table.mage(1).mission == Mission("quest", special=True, serial=1)


def test_rule_12_a_special_card_may_be_declined_for_a_basic_mission():
    table = choosing(mages={1: {"special_cards": 1}})
    table.do(c.DrawMission(1))
    assert (held(table)[0] in BASICS, table.view(1).own.special_offers) == (True, ())


def test_rule_12_a_mage_with_several_specials_picks_one():
    table = choosing(mages={1: {"special_cards": 2}})
    first, second = only(table.options("mission", viewer=1), c.TakeSpecial)
    table.do(second)
    assert first != second
    assert table.refusal(first) == "not_now"


def test_rule_12_a_special_is_held_by_one_mage_and_never_by_one_who_has_completed_it():
    mages = {
        1: {"special_cards": 3, "completed": ("done",)},
        2: {"special_cards": 3},
        3: {"mission": Mission("taken", special=True, serial=1)},
    }
    table = choosing(special=["done", "taken", "free"], mages=mages)
    assert [mage.special_offers for mage in table.state.mages] == [("free",), ("done",), ()]


def test_rule_12_a_special_card_lasts_for_one_turn():
    table = choosing(mages={1: {"special_cards": 1}})
    table.next_turn(1)
    assert (table.mage(1).special_cards, table.mage(1).special_offers) == (0, ())


@pytest.mark.parametrize(
    ("choice", "event"),
    [
        (c.KeepMission(1), e.MissionTaken(1, "old", kept=True)),
        (c.DrawMission(1), e.MissionTaken(1, "new")),
    ],
)
def test_rule_12_an_unfinished_mission_may_be_kept_or_swapped(choice, event):
    table = choosing(basic=["old", "new"], mages={1: {"mission": UNFINISHED}})
    assert (table.do(choice), held(table)[0]) == ((event,), event.mission)


def test_rule_12_a_mage_who_left_early_still_gets_a_mission():
    table = choosing()
    table.do(c.LeaveEarly(2))
    table.do(c.DrawForAll())
    assert held(table)[1] in BASICS


@pytest.mark.parametrize("mission", ["", "x" * 65, "\0", "\ud800"], ids=ascii)
def test_a_mission_id_that_could_not_be_stored_is_refused(mission):
    table = last_call()
    assert table.refusal(c.AssignMission(1, mission)) == "no_such_mission"
    assert table.refusal(c.EndMoves(decks([mission]))) == "no_such_mission"
