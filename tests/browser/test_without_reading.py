"""A whole week with a mishap, on a small phone, by pictures and the voice and with no setting."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.inbox.models import Message
from campaigns.reports.models import Report
from tests.browser.room import button, expect_connection, follow
from tests.browser.test_players import FAKE_VOICES
from tests.browser.test_week import week
from tests.campaigns.missions.holding import hold

__all__ = ["week"]
pytestmark = [pytest.mark.browser, pytest.mark.long]
SMALL = {"width": 360, "height": 640}
IS_ON_TOP = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [y + 4, y + height - 4].every((top) =>
    control.contains(document.elementFromPoint(x + width / 2, top)));
}"""


def tap_in_sight(control):
    """Taps without scrolling, which fails if the control is out of view or covered."""
    assert control.evaluate(IS_ON_TOP)
    box = control.bounding_box()
    control.page.mouse.move(0, 0)
    control.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def listen(phone):
    phone.evaluate("spoken.length = 0")
    tap_in_sight(button(phone, "Read it aloud"))
    return " | ".join(text for _voice, text in phone.evaluate("spoken"))


def open_picture(phone, name):
    follow(phone.locator(f'main a:has(img[src*="/{name}."])'))


def send(phone):
    phone.locator("form[data-ready]").wait_for()
    with phone.expect_navigation():
        tap_in_sight(phone.locator("#send"))


def choose(phone, name, value):
    phone.locator("form[data-ready]").wait_for()
    tap_in_sight(phone.locator(f"label:has(img, svg):has([name={name}][value={value}])"))


def test_a_week_with_a_mishap_needs_no_reading_or_typing(room, week):
    held = hold(week)
    phone = room.blank_phone(1)
    phone.set_viewport_size(SMALL)
    phone.add_init_script(FAKE_VOICES % "true")
    phone.goto("/me/")
    heard = listen(phone)
    assert held.card.text.title in heard
    assert "Your library" not in heard  # It is further down.

    follow(phone.locator("#step-by-step"))
    expect(phone.locator("[data-sentence]:visible")).to_have_count(1)
    assert listen(phone) == held.card.steps[0]
    open_picture(phone, "question")
    heard = listen(phone)
    assert all(each in heard for each in ("Someone was unkind", "Nobody is reading", "Send"))
    choose(phone, "phrase", "unkind")
    send(phone)
    assert "Your message is sent." in listen(phone)

    phone.goto("/me/")
    expect_connection(phone, "live")
    host = room.open(week.as_host())
    host.goto("/today/")
    follow(button(host, "You can go with someone."))
    expect(phone.locator("#unseen img")).to_be_in_viewport()
    assert "You can go with someone." in listen(phone)
    follow(phone.locator("#unseen .primary"))

    open_picture(phone, "show-card")
    assert held.card.text.say in listen(phone)
    desk = room.open(week.as_desk())
    desk.goto(f"/m/{held.code}/")
    follow(button(desk, "Came and tried"))
    phone.goto(reverse("my_mission"))
    assert "You came and you tried." in listen(phone)
    follow(phone.locator("#seal a"))
    assert held.card.text.title in listen(phone)

    phone.goto(reverse("my_mission"))
    open_picture(phone, "talk")
    assert "Yes | Not yet | How was it?" in listen(phone)
    choose(phone, "done", "False")
    choose(phone, "feeling", "hard")
    send(phone)
    expect_connection(phone, "live")
    assert "Your report is sent." in listen(phone)

    open_picture(phone, "calendar")
    assert "I won't be there | I will be there" in listen(phone)
    send(phone)
    expect(phone.locator('#thread img[src*="/no."]')).to_be_in_viewport()
    assert "Your message is sent." in listen(phone)

    assert Report.objects.values_list("done", "feeling").get() == (False, "hard")
    said = Message.objects.filter(author="player").values_list("kind", "phrase")
    assert list(said) == [("stuck", "unkind"), ("report", ""), ("absent", "")]
