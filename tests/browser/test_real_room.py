"""People come and go, and the host slips: none of it stalls a meeting."""

import pytest
from playwright.sync_api import expect

from campaigns.meetings.models import Attendance
from rules.labyrinth.state import Ending, Phase, Standing
from tests.browser.room import (
    button,
    expect_connection,
    expect_status,
    follow,
    for_player,
    lay_good_tile,
    link,
    press,
    unfold,
)

pytestmark = pytest.mark.browser


def more(host):
    return unfold(host.locator("#more"))


def test_a_latecomer_a_break_an_early_leaver_and_an_early_close(room):
    world = room.world
    room.begin_moves(absent=[3])
    host, bartek = room.host(), room.phone(2)
    expect(host.locator("#step-moves")).to_contain_text("6 moves left")

    for_player(host, 3, "Has just arrived")
    expect(host.locator("#step-moves")).to_contain_text("9 moves left")

    for_player(host, 2, "Give a break")
    expect_status(bartek, "You have a break.")
    press(button(bartek, "I am ready to play again"))
    expect(host.locator("#row-2")).not_to_contain_text("on a break")

    for_player(host, 1, "Leaves early")
    expect_status(bartek, "It is your move.")

    press(button(more(host), "End the moves now, and keep the tiles"))
    expect_status(bartek, "Choose your mission.")
    assert [len(mage.stack) for mage in world.state.mages] == [3, 3, 3]
    attendance = Attendance.objects.order_by("enrolment").values_list("late", "left_early")
    assert list(attendance) == [(False, True), (False, False), (True, False)]


@pytest.mark.long
def test_a_newcomer_joins_and_others_pause_and_withdraw(room):
    room.begin_moves()
    host, bartek = room.host(), room.phone(2)
    follow(link(more(host), "Add a newcomer"))
    host.locator("[name=names]").fill("Darek")
    follow(button(host, "Add the players"))
    expect(bartek.locator("#happened")).to_contain_text("Darek")

    host = room.host()
    expect(host.locator("#row-4")).to_contain_text("3 tiles")
    host.once("dialog", lambda question: question.accept())
    for_player(host, 2, "Pause for a long absence")
    expect_status(bartek, "Your mage is resting.")
    host.once("dialog", lambda question: question.accept())
    for_player(host, 3, "Withdraw from the game")
    expect(host.locator("#row-3")).to_have_count(0)
    for_player(host, 2, "Return to the game")
    expect(bartek.locator("#status")).not_to_contain_text("resting")
    standings = [mage.standing for mage in room.world.state.mages]
    assert standings == [Standing.ACTIVE, Standing.ACTIVE, Standing.WITHDRAWN, Standing.ACTIVE]


def test_undo_names_the_step_and_a_pause_stops_every_screen(room):
    room.begin_moves()
    host, ania = room.host(), room.phone(1)
    place = lay_good_tile(ania)
    expect(host.locator("#undo")).to_contain_text(f"Ania lays a tile on {place[0]}.")

    press(host.locator("#undo"))
    expect_status(ania, "It is your move.")
    assert room.tiles == []

    press(host.locator("#pause"))
    expect_status(ania, "The game is paused.")
    expect(button(ania, "Lay the tile")).to_have_count(0)
    press(button(host, "Resume"))
    expect_status(ania, "It is your move.")

    press(host.locator("#redo"))
    expect_status(ania, "Bartek is moving.")
    assert room.tiles == [place]


def test_the_host_sees_whose_phone_is_connected(room):
    room.begin_moves()
    host = room.host()
    connected = host.locator("[id^=row-]", has=host.get_by_text("phone", exact=True))
    expect(connected).to_have_count(0)
    bartek = room.phone(2)
    expect(connected).to_have_id("row-2")
    bartek.close()
    expect(connected).to_have_count(0)


@pytest.mark.long
def test_the_last_meeting_can_be_reopened(room):
    room.world.close_first_meeting()
    host, ania = room.host(), room.phone(1)
    press(button(host, "Reopen the last meeting"))
    expect(host.locator("#step-missions")).to_be_visible()
    expect_status(ania, "You have your mission.")
    assert room.world.state.turn.phase is Phase.MISSIONS


@pytest.mark.long
def test_a_correction_reaches_the_phone_and_its_reason_only_the_chronicle(room):
    room.begin_moves()
    host, bartek = room.host(), room.phone(2)
    follow(link(more(host), "Make a correction"))
    follow(link(host, "Give or take an item"))
    host.locator("[name=seat]").select_option(label="Bartek")
    host.locator("[name=item]").select_option("shield")
    host.get_by_label("Reason").fill("Left out last week")
    follow(button(host, "Save"))

    expect(bartek.locator("#own")).to_contain_text("Spirit Shield")
    assert "Left out last week" not in bartek.content()
    host.goto(room.group_path("chronicle") + "?step=9999")
    expect(host.locator("#step-text")).to_contain_text("Left out last week")


@pytest.mark.long
def test_a_campaign_finishes_today_and_the_next_is_one_click_away(room):
    world = room.world
    world.close_first_meeting()
    first = world.table
    host, ania = room.host(), room.phone(1)
    follow(link(more(host), "Finish the campaign today"))
    follow(button(host, "Finish today"))
    expect_connection(host, "live")
    assert world.state.ending is Ending.FINISHED_EARLY

    press(button(host, "Show it on every screen"))
    expect_status(ania, "The host is reading the story.")
    while world.state.story.due:
        press(button(host, "I have read it"))
    follow(link(ania, "See your certificate"))
    expect(ania.locator(".certificate")).to_contain_text("Ania")

    follow(link(ania, "Back"))
    follow(link(ania, "Board"))
    expect_connection(ania, "live")
    host.once("dialog", lambda question: question.accept())
    follow(button(host, "Next campaign, same group"))
    expect(host.locator("#step-between")).to_contain_text("Ready for the first meeting")
    follow(link(ania, "Go to the new game"))
    expect(ania.locator("#finale")).to_have_count(0)
    assert world.table != first
