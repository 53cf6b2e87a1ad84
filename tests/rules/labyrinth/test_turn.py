import pytest

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.pieces import Item, Kind, Threat
from rules.labyrinth.setup import new_game
from rules.labyrinth.state import Pay, Phase, Settings, Terms, Verdict
from tests.rules.labyrinth.scenes import (
    CHEST,
    SKULL,
    Table,
    dealt,
    decks,
    meeting,
    only,
    scene,
)

DONE, NOT_DONE = Verdict.DONE, Verdict.NOT_DONE


def begun(players=3):
    table = Table(new_game(players, "secret"))
    table.do(c.BeginTurn())
    return table


def test_rule_6_an_absent_mage_gets_no_tiles_and_no_new_mission():
    table = dealt(DONE, None, DONE)
    held = table.mage(2).mission
    assert table.tiles == [5, 0, 5]
    table.do(c.EndMoves(decks()))
    table.do(c.DrawForAll())
    assert (table.kinds(2), table.mage(2).mission) == ([], held)


@pytest.mark.parametrize("top", [SKULL, CHEST])
def test_rule_6_no_card_touches_an_absent_mage(top):
    table = scene(top=top, team=(1, 2), absent=(2,), threat=Threat.TERROR, cards={2: Item.RING})
    before = table.mage(2)
    table.lay()
    assert table.mage(2) == before


def test_rule_6_a_mission_waits_for_an_absent_mage_and_pays_once():
    table = dealt(DONE, None)
    table.next_turn(1)
    table.do(c.Deal())
    table.next_turn(2)
    table.do(c.Judge({2: DONE}))
    table.do(c.Deal())
    assert (table.tiles[1], table.mage(2).mission) == (5, None)


@pytest.mark.parametrize(("present", "code"), [((), "nobody_present"), ((1, 4), "no_such_mage")])
def test_rule_6_attendance_names_at_least_one_mage_of_the_game(present, code):
    assert begun().refusal(c.TakeAttendance(present)) == code


def test_rule_7_turn_0_has_no_reports_and_everyone_gets_three_tiles():
    table = begun()
    table.do(c.TakeAttendance((1, 2, 3)))
    assert table.view().host.pool == {Kind.ROAD: 5, Kind.SPECIAL: 1, Kind.THREAT: 2, Kind.ITEM: 1}
    table.do(c.Deal())
    assert (table.state.turn.number, table.tiles) == (0, [3, 3, 3])


def test_rule_7_a_mission_assigned_before_turn_0_waits_for_turn_1():
    table = begun(2)
    table.do(c.AssignMission(1, "early"))
    table.do(c.AssignMission(2, "early"))
    table.do(c.TakeAttendance((1,)))
    table.do(c.Deal())
    table.do(c.ArriveLate(2))
    assert table.tiles == [3, 3]
    table.next_turn(1, 2)
    assert only(table.do(c.Judge({1: DONE, 2: DONE})), e.Judged)


@pytest.mark.parametrize(
    ("verdict", "basic", "special"),
    [(DONE, 5, 7), (Verdict.DONE_WITH_HELP, 5, 7), (NOT_DONE, 1, 1), (Verdict.EXCUSED, 1, 1)],
)
def test_rule_7_a_verdict_pays_and_is_recorded_as_given(verdict, basic, special):
    table = dealt(verdict, verdict, specials=(2,))
    assert table.tiles == [basic, special]
    assert table.view(1).own.verdict is verdict
    assert (table.mage(1).mission is None) == (basic == 5)


def test_rule_7_a_mage_who_holds_no_mission_gets_three_tiles():
    table = scene(2, stacks={2: []})
    table.next_turn(2)
    table.do(c.Deal())
    assert table.tiles[1] == 3


@pytest.mark.parametrize("seats", [(1,), (1, 2, 3), (1, 9)])
def test_rule_7_the_host_judges_exactly_those_who_came(seats):
    table = meeting(3, present=(1, 2))
    assert table.refusal(c.Judge(dict.fromkeys(seats, DONE))) == "verdicts_incomplete"


def test_rule_7_a_player_cannot_judge():
    assert meeting(2).refusal(c.Judge({1: DONE, 2: DONE}), actor=1) == "host_only"


def test_a_minimum_deal_raises_only_the_pay_below_it():
    assert dealt(NOT_DONE, DONE, minimum_deal=3).tiles == [3, 5]


def test_a_group_can_set_its_own_pay():
    assert dealt(NOT_DONE, DONE, pay=Pay(basic=4, not_done=2)).tiles == [2, 4]


def test_a_mages_own_pay_comes_before_the_groups():
    table = meeting(2)
    table.do(c.ChangeTerms(1, Terms(pay=Pay(not_done=4))))
    table.do(c.Judge({1: NOT_DONE, 2: NOT_DONE}))
    table.do(c.Deal())
    assert table.tiles == [4, 1]


def test_pay_follows_the_settings_until_the_deal_and_not_after():
    table = meeting(2)
    table.do(c.Judge({1: NOT_DONE, 2: DONE}))
    table.do(c.ChangeSettings(Settings(minimum_deal=2)))
    table.do(c.Deal())
    table.do(c.ChangeSettings(Settings(minimum_deal=6)))
    assert table.tiles == [2, 5]


def test_a_turn_goes_through_its_phases_in_order():
    table = meeting(2)
    phases = [table.phase]
    verdicts = c.Judge({1: DONE, 2: DONE})
    for command in (verdicts, c.Deal(), c.EndMoves(), c.CloseTurn(), c.BeginTurn()):
        table.do(command)
        assert table.refusal(command) == "not_now"
        phases.append(table.phase)
    assert phases == ["reports", "deal", "moves", "missions", "between", Phase.ATTENDANCE]
    assert table.state.turn.number == 2
