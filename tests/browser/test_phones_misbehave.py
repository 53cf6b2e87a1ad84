"""Whatever a phone or its Wi-Fi does, a move is made once and the screen catches up."""

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher, make_password
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.accounts.models import StaffSession
from campaigns.people.models import Device
from tests.browser.room import (
    button,
    choose_good_place,
    chosen_place,
    expect_connection,
    expect_status,
    follow,
    go_live,
    is_command,
    lay_good_tile,
    link,
    press,
    send,
    stop_clock,
    until,
)
from tests.world import PASSWORD

pytestmark = pytest.mark.browser
HEARTBEAT, ANSWER_LIMIT = 12_000, 4_000


@pytest.fixture(autouse=True)
def _moves(room):
    room.begin_moves()


def phone_with_clock(room, seat, relay):
    phone = room.blank_phone(seat, through=relay)
    phone.clock.install()
    return go_live(phone, reverse("my_board"))


def test_a_phone_that_is_cut_off_says_so_and_catches_up_by_itself(room, relay):
    host, bartek = room.host(), room.phone(2, through=relay)
    relay.cut()
    expect(bartek.locator("#out-of-date")).to_be_visible()
    lay_good_tile(host)
    expect_status(bartek, "Ania is moving.")
    relay.mend()
    expect_status(bartek, "It is your move.")
    expect(bartek.locator("#out-of-date")).to_be_hidden()
    expect_connection(bartek, "live")


@pytest.mark.long
def test_a_move_whose_answer_was_lost_is_made_once(room, relay):
    ania = phone_with_clock(room, 1, relay)
    place = choose_good_place(ania)
    stop_clock(ania)
    relay.silence_websockets()
    relay.loses_answers = True
    button(ania, "Lay the tile").click()
    expect(ania.locator("#refusal")).to_be_visible()
    relay.mend()
    ania.clock.resume()
    expect_status(ania, "Bartek is moving.")
    assert room.tiles == [place]


def test_a_heartbeat_finds_a_socket_that_died_in_silence(room, relay):
    host, bartek = room.host(), phone_with_clock(room, 2, relay)
    relay.silence_websockets()
    sockets = len(relay.websockets)
    lay_good_tile(host)
    bartek.clock.fast_forward(HEARTBEAT)
    bartek.clock.fast_forward(ANSWER_LIMIT)
    expect_status(bartek, "It is your move.")
    until(bartek, lambda: len(relay.websockets) > sockets)
    expect_connection(bartek, "live")


@pytest.mark.long
def test_a_phone_catches_up_on_waking_before_any_timer_fires(room, relay):
    host, bartek = room.host(), phone_with_clock(room, 2, relay)
    stop_clock(bartek)
    relay.silence_websockets()
    lay_good_tile(host)
    bartek.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_status(bartek, "It is your move.")


@pytest.mark.long
def test_a_server_killed_in_mid_move_loses_nothing(room):
    host, ania = room.host(), room.phone(1)
    place = choose_good_place(ania)
    room.server.kill()
    button(ania, "Lay the tile").click()
    expect(ania.locator("#refusal")).to_be_visible()
    expect(host.locator("#out-of-date")).to_be_visible()

    room.server.start()
    expect(ania.locator("#out-of-date")).to_be_hidden()
    assert chosen_place(ania) == place
    press(button(ania, "Lay the tile"))
    expect(ania.locator("#refusal")).to_be_hidden()
    expect(host.locator("#step-moves h3")).to_contain_text("Bartek")
    assert room.tiles == [place]


def test_reloading_going_back_and_a_second_tab_all_show_the_present(room):
    ania = room.phone(1)
    choose_good_place(ania)
    ania.reload()
    expect_status(ania, "It is your move.")
    second, third = (go_live(ania.context.new_page(), ania.url) for _tab in range(2))
    follow(link(ania, "Help"))
    place = lay_good_tile(second)
    expect_status(third, "Bartek is moving.")
    ania.go_back()
    expect_status(ania, "Bartek is moving.")
    expect_connection(ania, "live")
    assert room.tiles == [place]


@pytest.mark.parametrize("by", ["finger", "keyboard"])
def test_a_double_press_sends_one_move(room, by):
    ania = room.phone(1)
    place = choose_good_place(ania)
    sent, held = [], []
    ania.on("request", lambda request: is_command(request) and sent.append(request.url))
    ania.route("**/command/", lambda route: held.append(route))
    confirm = button(ania, "Lay the tile")
    if by == "finger":
        confirm.dblclick()
    else:
        confirm.press("Enter")
        confirm.press("Enter")
    until(ania, lambda: held)
    send(ania, held[0].continue_)
    press(button(ania, "I need help"))
    assert [url.split("/")[-2] for url in sent] == ["command", "signal"]
    assert room.tiles == [place]


@pytest.mark.long
def test_a_move_made_on_an_old_screen_is_refused_with_a_sentence(room, relay):
    host, ania = room.host(), phone_with_clock(room, 1, relay)
    choose_good_place(ania)
    stop_clock(ania)
    relay.silence_websockets()
    place = lay_good_tile(host)
    button(ania, "Lay the tile").click()
    expect(ania.locator("#refusal")).to_contain_text("nothing has changed")
    ania.clock.resume()
    expect_status(ania, "Bartek is moving.")
    assert room.tiles == [place]


def test_an_expired_sign_in_leads_to_signing_in_and_back_to_the_meeting(room):
    # The server does not know the fast hasher that tests use.
    room.world.host.password = make_password(PASSWORD, hasher=PBKDF2PasswordHasher())
    room.world.host.save()
    host = room.host()
    choose_good_place(host)
    StaffSession.objects.all().delete()
    # The next heartbeat would do the same, and may come before the click.
    host.locator("#confirm-lay").evaluate_all("(found) => found[0]?.click()")
    host.locator("[name=username]").fill(room.world.host.email)
    host.locator("[name=password]").fill(PASSWORD)
    follow(button(host, "Sign in"))
    expect(host.locator("#step-moves h3")).to_contain_text("Ania")
    assert room.tiles == []


@pytest.mark.long
def test_a_phone_that_was_signed_out_learns_of_it_at_the_next_heartbeat(room, relay):
    ania = phone_with_clock(room, 1, relay)
    Device.objects.all().delete()
    ania.clock.fast_forward(HEARTBEAT)
    expect(ania.get_by_role("heading", name="Scan your card")).to_be_visible()


def test_a_missing_csrf_cookie_costs_neither_a_move_nor_what_was_typed(room):
    ania = room.phone(1)
    ania.context.clear_cookies(name="labirynt_csrf")
    place = lay_good_tile(ania)
    assert room.tiles == [place]

    ania.goto(reverse("change_my_mage"))
    ania.locator("[name=mage_name]").fill("Iskra")
    ania.context.clear_cookies(name="labirynt_csrf")
    follow(button(ania, "Save"))
    assert room.world.table.seats.get(number=1).mage_name == "Iskra"


@pytest.mark.long
def test_a_player_renamed_in_mid_move_plays_on(room):
    ania = room.phone(1)
    place = choose_good_place(ania)
    host = room.open(room.world.as_host())
    host.goto(reverse("player", args=[room.world.enrolments[0].pk]))
    host.locator("#seldom > summary").click()
    host.locator("input[name=name]").fill("Anna")
    follow(button(host, "Save the name"))
    expect(ania.locator("#own")).to_contain_text("Anna")
    press(button(ania, "Lay the tile"))
    expect(ania.locator("#happened")).to_contain_text(f"Anna lays a tile on {place[0]}.")


@pytest.mark.parametrize("lacking", ["network", pytest.param("browser", marks=pytest.mark.long)])
def test_without_websockets_a_phone_polls(room, relay, lacking):
    host, ania = room.host(), room.blank_phone(1, through=relay)
    relay.blocks_websockets = True
    if lacking == "browser":
        ania.add_init_script("delete window.WebSocket")
    ania.goto(reverse("my_board"))
    expect_connection(ania, "polling")
    expect(host.locator("#row-1")).to_contain_text("phone")
    lay_good_tile(ania)
    expect(host.locator("#step-moves h3")).to_contain_text("Bartek")
    lay_good_tile(host)
    expect_status(ania, "Celina is moving.")
    expect(ania.locator("#out-of-date")).to_be_hidden()
