"""A whole campaign whose board stays on the table."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.meetings.models import Attendance, Verdict
from tests.browser.room import button, expect_connection, follow, go_live, link, press
from tests.campaigns.games.labyrinth.secrecy import secrets_in

pytestmark = pytest.mark.browser


def read_the_story(host):
    while button(host, "I have read it").count():
        press(button(host, "I have read it"))


def begin_meeting(host):
    press(button(host, "Begin the meeting"))
    read_the_story(host)
    press(button(host, "Confirm attendance"))


@pytest.mark.long
def test_a_group_plays_from_the_first_bag_to_the_finale(room):
    world = room.world
    world.start()
    host = room.host()
    read_the_story(host)
    follow(link(host, "Play on cardboard"))
    follow(button(host, "Play on cardboard"))
    expect_connection(host, "live")
    phone = room.phone(1)
    wall = go_live(room.open(world.as_screen()), reverse("screen"))

    begin_meeting(host)
    assert sum(map(int, host.locator("#bag strong").all_inner_texts())) == 9
    press(button(host, "I have dealt the tiles"))
    expect(phone.locator("#own")).to_contain_text("Today you get 3 tiles.")
    expect(phone.locator("#board-picture")).to_have_count(0)
    press(button(host.locator("#hand-2"), "Skull"))
    expect(wall.locator("#moments")).to_contain_text("The card says")
    press(button(host.locator("#hand-1"), "Knight"))
    press(button(host, "Go on to new missions"))
    press(button(phone, "Take this Special Mission"))
    press(button(host, "Deal to all"))
    press(button(host, "Close the meeting"))

    desk = room.open(world.as_desk())
    desk.goto(reverse("mission_code", args=[world.assignment(1).code]))
    follow(button(desk, "Done"))
    begin_meeting(host)
    press(button(host, "Accept all"))
    expect(host.locator("#step-deal li", has_text="Ania")).to_contain_text("7 tiles")
    press(button(host, "I have dealt the tiles"))
    assert secrets_in(phone.content()) == secrets_in(wall.content()) == set()
    press(button(host, "The Book opens"))
    expect(host.get_by_text("Read to the group")).to_be_in_viewport()
    expect(host.locator("#second-board")).to_contain_text("Lay out the Dungeon")
    read_the_story(host)
    press(button(host, "All four crystals are found"))
    expect(phone.locator("#finale")).to_contain_text("All four crystals are found")

    assert Attendance.objects.filter(present=True).count() == 6
    assert Verdict.objects.get(outcome="done").assignment.confirmations.exists()
