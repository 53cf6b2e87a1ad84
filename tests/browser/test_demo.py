import csv

import pytest
from playwright.sync_api import expect

from tests.browser.room import button, expect_connection, follow, link
from tests.servers import Server

pytestmark = pytest.mark.browser


@pytest.mark.long
def test_start_here_leads_through_a_move_a_confirmation_and_a_csv(browsers, tmp_path):
    with Server("demo", data_dir=tmp_path) as server:
        page = browsers.open(server.port)
        laptop, phone = (page.frame_locator(f"[name={name}]") for name in ("laptop", "phone"))
        progress = page.locator("#progress")
        page.goto("/")
        follow(button(page, "Start here"))

        expect_connection(laptop, "live")
        expect(progress).not_to_contain_text("That worked")
        field = phone.locator("[data-field]").first
        name = field.get_attribute("data-field")
        field.click()
        button(phone, "Lay the tile").click()
        expect(laptop.locator("#view")).to_contain_text(f"lays a tile on {name}.")
        expect(progress).to_contain_text("That worked")
        follow(button(page, "Next step"))

        first_row = laptop.locator("[id^=held-]").first
        expect(first_row).to_contain_text("Not confirmed")
        button(phone, "Done").click()
        expect(first_row).to_contain_text("Library: done")
        expect(progress).to_contain_text("That worked")
        follow(button(page, "Next step"))

        with page.expect_download() as download:
            laptop.locator("[name=dataset][value=confirmations]").click()
        with download.value.path().open(encoding="utf-8") as file:
            assert list(csv.DictReader(file))[-1]["source"] == "desk"
        expect(progress).to_contain_text("That worked")
        follow(link(page, "Finish the tour"))
        expect(button(page, "Start here")).to_be_visible()
        browsers.close()
    assert "Traceback" not in server.output
