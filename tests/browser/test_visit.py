"""One step at a time and the answer board, on a small phone with no signal."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.room import button, follow, link
from tests.browser.test_players import FAKE_VOICES
from tests.browser.test_week import open_phone, ready_for_no_signal, week
from tests.campaigns.missions.holding import hold
from tests.campaigns.uploads.samples import encoded, halves, sent

__all__ = ["open_phone", "week"]
pytestmark = pytest.mark.browser
SMALL = {"width": 360, "height": 640}
OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""
BROKEN_PICTURES = """async () => {
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  return [...document.images].filter((image) => !image.naturalWidth).map((image) => image.src);
}"""


def sentence(page):
    return page.locator("[data-sentence]:visible")


def test_steps_share_their_ticks_with_the_list_and_speak_only_when_asked(room, week):
    hold(week)
    phone = room.blank_phone(1)
    phone.add_init_script(FAKE_VOICES % "true")
    phone.goto("/me/")
    phone.locator("[data-tick]").first.check()
    follow(link(phone, "One step at a time"))
    expect(sentence(phone)).to_have_text("Look along the shelves.")
    button(phone, "Next").dblclick()
    phone.reload()
    expect(sentence(phone)).to_have_text("Show your card.")
    assert phone.evaluate("spoken") == []
    button(phone, "Read it aloud").click()
    assert phone.evaluate("spoken") == [["own", "Show your card."]]
    button(phone, "Next").click()
    expect(link(phone, "Show your card")).to_be_visible()
    button(phone, "Back").click()
    follow(link(phone, "Mission"))
    expect(phone.locator("[data-tick]:checked")).to_have_count(2)


@pytest.mark.long
def test_a_whole_visit_works_with_no_signal_and_with_its_photo(week, open_phone, relay):
    hold(week)
    address = reverse("step_photo", args=[week.library.pk, "shelves"])
    week.as_host().post(address, {"photo": sent(encoded(halves()))})
    phone = ready_for_no_signal(open_phone())
    relay.cut()
    phone.reload()
    assert phone.evaluate(BROKEN_PICTURES) == []
    follow(link(phone, "One step at a time"))
    expect(phone.locator("img.photo")).to_have_count(1)
    assert phone.evaluate(BROKEN_PICTURES) == []
    for _step in range(3):
        button(phone, "Next").click()
    follow(link(phone, "Show your card"))
    follow(link(phone, "Answer board"))
    assert phone.evaluate(BROKEN_PICTURES) == []
    button(phone, "I need a break").click()
    expect(sentence(phone)).to_have_text("Excuse me, I need a short break.")
    button(phone, "Back").click()
    follow(link(phone, "Back"))
    expect(phone.locator("#mission-code")).to_be_visible()


@pytest.mark.long
def test_the_longest_step_and_every_answer_fit_a_small_phone_at_the_largest_text(room, week):
    missions = week.organisation.missions.all()
    steps = [step for each in missions for step in each.card.wording["pl"].steps]
    held = hold(week, pictures=(), steps=tuple(sorted(steps, key=len)[-8:]))
    week.organisation.players.update(text_size="huge")
    phone = room.blank_phone(1, locale="pl-PL")
    phone.set_viewport_size(SMALL)
    phone.goto(reverse("my_steps", args=[held.pk]))
    for _step in held.card.steps:
        expect(sentence(phone)).to_be_visible()
        assert phone.evaluate(OVERFLOW) == [0, 0]
        phone.locator("#step-next").click()
    assert phone.evaluate(OVERFLOW) == [0, 0]
    phone.goto(reverse("my_answer_board"))
    assert phone.evaluate(OVERFLOW) == [0, 0]
    for answer in phone.locator(".answers button").all():
        answer.click()
        assert phone.evaluate(OVERFLOW) == [0, 0]
        phone.locator("[data-close]:visible").click()
