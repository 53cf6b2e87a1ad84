"""What people see in a real browser while things fail."""

from http.cookies import SimpleCookie
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from benchmarks.live.installation import Installation
from benchmarks.live.plan import Wish
from tests.browser.room import (
    LAPTOP,
    PHONE,
    button,
    catch_up,
    choose_good_place,
    expect_connection,
    follow,
    go_live,
    link,
    open_report,
    press,
)

pytestmark = [pytest.mark.browser, pytest.mark.long]
FIRST_TILE_IN_HAND = Wish(1, until="Lay")
FIRST_REPORTS_DUE = Wish(1, played=20, until="TakeAttendance")


def open_pages(browsers, site, plan):
    """The host's dashboard and a phone."""

    def open_page(cookie, device, path):
        client = SimpleNamespace(cookies=SimpleCookie(cookie))
        return go_live(browsers.open(site.server.port, device, client=client), path)

    [seating] = plan.tables
    host = open_page(seating.host, LAPTOP, "/groups/1/")
    return host, open_page(seating.phones[-1], PHONE, "/me/board/")


def lay_and_undo(host, phone):
    """The phone follows both."""
    field, _openings = choose_good_place(host)
    catch_up(phone, press(button(host, "Lay the tile")))
    expect(phone.locator("#happened")).to_contain_text(f"lays a tile on {field}")
    catch_up(phone, press(host.locator("#undo")))


def test_pages_say_that_the_server_is_gone_and_catch_up_when_it_is_back(browsers, laptop):
    plan = laptop.seed([FIRST_TILE_IN_HAND])
    with laptop.server as server:
        host, phone = open_pages(browsers, laptop, plan)
        server.kill()
        expect(phone.locator("#out-of-date")).to_be_visible()
        server.start()
        lay_and_undo(host, phone)
        expect(phone.locator("#out-of-date")).to_be_hidden()
        expect_connection(phone, "live")


def test_without_redis_a_meeting_goes_on_by_polling(browsers, hosted, redis):
    plan = hosted.seed([FIRST_TILE_IN_HAND])
    with hosted.server:
        host, phone = open_pages(browsers, hosted, plan)
        redis.stop()
        expect_connection(phone, "polling")
        lay_and_undo(host, phone)
        expect(phone.locator("#out-of-date")).to_be_hidden()
        redis.start()
        expect_connection(phone, "live")
        lay_and_undo(host, phone)


def test_a_full_disk_is_named_and_the_same_press_works_once_there_is_room(browsers, disk):
    site = Installation(disk.folder / "data")
    plan = site.seed([FIRST_TILE_IN_HAND])
    sentence = "that runs Labirynt is full" if disk.is_real else "cannot reach its data"
    with site.server as server:
        host, phone = open_pages(browsers, site, plan)
        other_tab = host.context.new_page()
        other_tab.goto("/account/tokens/")
        other_tab.locator("[name=name]").fill("A script")
        with disk.full(server.process.pid):
            field, _openings = choose_good_place(host)
            button(host, "Lay the tile").click()
            expect(host.locator("#refusal")).to_contain_text(sentence)
            # Or the next press would be the second half of a double click.
            host.mouse.move(0, 0)
            button(other_tab, "Make a token").click()
            expect(other_tab.locator("main")).to_contain_text(sentence)
        catch_up(phone, press(button(host, "Lay the tile")))
        expect(phone.locator("#happened")).to_contain_text(f"lays a tile on {field}")
        expect(host.locator("#refusal")).to_be_hidden()


def test_on_a_full_disk_a_report_waits_and_the_phone_does_not_blame_the_signal(browsers, disk):
    site = Installation(disk.folder / "data")
    plan = site.seed([FIRST_REPORTS_DUE])
    with site.server as server:
        _host, phone = open_pages(browsers, site, plan)
        phone.goto("/me/")
        open_report(phone)
        phone.get_by_text("Yes", exact=True).click()
        delayed = phone.get_by_text("Your report is kept on this phone. Labirynt cannot save it")
        with disk.full(server.process.pid):
            button(phone, "Send the report").click()
            expect(delayed).to_be_visible()
            follow(link(phone, "Mission"))
            expect(delayed).to_be_visible()
            expect(phone.locator("#view")).not_to_contain_text("a signal", use_inner_text=True)
        phone.evaluate("dispatchEvent(new Event('online'))")
        expect(phone.get_by_text("Your report is sent.")).to_be_visible()
        expect(delayed).to_be_hidden()
