"""A mishap told with no signal and no typing, the host's answer, and an absence."""

import pytest
from playwright.sync_api import expect

from campaigns.inbox.actions.sending import tell_hosts
from campaigns.inbox.models import Message
from tests.browser.room import button, expect_connection, follow, link, open_report
from tests.browser.test_week import open_phone, phone, week  # noqa: F401
from tests.campaigns.inbox.talking import MISHAP

pytestmark = [pytest.mark.browser, pytest.mark.long]
WAITING = "Your message is kept on this phone. It will be sent when there is a signal."


def open_form(page, name):
    follow(link(page, name))
    page.locator("#message[data-ready]").wait_for(state="attached")


def test_a_mishap_is_heard_and_answered(room, relay, week, phone):  # noqa: F811
    open_report(phone)
    phone.get_by_text("Not yet", exact=True).click()
    phone.get_by_text("Hard", exact=True).click()
    expect(link(phone, "116 111")).to_have_attribute("href", "tel:116111")
    phone.locator("[name=note]").fill(MISHAP)
    follow(button(phone, "Send the report"))
    phone.locator("body[data-kept-offline]").wait_for()

    relay.cut()
    open_form(phone, "I'm stuck")
    phone.get_by_text("Someone was unkind").click()
    button(phone, "Send").click()
    expect(phone.get_by_text(WAITING)).to_be_visible()
    phone.goto("/me/")
    open_form(phone, "I won't be there")
    button(phone, "Send").click()
    expect(phone.get_by_text(WAITING)).to_be_visible()
    phone.goto("/me/")
    expect(phone.get_by_text(WAITING)).to_be_visible()
    assert Message.objects.count() == 1

    relay.mend()
    phone.reload()
    expect(phone.locator("#said-absent")).to_be_visible()
    expect(phone.get_by_text(WAITING)).to_be_hidden()
    expect_connection(phone, "live")
    assert sorted(Message.objects.values_list("kind", flat=True)) == ["absent", "report", "stuck"]

    host = room.open(week.as_host())
    host.goto("/today/")
    case = host.locator("#needs-you article")
    expect(case.get_by_text(MISHAP)).to_be_in_viewport()
    expect(case).to_contain_text("Someone was unkind")
    host.on("dialog", lambda question: question.accept())
    case.get_by_label("Your answer").fill("Leaving was fine.")
    follow(button(case, "Swap to the easier way"))
    expect(host.locator("#needs-you, #waiting-count")).to_have_count(0)
    tell_hosts(week.enrolments[1], "Is it on Friday?")
    link(host, "Show what is new").click(timeout=20_000)
    expect(host.locator("#needs-you")).to_contain_text("Is it on Friday?")

    expect(phone.locator("#unseen").get_by_text("Leaving was fine.")).to_be_in_viewport()
    expect(phone.locator(".mission-steps")).to_contain_text(week.assignment().card.steps[0])
    follow(button(phone.locator("#unseen"), "OK"))
    expect(phone.locator("#unseen")).to_have_count(0)
    open_form(phone, "Messages")
    expect(phone.locator("#thread > li")).to_have_count(4)
