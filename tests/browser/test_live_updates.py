"""A new view disturbs nothing that a person is doing, and is told to a screen reader once."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.room import (
    button,
    catch_up,
    choose_good_place,
    chosen_place,
    expect_status,
    go_live,
    lay_good_tile,
    press,
    send,
    stop_clock,
    unfold,
    until,
)

pytestmark = pytest.mark.browser
LISTEN = """() => {
  window.heard = [];
  const announcer = document.getElementById("announcer");
  const observer = new MutationObserver(() => heard.push(announcer.textContent));
  observer.observe(announcer, { childList: true });
}"""
SCROLLS = """() => {
  const pane = document.getElementById("board-window");
  return [scrollY, pane.scrollLeft, pane.scrollTop];
}"""


def tab_to(control):
    for _press in range(30):
        control.page.keyboard.press("Tab")
        if control.evaluate("(control) => control === document.activeElement"):
            return
    raise AssertionError(f"Tab does not reach {control}")


def test_a_whole_move_is_made_by_keyboard_and_each_step_is_announced_once(room):
    room.begin_moves()
    host, ania = room.host(), room.phone(1)
    ania.evaluate(LISTEN)
    tab_to(ania.get_by_text("Choose from a list"))
    ania.keyboard.press("Enter")
    tab_to(ania.get_by_role("combobox", name="Place"))
    ania.keyboard.press("ArrowDown")
    place = chosen_place(ania)
    tab_to(button(ania, "Lay the tile"))
    send(ania, lambda: ania.keyboard.press("Enter"))
    assert room.tiles == [place]
    expect(ania.locator("#actions")).to_be_focused()

    press(button(ania, "I need help"))
    expect(host.locator("#request-1-help")).to_be_visible()
    lay_good_tile(host)
    catch_up(ania, press(host.locator("#pause")))
    assert ania.evaluate("heard") == [
        "Ania lays a tile on D1. Bartek is moving. Your move comes later.",
        "Bartek lays a tile on O12. Celina is moving. You are next.",
        "The game is paused. The host will say when it goes on.",
    ]


@pytest.mark.parametrize(
    "moves_keep_state", [True, pytest.param(False, marks=pytest.mark.long, id="as in Safari")]
)
def test_an_update_keeps_the_focus_the_scroll_and_open_panels(room, moves_keep_state):
    room.begin_moves()
    host, celina = room.host(), room.blank_phone(3)
    if not moves_keep_state:
        celina.add_init_script("delete Element.prototype.moveBefore")
    go_live(celina, reverse("my_board"))
    celina.evaluate("async () => { await document.fonts.ready; }")
    company = unfold(celina.locator("#company"))
    celina.evaluate("document.getElementById('board-window').scrollTo(200, 100)")
    scrolls = celina.evaluate(SCROLLS)
    assert min(scrolls) > 0
    top = company.bounding_box()["y"]

    lay_good_tile(host)
    expect_status(celina, "Bartek is moving.")
    expect(company).to_have_attribute("open", "")
    expect(company.locator("summary")).to_be_focused()
    assert celina.evaluate(SCROLLS)[1:] == scrolls[1:]
    assert company.bounding_box()["y"] == pytest.approx(top, abs=1)


def test_an_update_keeps_the_chosen_place_and_waits_for_a_finger_to_lift(room):
    room.begin_moves()
    bartek, ania = room.phone(2), room.blank_phone(1)
    ania.clock.install()
    frames = []
    ania.on(
        "websocket", lambda socket: socket.on("framereceived", lambda data: frames.append(data))
    )
    go_live(ania, reverse("my_board"))
    place = choose_good_place(ania)
    choose_good_place(unfold(bartek.locator("#suggesting")))
    stop_clock(ania)
    # The leap may have timed the socket out, and no timer would now open another.
    ania.evaluate("dispatchEvent(new Event('online'))")

    button(ania, "Turn").hover()
    ania.mouse.down()
    press(button(bartek, "Suggest this place"))
    until(ania, lambda: any("Bartek suggests" in frame for frame in frames))
    expect(ania.locator("#actions")).not_to_contain_text("Bartek suggests")
    assert chosen_place(ania) == place
    ania.mouse.up()
    turned = chosen_place(ania)
    assert turned != place
    ania.clock.resume()

    expect(ania.locator("#actions")).to_contain_text("Bartek suggests")
    press(button(ania, "Lay the tile"))
    assert room.tiles == [turned]
