import pytest
from playwright.sync_api import expect

from tests.browser.room import button, expect_connection, follow, link
from tests.servers import Server

pytestmark = pytest.mark.browser


@pytest.mark.long
def test_start_here_follows_a_player_through_the_week_and_the_meeting(browsers, tmp_path):
    with Server("demo", data_dir=tmp_path) as server:
        page = browsers.open(server.port)
        laptop, phone = (page.frame_locator(f"[name={name}]") for name in ("laptop", "phone"))

        def go_on(*, has_acted=True):
            if has_acted:
                expect(page.locator("#progress")).to_contain_text("That worked")
            page.mouse.move(0, 0)
            follow(button(page, "Next step"))
            expect(page.locator("#progress")).not_to_contain_text("That worked")

        page.goto("/")
        follow(button(page, "Start here"))
        expect(phone.locator("#view")).to_contain_text("Your mission")
        go_on(has_acted=False)

        phone.locator("label:has([name=phrase])").first.click()
        button(phone, "Send").click()
        go_on()

        case = laptop.locator("[id^=case-]", has_text="Filip")
        case.locator("textarea").fill("Come at ten.")
        button(case, "Send").click()
        expect(phone.locator("#view")).to_contain_text("Come at ten.")
        go_on()

        button(phone, "Done").click()
        expect(laptop.locator("#held-1")).to_contain_text("Library: done")
        go_on()
        go_on(has_acted=False)

        button(phone, "Calm").click()
        go_on()

        button(phone, "My mission").click()
        button(laptop, "Show: Filip").first.click()
        go_on()

        expect_connection(phone, "live")
        phone.locator("[data-field]").first.click()
        button(phone, "Lay the tile").click()
        go_on()

        expect(laptop.locator(".moment").first).to_be_visible()
        go_on(has_acted=False)

        phone.locator(".face-down").click()
        phone.locator(".turned-card > .primary").first.click()
        expect(page.locator("#progress")).to_contain_text("That worked")
        follow(link(page, "Finish the tour"))
        expect(button(page, "Start here")).to_be_visible()
        browsers.close()
    assert "Traceback" not in server.output
