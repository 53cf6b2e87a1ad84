"""Choosing pictures in the mission editor."""

import pytest
from playwright.sync_api import expect

from campaigns.missions.models import Mission
from tests.browser.room import button, follow


@pytest.mark.long
def test_a_picture_stays_with_its_step_when_steps_are_added_or_reworded(room):
    host = room.open(room.world.as_host())
    host.goto("/missions/new/")
    for name in ("title", "say", "done", "desk"):
        host.locator(f"[name=en-{name}]").fill("Comics")
    steps = host.locator("[name=en-steps]")
    steps.fill("Ride.\nRead.")
    host.get_by_text("Pictures for the steps").click()
    expect(host.locator(".picture-row:visible")).to_have_count(2)
    host.get_by_label("Picture for step 1").select_option("bus")
    steps.fill("Pack.\nRide.\nRead.")
    steps.fill("Pack.\nRide there.\nRead.")
    follow(button(host, "Save"))
    assert Mission.objects.get(origin="written").pictures == ["", "bus", ""]
