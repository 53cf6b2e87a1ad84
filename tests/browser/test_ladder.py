"""A step up, and the draw that follows it, between the dashboard and a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import button, expect_status, press, unfold
from tests.campaigns.missions.ladder.climbing import begin, meet


@pytest.mark.long
def test_the_host_accepts_a_step_and_the_player_draws_at_the_new_level(room):
    world = room.world
    begin(world)
    for _meeting in range(3):
        meet(world)
    host, phone = room.host(), room.phone(1)
    press(button(unfold(host.locator("#step-offer-1")), "Accept"))
    expect(host.locator("#step-offer-1")).to_have_count(0)
    press(button(phone, "Turn the cards over"))
    expect(host.locator("#choosing-1 .turned-card")).to_have_count(2)
    press(phone.get_by_role("button", name="Take this mission").last)
    expect_status(phone, "You have your mission.")
    assert world.assignment().mission.level == 2
