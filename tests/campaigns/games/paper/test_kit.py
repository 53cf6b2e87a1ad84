"""What the kit holds. How it prints is in tests/browser/test_paper.py."""

import re
from collections import Counter
from itertools import combinations

import pytest
from django.urls import reverse

from campaigns.games.paper import boards, box
from campaigns.games.paper.kit import parts_of
from campaigns.games.paper.leaves import text_leaves
from rules.labyrinth.dungeon import altar_sites, are_apart
from rules.labyrinth.pieces import Item, Kind
from rules.labyrinth.pool import pool_for
from rules.labyrinth.setup import standard_kit
from tests.campaigns.games.labyrinth.secrecy import secrets_in
from tests.campaigns.games.planner.terms import set_term


def page_of(world, key, **headers):
    return world.as_host().get(reverse("paper_part", args=[world.group.pk, key]), headers=headers)


def leaves_in(html):
    return html[html.index('<section class="sheet leaf') :]


def test_the_tiles_are_the_printed_set_with_shapes_by_the_rules_percentages(world):
    drawn = re.findall(
        r'href="#t-(\w+)" class="unowned"/>(?:<use href="#k-(\w+)")?', page_of(world, "tiles").text
    )
    shapes = ("NS", "NE", "NES", "NESW")
    counts = Counter(drawn)
    assert {kind: [counts[shape, kind] for shape in shapes] for _shape, kind in counts} == {
        "": [29, 29, 40, 17],
        "threat": [11, 10, 15, 6],
        "item": [9, 9, 12, 5],
        "special": [5, 5, 7, 3],
    }


def test_every_sheet_of_tiles_has_every_kind(world):
    tiles = parts_of(world.group)[0]
    assert [{kind for kind, _ in leaf.content} for leaf in tiles.leaves] == [set(Kind)] * 10


def test_there_are_cards_enough_for_eight():
    assert Counter(
        card.face.key for card in box.item_cards(standard_kit().supply)
    ) == dict.fromkeys(Item, 8)
    specials = sum(
        card.kind is Kind.SPECIAL for card in box.threat_and_special_cards(standard_kit().supply)
    )
    assert specials > max(pool_for(standard_kit(), 8, done)[Kind.SPECIAL] for done in range(9))


def test_the_ready_layouts_differ_and_follow_rule_22():
    layouts = boards.altar_layouts(standard_kit(), None).content
    fields = {frozenset(spot.field for spot in layout) for layout in layouts}
    assert [len(each) for each in fields] == [6] * 4
    for layout in fields:
        assert layout <= set(altar_sites(standard_kit().dungeon))
        assert all(are_apart(*pair) for pair in combinations(layout, 2))


def test_neighbouring_pieces_of_a_board_name_each_other_and_only_one_is_cut():
    pieces = [leaf.content for leaf in boards.split_into_pages(None)]
    seams = [(piece.number, seam) for piece in pieces for seam in piece.seams]
    glued = {(number, seam.neighbour) for number, seam in seams if not seam.is_cut}
    cut = {(seam.neighbour, number) for number, seam in seams if seam.is_cut}
    assert glued == cut == {(1, 2), (2, 3), (4, 5), (5, 6), (1, 4), (2, 5), (3, 6)}
    assert (pieces[0].label, pieces[-1].label) == ("A1–F6", "M7–R12")


def test_markers_look_like_the_campaigns_mages_and_no_two_alike(world):
    world.start().seats.filter(number=2).update(mark="crown", colour=8)
    markers = box.markers(world.group)
    assert (markers[1].mark, markers[1].colour) == ("crown", 8)
    assert len({each.mark for each in markers}) == len({each.colour for each in markers}) == 8


def test_short_texts_share_a_page_and_keep_their_order():
    leaves = text_leaves("story", list(zip("abcdef", (0.4, 0.5, 0.3, 0.6, 2.2, 0.1), strict=True)))
    assert [("".join(leaf.content), leaf.pages) for leaf in leaves] == [
        *[("ab", 1), ("c", 1), ("d", 1), ("e", 3), ("f", 1)]
    ]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_no_part_for_the_table_tells_of_the_second_stage(world, language):
    for part in parts_of(world.group):
        html = leaves_in(page_of(world, part.key, accept_language=language).text)
        assert bool(secrets_in(html)) == (part.host_only and part.key != "riddles"), part.key


def test_the_groups_own_story_and_missions_are_printed_and_a_telling_one_is_set_apart(world):
    world.group.story_texts.create(part="one", title="Our <tale>", text="Once.")
    for key, title in (("plain", "Find a map"), ("telling", "Draw the Dungeon")):
        wording = {"title": title, "steps": ["Go."], "done": "Done.", "say": "Hi.", "desk": "Look."}
        world.organisation.missions.create(
            key=key,
            strand="using",
            icon="books",
            minutes=5,
            wording={"en": wording},
            origin="written",
            author=world.host,
        )
    assert "Our &lt;tale&gt;" in page_of(world, "story").text
    missions = page_of(world, "missions").text
    assert "Find a map" in missions
    assert "Draw the Dungeon" not in missions
    assert "Draw the Dungeon" in page_of(world, "missions-to-check").text


def test_the_catalogue_takes_under_twenty_pages_and_only_a_margin_names_a_level(world):
    missions = next(part for part in parts_of(world.group) if part.key == "missions")
    piles = Counter(leaf.label for leaf in missions.leaves for _card in leaf.content["cards"])
    assert list(piles.values()) == [33, 22, 23, 9, 13]
    assert missions.pages < 20
    cards = re.findall(r"<article.*?</article>", page_of(world, "missions").text, re.DOTALL)
    assert len(cards) == 100
    assert not any(missions.leaves[0].label in card for card in cards)


def test_the_kits_page_counts_the_pages_and_says_which_are_double_sided(world):
    page = world.as_host().get(reverse("paper_kit", args=[world.group.pk])).text
    assert "Print pages 1–22 double-sided" in page
    assert "at 100% (actual size)" in page
    assert "Missions to read first" not in page
    assert page_of(world, "missions-to-check").status_code == 404


def test_a_laptop_prints_no_qr_code(world):
    assert 'class="qr"' not in world.as_host().get(f"/groups/{world.group.pk}/paper/kit/").text


def test_the_board_is_the_one_that_will_be_played_before_the_start_too(world):
    def first_start():
        board = next(part for part in parts_of(world.group) if part.key == "board")
        return board.leaves[0].drawing.starts[0].field

    assert first_start() == "D1"
    set_term(world, 10)
    printed = first_start()
    world.start()
    assert printed == first_start() == world.state.mage(1).start != "D1"
