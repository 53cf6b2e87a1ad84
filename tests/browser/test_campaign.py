"""From an empty data folder to the finale and the CSV, with nothing but the pages."""

import csv
import io
import re
import zipfile
from random import Random

import pytest
from playwright.sync_api import expect

from campaigns.games.labyrinth.access import campaigns, state_of
from rules.labyrinth import commands
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import Ending, Phase
from rules.protocol import HOST
from tests.browser.playing import carry_out
from tests.browser.room import PHONE, button, catch_up, follow, go_live, link
from tests.browser.setting_up import make_first_account, make_group
from tests.servers import Server

pytestmark = [pytest.mark.browser, pytest.mark.long]


def work_through_the_checklist(host):
    """Gives the links on the players' printed cards and on the library's invitation."""
    checklist, cards = make_group(host, "Tuesdays", ["Ania", "Bartek"])
    host.goto(checklist)
    follow(link(host, "Set up"))
    follow(link(host, "Devices that can confirm missions"))
    follow(button(host, "Print an invitation"))
    invitation = host.locator("#invitation-link").get_attribute("href")
    host.goto(checklist + "consent/")
    for agreed in host.get_by_role("checkbox", name="Evaluation").all():
        agreed.check()
    follow(button(host, "Save"))
    host.goto(checklist)
    follow(button(host, "Start the campaign"))
    return cards, invitation


def deal_generously(host):
    """Fewer and longer meetings."""
    dashboard = host.url
    follow(link(host, "Set up"))
    host.locator("[name=basic]").fill("12")
    host.locator("[name=special]").fill("12")
    host.locator("[name=book_price]").fill("1")
    host.locator("[name=gentle_threats]").check()
    follow(button(host, "Save the rules"))
    go_live(host, dashboard)


def live_the_week(host, phone, desk, seat):
    """Seat 1 reports and is confirmed at the desk. Seat 2 brings a stamped card."""
    held = host.locator(f"#held-{seat}")
    if seat == 2:
        button(held, "Record a stamp").click()
        expect(held).to_contain_text("Remove the stamp")
        return
    follow(phone.get_by_role("link", name="Mission", exact=True))
    follow(link(phone, "Show this in the library"))
    desk.goto("/desk/")
    desk.locator("#code").fill(phone.locator("#mission-code").inner_text())
    follow(button(desk, "Show the mission"))
    follow(button(desk, "Done"))
    expect(held).to_contain_text("Library: done")
    follow(link(phone, "Back to the mission"))
    follow(link(phone, "Tell how it went"))
    phone.locator("label:has([name=done][value=True])").click()
    follow(button(phone, "Send the report"))
    expect(held).to_contain_text("Report: done")
    go_live(phone, "/me/board/")


def play_to_the_end(host, phones, desk):
    """Gives the number of weeks between meetings. The database is read, but never written."""
    dice, weeks, revision = Random(0), 0, 0
    while awaited := LABYRINTH.waiting_for(state := state_of(campaigns().get())):
        actor = HOST if state.story.due else awaited[0]
        command = LABYRINTH.bot_command(state, actor, dice)
        if state.turn.phase is Phase.BETWEEN and isinstance(command, commands.BeginTurn):
            weeks += 1
            for seat, phone in phones.items():
                live_the_week(host, phone, desk, seat)
        page = phones.get(actor, host)
        catch_up(page, revision)
        revision = carry_out(page, command)
    assert state.ending is Ending.WON
    return weeks


def download_tables(admin):
    admin.goto("/exports/")
    admin.locator("[name=identified]").check()
    follow(button(admin, "Build a zip of all the tables"))
    with admin.expect_download() as download:
        link(admin, "Download the zip").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        return {
            name: list(csv.DictReader(io.StringIO(archive.read(f"{name}.csv").decode())))
            for name in ("missions", "reports", "confirmations", "attendance")
        }


def test_a_group_plays_a_whole_campaign_and_the_admin_reads_it(transactional_db, browsers):
    with Server("serve", "--settings", "tests.browser.all_week_settings") as server:
        host, desk = browsers.open(server.port), browsers.open(server.port)
        make_first_account(host, re.search(r"http://\S+", server.output)[0], "The Foundation")
        cards, invitation = work_through_the_checklist(host)
        assert host.evaluate("isSecureContext") is False
        deal_generously(host)
        desk.goto(invitation)
        follow(button(desk, "Enrol this device"))
        phones = {}
        for seat, card in enumerate(cards, start=1):
            phone = phones[seat] = browsers.open(server.port, PHONE)
            phone.goto(card)
            follow(button(phone, "Enter the game"))
            go_live(phone, "/me/board/")

        weeks = play_to_the_end(host, phones, desk)

        for page in (host, *phones.values()):
            expect(page.locator("#finale")).to_contain_text("All four crystals are found")
        tables = download_tables(host)
        browsers.close()
    assert "Traceback" not in server.output

    def rows(name, *columns):
        return sorted(tuple(row[column] for column in columns) for row in tables[name])

    def weekly(*week):
        return sorted(week * weeks)

    assert weeks >= 2
    assert rows("missions", "name", "outcome", "tiles") == weekly(
        ("Ania", "done", "12"), ("Bartek", "done", "12")
    )
    assert rows("reports", "name", "entered_by", "done") == weekly(("Ania", "player", "1"))
    assert rows("confirmations", "name", "source") == weekly(("Ania", "desk"), ("Bartek", "stamp"))
    assert rows("attendance", "present") == [("1",)] * 2 * (weeks + 1)
