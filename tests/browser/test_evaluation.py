"""The admin's figures on a phone and on a laptop."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from benchmarks.evaluation.rows import generate
from campaigns.people.models import Staff
from tests.browser.room import PHONE, button
from tests.campaigns.evaluation.granting import add_grant
from tests.campaigns.evaluation.programme import Programme

pytestmark = pytest.mark.browser
CUT_OFF = """(selects) => selects.filter((select) => {
  const { width } = select.getBoundingClientRect();
  const alone = select.parentNode.appendChild(select.cloneNode());
  alone.append(select.selectedOptions[0].cloneNode(true));
  Object.assign(alone.style, { width: "auto", position: "absolute" });
  const needed = alone.getBoundingClientRect().width;
  alone.remove();
  return needed > width;
}).map((select) => select.name)"""
LINES = """(cells) => cells.map((cell) => {
  const text = document.createRange();
  text.selectNodeContents(cell);
  return text.getClientRects().length;
})"""


def figures(room, *device, **options):
    room.world.close_first_meeting()
    page = room.open(room.world.as_admin(), *device, **options)
    page.goto(reverse("evaluation"))
    return page


def test_a_phones_first_screen_has_a_whole_figure_and_the_filters_unfold(room):
    page = figures(room, PHONE, locale="pl")
    expect(page.locator("#figure-people")).to_be_in_viewport(ratio=1)
    page.locator(".filtering summary").tap()
    assert page.locator(".filters select").evaluate_all(CUT_OFF) == []
    page.locator("[name=group]").select_option(label=room.world.group.name)
    button(page, "Zastosuj filtry").tap()
    expect(page.locator(".filtering summary")).to_contain_text(room.world.group.name)
    expect(page.locator("[name=group]")).to_be_hidden()


def test_a_laptop_shows_the_filters_beside_the_figures(room):
    page = figures(room, locale="pl")
    expect(page.locator("#figure-people")).to_be_in_viewport(ratio=1)
    expect(button(page, "Zastosuj filtry")).to_be_visible()
    assert page.locator(".filters select").evaluate_all(CUT_OFF) == []


def test_a_phone_shows_every_number_of_a_table_under_its_own_heading(room):
    page = room.open(Programme().world.as_admin(), PHONE, locale="pl")
    page.goto(reverse("evaluation"))
    for section in ("#hardest", "#questions"):
        headings = page.locator(f"{section} thead th").all_text_contents()[1:]
        cells = page.locator(f"{section} tbody tr:last-child td")
        assert [cell.get_attribute("data-label") for cell in cells.all()] == headings
        scroller = page.locator(f"{section} .scrolls")
        assert scroller.evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_a_draft_does_not_print_and_its_frozen_report_downloads(room):
    programme = Programme()
    page = room.open(programme.world.as_admin())
    page.goto(reverse("final_report", args=[add_grant(programme.organisation).pk]))
    page.get_by_label("Your own words").fill("It went well.")
    expect(page.locator(".own-words")).to_have_text("It went well.")
    page.emulate_media(media="print")
    expect(page.locator(".funder-report")).to_be_hidden()
    page.emulate_media(media="screen")
    button(page, "Freeze the report").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as DOCX").click()
    assert download.value.suggested_filename == "final-report-2025-12-31.docx"
    expect(page.locator(".funder-report section").last).to_have_css("break-inside", "avoid")


def test_a_phone_shows_the_rows_behind_a_figure_whole_and_labelled(room):
    page = room.open(Programme().world.as_admin(), PHONE, locale="pl")
    for count in ("done", "pairs", "rated"):
        page.goto(reverse("figure_rows", args=[count]))
        labels = [
            cell.get_attribute("data-label") for cell in page.locator("tr:last-child td").all()
        ]
        assert labels == page.locator("thead th").all_text_contents()
        assert page.locator(".scrolls").evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_a_report_never_breaks_a_number_between_its_digits(room):
    world = room.world
    generate(world.organisation, world.host, 2)
    Staff.objects.update(text_size="huge")
    page = room.open(world.as_admin(), PHONE)
    page.goto(reverse("final_report", args=[add_grant(world.organisation).pk]))
    assert set(page.locator(".report-grid tbody tr:last-child td.number").evaluate_all(LINES)) == {
        1
    }
