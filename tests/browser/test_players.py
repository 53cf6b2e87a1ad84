"""Every player can follow a meeting, and take part in their own way."""

from random import Random

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.games.labyrinth.access import practice_seat, state_of
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.meetings.models import Attendance
from campaigns.tables.bots import awaited_bot
from rules.labyrinth.game import LABYRINTH
from tests.browser.playing import carry_out, tap_field
from tests.browser.room import (
    button,
    catch_up,
    choose_good_place,
    chosen_place,
    expect_connection,
    expect_status,
    follow,
    go_live,
    lay_good_tile,
    link,
    press,
    unfold,
    until,
)

pytestmark = pytest.mark.browser
FAKE_VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
let isAllowed = false;
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "cloud", lang: "en-GB", localService: false },
    { name: "Polish", lang: "pl-PL", localService: true },
    ...(%s ? [{ name: "own", lang: "en-GB", localService: true }] : []),
  ],
  speak({ voice, text }) {
    isAllowed ||= window.event?.type === "click";
    if (isAllowed && text) spoken.push([voice.name, text]);
  },
  cancel() {},
} });
"""
"""As on iOS 15: not an event target, and silent until it has been used during a tap."""


def test_a_waiting_player_sees_the_plan_and_suggests_a_place(room):
    room.begin_moves()
    ania, bartek = room.phone(1), room.phone(2)
    expect_status(bartek, "You are next.")
    here = bartek.locator("#plan [aria-current=step]")
    expect(here).to_contain_text("Moves")
    expect(here).to_contain_text("we are here")

    suggesting = unfold(bartek.locator("#suggesting"))
    choose_good_place(suggesting)
    button(suggesting, "Turn").click()
    suggested = chosen_place(suggesting)
    press(button(suggesting, "Suggest this place"))
    button(ania, "Bartek suggests D1").click()
    press(button(ania, "Lay the tile"))

    assert room.tiles == [suggested]
    expect_status(bartek, "It is your move.")
    assert chosen_place(bartek) == ()


def test_a_tap_chooses_a_field_and_the_tile_in_hand_turns_with_the_one_on_the_board(room):
    room.begin_moves()
    ania = room.phone(1)
    expect(button(ania, "Lay the tile")).to_be_disabled()
    field = ania.locator("[data-field=D1]")
    expect(field).to_be_in_viewport(ratio=1)
    expect(button(ania, "Lay the tile")).to_be_in_viewport(ratio=1)
    assert field.bounding_box()["width"] >= 42

    field.tap()
    seen = set()
    for _turn in range(4):
        button(ania, "Turn").tap()
        seen.add(openings := chosen_place(ania)[1])
        for tile in (field, ania.locator(".in-hand")):
            expect(tile.locator("use").first).to_have_attribute("href", f"#t-{openings}")
    assert seen == {place.openings for place in Scene(room.world.table).places}
    assert room.tiles == []


@pytest.mark.parametrize(
    "warning",
    ["This reaches the Chamber.", pytest.param("This makes one team", marks=pytest.mark.long)],
)
def test_a_player_is_warned_before_a_move_that_changes_much(room, warning):
    def warned_places():
        return [place for place in Scene(room.world.table).places if warning in place.warning]

    seat = room.play_to_tile(lambda state, tile: warned_places())
    place = warned_places()[0]
    phone = room.phone(seat)
    picker = phone.locator("#pick-lay")
    expect(picker.get_by_role("status")).not_to_contain_text(warning)
    while chosen_place(picker) != (place.field, place.openings):
        tap_field(phone, place.field)
    expect(picker.get_by_role("status")).to_contain_text(warning)


def test_only_the_host_sees_a_request_for_a_break_or_for_help(room):
    room.begin_moves()
    host, ania, bartek = room.host(), room.phone(1), room.phone(2)
    before = ania.locator("#view").inner_text()
    press(button(bartek, "I need help"))
    revision = press(button(bartek, "I need a break"))
    expect(host.locator("#request-2-help")).to_contain_text("Bartek")
    go_live(ania, ania.url)
    catch_up(ania, revision)
    assert ania.locator("#view").inner_text() == before

    press(button(host.locator("#request-2-help"), "Seen"))
    expect(button(bartek, "I need help")).to_be_visible()
    press(button(host.locator("#request-2-break"), "Give a break"))
    expect_status(bartek, "You have a break.")
    expect(host.locator("#requests")).to_have_text("")


@pytest.mark.long
def test_a_player_chooses_a_name_a_mark_colours_and_text_size(room):
    room.begin_moves()
    ania, bartek = room.phone(1), room.phone(2)
    follow(link(ania, "My mage"))
    follow(link(ania, "Face and name"))
    ania.get_by_label("Silver bun, shield").check()
    ania.locator("[name=mage_name]").fill("Żar <b>")
    ania.locator("label:has([name=mark][value=crown])").click()
    follow(button(ania, "Save"))
    follow(link(ania, "Help"))
    follow(link(ania, "Your settings"))
    for name, value in [("theme", "dark"), ("text_size", "huge")]:
        ania.locator(f"label:has([name={name}][value={value}])").click()
    follow(button(ania, "Save"))

    expect_status(bartek, "Żar <b> is moving.")
    assert room.world.table.seats.values_list("mark", "portrait").first() == ("crown", 13)
    go_live(ania, reverse("my_board"))
    expect(ania.locator("html")).to_have_attribute("data-theme", "dark")
    expect(ania.locator("html")).to_have_css("font-size", "24px")
    expect(bartek.locator("html")).to_have_css("font-size", "16px")
    place = lay_good_tile(ania)
    assert room.tiles == [place]


@pytest.mark.parametrize(
    ("wants_it", "has_own_voice"),
    [
        (True, True),
        (True, False),
        pytest.param(False, True, marks=pytest.mark.long),
    ],
)
def test_text_is_read_aloud_only_on_request_and_by_a_local_voice(room, wants_it, has_own_voice):
    room.begin_moves()
    room.world.organisation.players.update(read_aloud=wants_it)
    ania = room.blank_phone(1)
    ania.add_init_script(FAKE_VOICES % str(has_own_voice).lower())
    lay_good_tile(go_live(ania, reverse("my_board")))
    said = "Ania lays a tile on D1. Bartek is moving. Your move comes later."
    expect(ania.locator("#announcer")).to_have_text(said)
    assert ania.evaluate("spoken") == ([["own", said]] if wants_it and has_own_voice else [])


@pytest.mark.long
def test_a_phone_with_no_voice_of_its_own_says_so_when_asked_to_read(room):
    room.world.close_first_meeting()
    ania = room.blank_phone(1)
    ania.add_init_script(FAKE_VOICES % "false")
    button(go_live(ania, reverse("my_mission")), "Read it aloud").first.click()
    expect(ania.locator("#no-voice")).to_be_visible()
    assert ania.evaluate("spoken") == []


def test_simple_mode_offers_three_places_and_then_shows_the_board_again(room):
    room.begin_moves()
    room.world.organisation.players.update(simple_mode=True)
    ania = room.phone(1)
    places = ania.get_by_role("radio")
    expect(places).to_have_count(3)
    board = ania.get_by_role("img", name="The board")
    expect(board).to_be_hidden()
    ania.get_by_text("Place 2").click()
    second = tuple(places.nth(1).input_value().split())
    press(button(ania, "Lay the tile"))
    assert room.tiles == [second]
    assert board.evaluate("(board) => board instanceof SVGSVGElement")
    expect(board).to_be_in_viewport()


@pytest.mark.long
def test_a_practice_game_ends_at_the_book_and_counts_for_nothing(room):
    ania = room.blank_phone(1)
    ania.clock.install()
    ania.goto(reverse("my_practice"))
    follow(button(ania, "Start a new practice game"))
    expect_connection(ania, "live")
    dice = Random(0)

    def table():
        return practice_seat(room.world.players[0]).table

    def hurry_the_bots(step):
        ania.clock.fast_forward(6000)
        until(ania, lambda: table().current_id != step)

    while not (state := state_of(now := table())).ending:
        catch_up(ania, now.revision)
        if awaited_bot(now, state, now.seats.all()) is None:
            carry_out(ania, LABYRINTH.bot_command(state, 1, dice))
        else:
            hurry_the_bots(now.current_id)
    expect_status(ania, "You have opened the Book.")
    assert "crystal" not in ania.content().lower().replace("crystal ball", "")
    assert not Attendance.objects.exists()


def test_the_chronicle_steps_through_a_meeting(room):
    room.begin_moves()
    room.play_to_tile(lambda state, tile: len(state.board.tiles) == 3)
    ania = room.blank_phone(1)
    ania.goto(reverse("my_chronicle") + "?step=9999")
    told = ania.locator("#step-text")
    expect(told).to_contain_text("Celina lays a tile")
    button(ania, "Earlier").click()
    expect(told).to_contain_text("Bartek lays a tile")
    # A quick second tap is wanted here, though nowhere that a tap changes something.
    ania.mouse.down(click_count=2)
    ania.mouse.up(click_count=2)
    expect(told).to_contain_text("Ania lays a tile on D1.")
    expect(button(ania, "Earlier")).to_be_focused()
    ania.get_by_role("slider").press("End")
    expect(told).to_contain_text("Celina lays a tile")
