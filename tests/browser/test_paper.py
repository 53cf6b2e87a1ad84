"""The kit, the poster and the state sheet, printed to PDF and measured."""

import re
from itertools import product

import pytest
from django.urls import reverse
from django.utils import translation
from PIL import ImageStat

from campaigns.games.paper.kit import parts_of
from campaigns.missions.editor import LONGEST_LINE, MOST_STEPS
from tests.browser.inspection import NARROW, faults
from tests.browser.printing import print_out
from tests.browser.room import HOST_NAME, follow, link
from tests.campaigns.games.labyrinth.secrecy import SECOND_STAGE
from tests.campaigns.games.paper.crowded import crowded_world
from tests.servers import Server

pytestmark = pytest.mark.browser
in_both_languages = pytest.mark.parametrize("locale", ["pl-PL", "en-GB"])
A4, LETTER = (210, 297), (216, 279)
TILE, MARGIN = 30, 6
UNDER_THE_HEADING = 20
CROP_MARKS = (4.5, 1.8)
HOST_ONLY = re.compile("FOR THE HOST ONLY|TYLKO DLA OSOBY PROWADZĄCEJ")
SPILLING = """() => [...document.querySelectorAll(
  ".leaf > header > div, .deck > div, .card-face > div, .leaf td, .legend li"
)].filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.innerText)"""


def assert_nothing_is_clipped(browser_page, pages):
    browser_page.emulate_media(media="print")
    assert browser_page.evaluate(SPILLING) == []
    browser_page.emulate_media(media="null")
    for page in pages:
        left, top, right, bottom = page.inked()
        width, height = page.size
        assert min(left, top, width - right, height - bottom) > MARGIN - 0.5, page.number


def assert_fields_are_tiles(page):
    assert page.word("F1").left - page.word("A1").left == pytest.approx(5 * TILE, abs=0.2)
    assert page.word("A6").top - page.word("A1").top == pytest.approx(5 * TILE, abs=0.2)


def middles(page, origin, cell, columns, rows):
    """For each place of a grid that has ink, where the middle of that ink is."""
    (left, top), (width, height) = origin, cell
    found = {}
    for column, row in product(range(columns), range(rows)):
        x, y = left + column * width, top + row * height
        if box := page.inked(x + 1, y + 1, x + width - 1, y + height - 1):
            found[column, row] = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2, box[2] - box[0])
    return found


def pieces_on(front, back, cell, columns, rows, crop_marks=(0, 0)):
    """Counts them, and checks that each has a back behind it, with room for a printer's error."""
    left, top, right, _bottom = front.inked(top=UNDER_THE_HEADING)
    beside, above = crop_marks
    left, top, right = left + beside, top + above, right - beside
    assert right - left == pytest.approx(columns * cell[0], abs=0.6)
    fronts = middles(front, (left, top), cell, columns, rows)
    backs = middles(back, (back.exact_width - right, top), cell, columns, rows)
    assert {(columns - 1 - column, row) for column, row in backs} == fronts.keys()
    for (column, row), (x, y, width) in backs.items():
        assert back.exact_width - x == pytest.approx(right - (column + 0.5) * cell[0], abs=1)
        assert y == pytest.approx(top + (row + 0.5) * cell[1], abs=1)
        assert (cell[0] - width) / 2 >= 4
    return len(fronts)


@pytest.mark.parametrize(("paper", "size"), [("A4", A4), ("Letter", LETTER)])
def test_a_field_is_30_mm_whatever_paper_the_printer_expects(room, tmp_path, paper, size):
    host = room.open(room.world.as_host())
    path = room.group_path("paper_part", "board")
    pages = print_out(host, path, tmp_path, paper, fit_to_paper=True)
    assert [page.size for page in pages] == [size] * 6
    assert_fields_are_tiles(pages[0])
    left, _top, right, _bottom = pages[0].inked(left=100, bottom=MARGIN + 4)
    assert right - left == pytest.approx(90, abs=0.6)


@pytest.mark.long
@pytest.mark.parametrize(("locale", "paper"), [("pl-PL", "A4"), ("en-GB", "A4"), ("pl", "Letter")])
def test_the_whole_kit_is_as_listed_and_keeps_its_secret(room, tmp_path, locale, paper):
    # test_printed_cards.py measures every mission.
    few = room.world.organisation.mission_sets.create(name="A few")
    few.missions.set(room.world.organisation.missions.order_by("pk")[::12])
    few.choices.create(group=room.world.group)
    host = room.open(room.world.as_host(), locale=locale)
    pages = print_out(host, room.group_path("paper_whole_kit"), tmp_path, paper)
    assert {page.size for page in pages} == {A4 if paper == "A4" else LETTER}
    with translation.override(locale[:2]):
        *exact, rules = parts_of(room.world.group)
    rest, printed = pages, {}
    for part in exact:
        printed[part.key], rest = rest[: part.pages], rest[part.pages :]
    printed[rules.key] = rest
    assert len(rest) == pytest.approx(rules.pages, abs=1)
    for part in (*exact, rules):
        for page in printed[part.key]:
            assert part.title in page.text, page.number
            is_cut_out = part.on_card or page in (*printed["board"], *printed["second-board"][:6])
            assert ("90 mm" in page.text) == is_cut_out, page.number
            assert bool(HOST_ONLY.search(page.text)) == part.host_only, page.number
            tells = re.search(SECOND_STAGE, page.text.lower())
            assert part.host_only or not tells, page.number

    def count(key, *grid):
        sheets = zip(printed[key][::2], printed[key][1::2], strict=True)
        return sum(pieces_on(front, back, *grid) for front, back in sheets)

    assert count("tiles", (TILE, TILE), 6, 8, CROP_MARKS) == 212
    assert count("cards", (48, 62), 4, 4) == 80
    assert count("altars", (TILE, TILE), 6, 1) == 6
    assert_fields_are_tiles(printed["board"][0])
    assert_nothing_is_clipped(host, pages)
    assert max(1 - ImageStat.Stat(page.grey).mean[0] / 255 for page in pages) < 0.16


@pytest.mark.long
def test_the_longest_mission_and_story_that_can_be_written_are_printed_whole(room, tmp_path):
    world = room.world
    line = ("Wypożycz książkę. " * 20)[:LONGEST_LINE]
    wording = dict.fromkeys(("done", "say", "desk", "bring", "easier", "intro"), line)
    wording |= {"title": line[:80], "steps": [line] * MOST_STEPS}
    mission = world.organisation.missions.create(
        key="long", strand="using", icon="books", minutes=5, wording={"en": wording}
    )
    chosen = world.organisation.mission_sets.create(name="One")
    chosen.missions.add(mission)
    chosen.choices.create(group=world.group)
    world.group.story_texts.create(part="one", title="Ours", text="Dawno temu.\n\n" * 450)
    host = room.open(world.as_host())

    (card,) = print_out(host, room.group_path("paper_part", "missions"), tmp_path)
    assert_nothing_is_clipped(host, [card])
    story = print_out(host, room.group_path("paper_part", "story"), tmp_path)
    assert sum(page.text.count("Dawno temu.") for page in story) == 450
    listed = next(part for part in parts_of(world.group) if part.key == "story")
    assert listed.is_estimate
    assert len(story) == pytest.approx(listed.pages, abs=2)


@pytest.mark.long
@in_both_languages
def test_the_fullest_state_takes_one_page_and_so_does_its_poster(room, tmp_path, locale):
    world = room.world = crowded_world()
    origin = f"http://{HOST_NAME}"
    with Server(env={"PUBLIC_URL": origin}) as server:
        host = room.open(world.as_host(), through=server, locale=locale)
        for paper, size in (("A4", A4), ("Letter", LETTER)):
            (sheet,) = print_out(host, room.group_path("paper_state"), tmp_path, paper)
            assert_nothing_is_clipped(host, [sheet])
            (poster,) = print_out(host, room.group_path("paper_poster"), tmp_path, paper)
            assert_nothing_is_clipped(host, [poster])
            assert (sheet.size, poster.size) == (size, size[::-1])
        pieces = print_out(host, room.group_path("paper_tiled_poster"), tmp_path, "Letter")
        (contents,) = print_out(host, room.group_path("paper_part", "contents"), tmp_path)
    assert HOST_ONLY.search(sheet.text)
    assert sheet.codes == {origin + room.group_path()}
    assert contents.codes == {origin + reverse("guide", args=["paper"])}
    assert len(pieces) == 6
    assert_fields_are_tiles(pieces[0])


def test_the_state_and_the_board_are_one_tap_from_the_preparation_page(room, tmp_path):
    room.begin_moves()
    host = room.open(room.world.as_host())
    for name, pages in (("State sheet", 1), ("board on one page", 1), ("board on six pages", 6)):
        host.goto(room.group_path("preparation"))
        follow(link(host, name))
        assert len(print_out(host, host.url, tmp_path)) == pages


@pytest.mark.long
def test_the_pages_are_accessible_on_a_screen(room):
    room.begin_moves()
    host = room.open(room.world.as_host(), NARROW, locale="pl-PL")
    parts = [room.group_path("paper_part", key) for key in ("contents", "markers", "pools")]
    for path in (*map(room.group_path, ("paper_kit", "paper_state", "paper_poster")), *parts):
        host.goto(path)
        assert faults(host, thorough=True) == [], path
