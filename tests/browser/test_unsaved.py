"""A staff page with several forms."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.room import button, follow

pytestmark = pytest.mark.browser


def test_sending_one_form_asks_before_it_loses_what_is_typed_in_another(room):
    host = room.open(room.world.as_host())
    host.goto(reverse("player", args=[room.world.enrolments[0].pk]))
    asked = []
    host.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    host.locator("#seldom > summary").click()
    name = host.locator("[name=name]")
    name.fill("Anka")
    button(host, "Make a code to type").click()
    assert asked == [
        "You have typed something else on this page and not saved it. Go on, and lose it?"
    ]
    expect(name).to_have_value("Anka")

    follow(button(host, "Save the name"))
    follow(button(host, "Make a code to type"))
    assert len(asked) == 1
    room.world.players[0].refresh_from_db()
    assert room.world.players[0].name == "Anka"
