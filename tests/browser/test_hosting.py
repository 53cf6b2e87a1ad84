"""The host's tools: acting for a player, judging, preparing, and her private settings."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from campaigns.people import actions as people
from campaigns.reports import actions as reports
from rules.labyrinth import commands
from rules.labyrinth.decisions import ReviewThreat
from rules.labyrinth.pieces import Item, Kind
from rules.labyrinth.state import Phase, Verdict
from tests.browser.playing import tap_field
from tests.browser.room import (
    button,
    choose_good_place,
    chosen_place,
    expect_status,
    follow,
    go_live,
    lay_good_tile,
    link,
    press,
    send,
    unfold,
)
from tests.world import World

pytestmark = pytest.mark.browser
EIGHT = ("Ania", "Bartek", "Celina", "Darek", "Ela", "Filip", "Gosia", "Henryk")


def test_a_move_for_a_player_takes_three_taps_or_a_few_keys(room):
    room.begin_moves()
    host = room.host()
    thumbnails = host.locator("[data-openings]")
    drawn = thumbnails.evaluate_all("(all) => all.map((each) => each.innerHTML)")
    tap_field(host, "D1")
    other_way = host.locator("[data-openings][aria-pressed=false]:enabled").first
    openings = other_way.get_attribute("data-openings")
    other_way.click()
    assert thumbnails.evaluate_all("(all) => all.map((each) => each.innerHTML)") == drawn
    press(button(host, "Lay the tile"))
    assert room.tiles == [("D1", openings)]

    host.keyboard.press("h")
    hinted = chosen_place(host)
    host.keyboard.press("r")
    turned = chosen_place(host)
    assert (turned[0], turned == hinted) == (hinted[0], False)
    send(host, lambda: host.keyboard.press("Enter"))
    assert room.tiles[1:] == [turned]
    send(host, lambda: host.keyboard.press("Control+z"))
    assert room.tiles[1:] == []
    send(host, lambda: host.keyboard.press("Control+Shift+z"))
    assert room.tiles[1:] == [turned]

    unfold(host.locator("#shortcuts")).get_by_label("Use shortcuts").uncheck()
    go_live(host, host.url)
    host.keyboard.press("h")
    assert chosen_place(host) == ()


def test_eight_reports_are_judged_on_one_screen_which_keeps_her_ticks(room):
    world = room.world = World(EIGHT)
    world.close_first_meeting()
    for seat in range(3, 9):
        reports.write_report(world.assignment(seat), {"done": True})
    world.play_until(lambda state: not state.story.due)
    world.act(commands.BeginTurn())
    world.act(commands.TakeAttendance(tuple(range(1, 9))))
    host = room.host()
    expect(host.get_by_role("radiogroup")).to_have_count(8)

    # She decides on two players, and only then do their stamps turn up.
    for seat, verdict in [(1, "excused"), (2, "not_done")]:
        host.locator(f"label:has([name=verdict-{seat}][value={verdict}])").click()
        press(host.locator(f"#stamp-{seat}"))
        expect(host.locator(f"#verdict-{seat}")).to_contain_text("Remove the stamp")
    press(button(host, "Accept all"))

    verdicts = [mage.judgement.verdict for mage in world.state.mages]
    assert verdicts == [Verdict.EXCUSED, Verdict.NOT_DONE, *[Verdict.DONE] * 6]


@pytest.mark.long
def test_a_co_host_drives_the_same_meeting(room):
    world = room.world
    colleague = world.add_host("Olga")
    people.set_hosts(world.group, [world.host, colleague])
    room.begin_moves()
    marta, olga = room.host(), room.host(colleague)
    first = lay_good_tile(olga)
    expect(marta.locator("#step-moves h3")).to_contain_text("Bartek")
    second = lay_good_tile(marta)
    expect(olga.locator("#step-moves h3")).to_contain_text("Celina")
    assert room.tiles == [first, second]


@pytest.mark.long
def test_the_host_sees_a_threat_first_and_waives_it(room):
    world = room.world
    room.begin_moves()
    world.act(commands.ChangeSettings(replace(world.state.settings, preview_threats=True)))
    seat = room.play_to_tile(lambda state, tile: tile.kind is Kind.THREAT)
    host, phone = room.host(), room.phone(seat)
    lay_good_tile(phone)
    assert isinstance(world.state.pending[0], ReviewThreat)
    threat = host.locator("#step-moves .face strong").inner_text()
    expect_status(phone, "The host is drawing a threat card.")
    assert threat not in phone.content()

    press(button(host, "Waive it"))
    expect(phone.locator("#status")).not_to_contain_text("threat card")
    assert threat not in phone.content()


@pytest.mark.long
def test_sparing_a_player_and_a_minimum_deal_are_never_announced(room):
    world = room.world
    world.play_to(Phase.ATTENDANCE)
    host, ania = room.host(), room.phone(1)
    before = ania.locator("#view").inner_text()
    dashboard = host.url
    follow(link(unfold(host.locator("#row-1 details")), "QR code and private settings"))
    unfold(host.locator("#private")).locator("[name=spared]").check()
    follow(button(host, "Save the private settings"))
    follow(link(host, "Set up"))
    host.locator("[name=minimum_deal]").fill("4")
    follow(button(host, "Save the rules"))
    assert world.state.mage(1).terms.spared
    go_live(ania, ania.url)
    assert ania.locator("#view").inner_text() == before

    go_live(host, dashboard)
    press(button(host, "Confirm attendance"))
    press(button(host, "Deal the tiles"))
    expect(host.locator("#step-moves")).to_contain_text("12 moves left")


@pytest.mark.long
def test_the_prepare_tab_gathers_reports_and_riddles(room):
    world = room.world
    world.close_first_meeting()
    reports.write_report(world.assignment(1), {"done": True})
    reports.confirm(world.assignment(1), world.desk, with_help=True)
    host = room.host()
    follow(link(host, "Prepare"))
    ania = host.get_by_role("listitem").filter(has_text="Ania")
    expect(ania).to_contain_text("Report: done")
    expect(ania).to_contain_text("Library: done with help")

    host.locator("[name$=question]").fill("What has a spine and no bones?")
    host.locator("[name$=answer]").fill("A book")
    follow(button(host, "Add the riddle"))
    expect(host.get_by_role("listitem").filter(has_text="spine and no bones")).to_be_visible()


def test_a_story_that_fell_due_in_the_moves_opens_when_they_end(room):
    world = room.world
    world.start()
    world.act(commands.BeginTurn())
    world.act(commands.TakeAttendance((1, 2, 3)))
    world.act(commands.Deal())
    host = room.host()
    expect(button(host, "I have read it")).to_be_hidden()
    press(button(unfold(host.locator("#more")), "End the moves now, and keep the tiles"))
    expect(button(host, "I have read it")).to_be_visible()


@pytest.mark.long
def test_an_item_is_aimed_on_the_board(room):
    world = room.world
    room.begin_moves()
    world.act(commands.CorrectItem(1, Item.GAUNTLET, held=True))
    world.act(commands.PutTile("E1", "NESW", 2))
    host = room.host()
    laid = choose_good_place(host)
    press(button(host, "Lay it, then use an item"))
    card = unfold(host.locator("details[id$=-gauntlet]"))
    expect(button(card, "Remove this tile")).to_be_disabled()
    tap_field(host, "E1")
    press(button(card, "Remove this tile"))
    assert room.tiles == [laid]
