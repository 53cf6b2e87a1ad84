"""Pages in a Chromium that has lost what the oldest browsers lack, and in one older still."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.older import age_scripts, age_styles
from tests.browser.room import LAPTOP, PHONE, button, chosen_place, go_live, send

pytestmark = [pytest.mark.browser, pytest.mark.long]
TOO_OLD = "delete window.WritableStream"


@pytest.mark.parametrize(
    ("screen", "device"),
    [("player", PHONE), ("player", LAPTOP), ("wall", LAPTOP), ("host", LAPTOP)],
)
def test_the_board_is_laid_out_as_in_a_new_browser(room, screen, device):
    room.begin_moves()
    world = room.world
    client, path = {
        "player": (world.as_player(), reverse("my_board")),
        "wall": (world.as_screen(), reverse("screen")),
        "host": (world.as_staff(world.host), room.group_path()),
    }[screen]
    pages = [room.open(client, device), age_styles(room.open(client, device))]
    board = "#board-picture" if screen == "wall" else ".board-window"
    new, old = (go_live(page, path).locator(board).bounding_box() for page in pages)
    assert old | {"y": 0} == pytest.approx(new | {"y": 0}, abs=1)
    assert old["y"] == pytest.approx(new["y"], abs=24)


def test_a_host_confirms_a_move_by_key(room):
    room.begin_moves()
    host = go_live(age_scripts(room.open(room.world.as_staff(room.world.host))), room.group_path())
    host.keyboard.press("h")
    place = chosen_place(host)
    send(host, lambda: host.keyboard.press("Enter"))
    assert room.tiles == [place]


def test_a_host_is_asked_before_losing_what_she_typed(room):
    host = age_scripts(room.open(room.world.as_staff(room.world.host)))
    host.goto(reverse("player", args=[room.world.enrolments[0].pk]))
    host.locator("#seldom > summary").click()
    host.locator("[name=name]").first.fill("Anka")
    questions = []
    host.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    button(host, "Make a code to type").click()
    assert len(questions) == 1


def test_only_a_browser_that_is_too_old_is_told_so_and_only_where_it_matters(room):
    room.world.close_first_meeting()
    phone = room.phone(1)
    message = phone.get_by_text("This browser is too old for this page.")
    expect(message).to_be_hidden()
    phone.add_init_script(TOO_OLD)
    phone.reload()
    expect(message).to_be_visible()
    for name in ("my_mission", "my_help"):
        phone.goto(reverse(name))
        expect(message).to_have_count(0)


@pytest.mark.parametrize("is_app", [True, False])
def test_an_app_on_an_iphone_says_that_a_card_opens_in_safari(room, is_app):
    phone = room.open(device=PHONE)
    phone.add_init_script(f"navigator.standalone = {str(is_app).lower()}")
    phone.goto(reverse("my_start"))
    expect(phone.get_by_text("Labirynt opens in Safari")).to_be_visible(visible=is_app)
    expect(phone.get_by_text("Point your phone's camera")).to_be_visible(visible=not is_app)
