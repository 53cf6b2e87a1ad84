"""A list's preview is fetched in the page, so that what was pasted stays in its field."""

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.browser.room import button

pytestmark = [pytest.mark.browser, pytest.mark.long]
LIST = "Name\nZosia\nFranek"


def test_a_failed_preview_names_its_cause_and_keeps_the_list(room):
    host = room.open(room.world.as_host())
    host.goto(room.group_path("import_players"))
    pasted, failed = host.locator("[name=text]"), host.locator("[data-roster-failed]")
    pasted.fill(LIST)
    outage = render_to_string("site/outage.html", {"message": "The disk is full."})
    for fault, cause in [
        (lambda route: route.fulfill(status=507, body=outage), "The disk is full."),
        (lambda route: route.abort(), "Check its size and your connection"),
    ]:
        host.route("**/import/", fault, times=1)
        button(host, "Show the preview").click()
        expect(failed).to_contain_text(cause)
        expect(failed).to_be_visible()
        expect(pasted).to_have_value(LIST)
    button(host, "Show the preview").click()
    expect(host.locator("#roster-preview")).to_contain_text("Franek")
    expect(failed).to_be_hidden()
