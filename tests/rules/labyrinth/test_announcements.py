"""Rules 27 and 28: changes announced a meeting ahead, and the short campaign."""

from random import Random

import pytest

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.grid import fields_in, steps_between
from rules.labyrinth.pieces import CRYSTALS
from rules.labyrinth.setup import new_game
from rules.labyrinth.simulation import play
from rules.labyrinth.sizes import SHORT, with_labyrinth
from rules.labyrinth.state import Announcement, Change, Ending, Pay, StoryPart, Verdict
from rules.protocol import WALL
from tests.rules.labyrinth.scenes import Table, last_call, meeting, only, scene

MORE = Change(basic=7, special=9)
HINT = Change(hint=True)


def begin_next_turn(table):
    table.do(c.EndMoves())
    table.do(c.CloseTurn())
    return table.do(c.BeginTurn())


def play_a_meeting(table):
    table.do(c.TakeAttendance((1,)))
    table.do(c.Deal())
    return begin_next_turn(table)


def test_a_change_holds_only_after_a_whole_meeting_at_which_all_can_see_it():
    table = scene()
    assert table.do(c.AnnounceChange(MORE)) == (e.ChangeAnnounced(3, MORE),)
    begin_next_turn(table)
    assert table.state.settings.pay == Pay()
    assert table.view(WALL).announcements == (Announcement(3, MORE),)
    assert play_a_meeting(table) == (e.TurnBegan(3), e.ChangeBegan(MORE))
    assert table.state.settings.pay == Pay(basic=7, special=9)
    assert table.view(WALL).announcements == ()


def test_todays_deal_is_untouched():
    table = meeting(2)
    table.do(c.AnnounceChange(MORE))
    table.do(c.Judge({1: Verdict.DONE, 2: Verdict.DONE}))
    table.do(c.Deal())
    assert table.tiles == [5, 5]


def test_a_change_announced_before_the_first_meeting_holds_at_the_second():
    table = Table(new_game(2, "secret"))
    table.do(c.AnnounceChange(Change(book_price=1)))
    table.do(c.BeginTurn())
    assert table.view().book_price == 6
    play_a_meeting(table)
    assert table.view().book_price == 2


def test_a_withdrawn_change_never_holds():
    table = scene()
    table.do(c.AnnounceChange(MORE))
    begin_next_turn(table)
    assert table.do(c.WithdrawChange(3)) == (e.ChangeWithdrawn(3),)
    play_a_meeting(table)
    assert table.state.settings.pay == Pay()


def test_a_second_change_replaces_one_for_the_same_meeting_and_follows_an_earlier_one():
    table = scene()
    table.do(c.AnnounceChange(Change(basic=6)))
    table.do(c.AnnounceChange(MORE))
    begin_next_turn(table)
    assert table.refusal(c.AnnounceChange(MORE)) == "no_change"
    table.do(c.AnnounceChange(Change(basic=5)))
    assert table.state.announcements == (Announcement(3, MORE), Announcement(4, Change(basic=5)))


@pytest.mark.parametrize(
    ("change", "dungeon", "code"),
    [
        (Change(), False, "no_change"),
        (Change(basic=5), False, "no_change"),
        (Change(basic=0), False, "amount_out_of_range"),
        (Change(book_price=13), False, "amount_out_of_range"),
        (HINT, False, "not_now"),
        (Change(book_price=1), True, "not_now"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(change, dungeon, code):
    assert scene(dungeon=dungeon).refusal(c.AnnounceChange(change)) == code


def test_only_the_host_announces():
    assert scene().refusal(c.AnnounceChange(MORE), 1) == "host_only"


def test_the_hint_takes_away_the_empty_altars_that_are_still_face_down():
    table = scene(dungeon=True, found=["B7"])
    table.do(c.AnnounceChange(HINT))
    begin_next_turn(table)
    assert "E12" in table.board.face_down
    assert table.refusal(c.AnnounceChange(HINT)) == "not_now"
    assert only(play_a_meeting(table), e.EmptyAltarsRemoved) == [e.EmptyAltarsRemoved(("E12",))]
    assert table.board.face_down == ("G1", "O2", "R6", "N11")
    assert "B7" in table.board.tile_at


def test_there_is_no_hint_that_would_change_nothing():
    table = scene(
        dungeon=True, found=["G1", "O2", "R6", "B7", "E12"], paths={1: "N9"}, team=(1, -1)
    )
    assert table.refusal(c.AnnounceChange(HINT)) == "not_now"


@pytest.mark.parametrize(
    ("change", "left"),
    [(Change(book_price=1), []), (Change(basic=6, book_price=1), [Change(basic=6)])],
)
def test_opening_the_book_drops_a_new_price(change, left):
    table = last_call(arrived=(1, 2, 3), mana=9)
    table.do(c.AnnounceChange(change))
    table.do(c.OpenBook())
    assert [each.change for each in table.state.announcements] == left


def test_every_start_of_a_short_campaign_is_six_tiles_from_the_chamber():
    state = with_labyrinth(new_game(8, "secret"), SHORT)
    chamber = list(fields_in(state.board.chamber))
    assert {min(steps_between(m.start, field) for field in chamber) for m in state.mages} == {6}


def test_a_short_campaign_is_won_on_four_altars_with_the_whole_story():
    states = list(play(with_labyrinth(new_game(3, "short"), SHORT), Random(1)))
    last = states[-1]
    assert last.ending is Ending.WON
    assert sorted(last.altars.values()) == sorted(CRYSTALS)
    assert len(last.story.read) == 7
    after_one_round = next(state for state in states if len(state.board.tiles) == 3)
    assert StoryPart.THREE not in (*after_one_round.story.due, *after_one_round.story.read)
