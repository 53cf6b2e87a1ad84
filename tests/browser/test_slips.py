"""A slip of the hand changes nothing, and a screen that has caught up says only what is true."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.reports import actions as reports
from rules.labyrinth import commands
from rules.labyrinth.state import Phase
from tests.browser.room import (
    LAPTOP,
    button,
    catch_up,
    choose_good_place,
    expect_status,
    follow,
    go_live,
    is_command,
    press,
    stop_clock,
    unfold,
)

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_the_second_click_does_not_press_what_the_first_has_brought(room, by):
    room.world.close_first_meeting()
    host = room.open(room.world.as_host(), LAPTOP | {"has_touch": True})
    host.clock.install()
    go_live(host, room.group_path())
    box = button(host, "Begin the meeting").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    click = host.mouse.click if by == "mouse" else host.touchscreen.tap
    host.evaluate("addEventListener('submit', () => window.sent = (window.sent ?? 0) + 1)")
    stop_clock(host)
    host.evaluate("dispatchEvent(new Event('online'))")

    with host.expect_response("**/command/"):
        click(*spot)
    host.clock.run_for(350)
    expect(button(host, "Confirm attendance")).to_be_visible()
    assert host.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button').id", spot)
    click(*spot)
    assert host.evaluate("sent") == 1

    host.clock.resume()
    button(host, "Confirm attendance").press("Enter")
    expect(button(host, "Accept all")).to_be_visible()


def test_a_verdict_follows_the_desk_until_the_host_has_chosen(room):
    world = room.world
    world.close_first_meeting()
    world.act(commands.BeginTurn())
    world.act(commands.TakeAttendance((1, 2, 3)))
    assert world.state.turn.phase is Phase.REPORTS
    reports.confirm(world.assignment(1), world.desk, with_help=False)
    host, desk = room.host(), room.open(world.as_desk())
    ticked = host.locator("#verdict-1 input:checked")
    expect(ticked).to_have_value("done")
    desk.goto(reverse("mission_code", args=[world.assignment(1).code]))
    follow(button(desk, "That was a slip: take it back"))
    expect(ticked).to_have_value("not_done")
    desk.get_by_label("The visitor needed help").check()
    follow(button(desk, "Done"))
    expect(ticked).to_have_value("done_with_help")
    follow(button(desk, "That was a slip: take it back"))
    expect(ticked).to_have_value("not_done")

    host.locator("#verdict-1 input[value=excused]").check()
    follow(button(desk, "Done"))
    expect(host.locator("#verdict-1")).not_to_contain_class("unsure")
    expect(ticked).to_have_value("excused")


def test_the_doubt_about_a_move_goes_once_the_screen_shows_it(room, relay):
    room.begin_moves()
    ania = room.phone(1, through=relay)
    choose_good_place(ania)
    relay.silence_websockets()
    relay.loses_answers = True
    button(ania, "Lay the tile").click()
    expect(ania.locator("#refusal")).to_contain_text("may not have been sent")
    relay.mend()
    expect_status(ania, "Bartek is moving.")
    expect(ania.locator("#refusal")).to_be_hidden(timeout=2000)


def test_the_doubt_about_a_move_stays_while_it_is_still_to_be_made(room):
    room.begin_moves()
    ania, bartek = room.phone(1), room.phone(2)
    choose_good_place(ania)
    ania.route("**/command/", lambda route: route.abort())
    button(ania, "Lay the tile").click()
    expect(ania.locator("#refusal")).to_contain_text("may not have been sent")
    catch_up(ania, press(button(bartek, "I need help")))
    expect(ania.locator("#refusal")).to_be_visible()


def test_withdrawing_a_player_asks_first(room):
    room.begin_moves()
    host = room.host()
    sent = []
    host.on("request", lambda request: is_command(request) and sent.append(request.url))
    asked = []
    host.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    button(unfold(host.locator("#row-3 details")), "Withdraw from the game").click()
    assert asked[0].startswith(f"{room.world.players[2].name}: This player will leave")
    press(host.locator("#pause"))
    assert [url.split("/")[-2] for url in sent] == ["pause"]
