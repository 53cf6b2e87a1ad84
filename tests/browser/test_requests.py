"""A request for a break or for help reaches the host, whatever page she has open."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.tables.models import Signal
from tests.browser.room import button, follow, go_live, link, press, unfold

pytestmark = pytest.mark.browser


def test_a_request_from_the_tablet_follows_the_host_from_page_to_page(room):
    room.begin_moves()
    host = room.open(room.world.as_host())
    host.goto(reverse("missions"))
    tablet = go_live(room.open(room.world.as_screen("tablet")), reverse("screen"))
    asking = unfold(tablet.locator("#ask-break"))
    press(button(asking, "Celina"))
    expect(tablet.get_by_text("Your request is sent to the host.")).to_be_visible()
    expect(button(asking, "Celina")).to_be_hidden()

    requests = host.locator("[data-request]")
    expect(requests).to_contain_text("Celina")
    follow(link(requests, "Tuesdays"))
    with host.expect_response("**/requests/"):
        expect(button(requests, "Give a break")).to_be_visible()
    expect(requests).to_have_count(1)

    follow(link(host, "Prepare"))
    button(requests, "Seen").click()
    expect(requests).to_have_count(0)
    assert not Signal.objects.exists()
