from collections import Counter
from itertools import product

import pytest

from rules.rune import commands as c
from rules.rune.bits import ROW
from rules.rune.cards import DECK, FACES, TURNS, Card, Colour
from rules.rune.game import RUNE
from rules.rune.placing import card_fault, pattern_fault, places
from rules.rune.simulation import VARIANTS, play_one
from rules.rune.state import Step, Token, Variant
from rules.rune.survey import survey
from rules.rune.terms import Terms, terms_of
from tests.rules.rune.scenes import Scene, card


def test_there_are_seventeen_different_cards_of_one_red_two_green_and_three_blue():
    assert all(Counter(face) == {"red": 1, "green": 2, "blue": 3} for face in FACES)
    assert len({frozenset([face, face[::-1]]) for face in FACES}) == 17


def test_a_quarter_turn_is_clockwise():
    assert card("BGR/BBG") == Card(card("RG/GB/BB").face, 0, 0, turns=1)


def test_a_card_may_cover_runes_that_all_match_whatever_it_touches():
    scene = Scene().lay("BG/BG/RB", 1, 2)
    assert scene.state.table.cards[-1] == card("BG/BG/RB", 1, 2)


def test_a_card_may_cover_anything_when_every_touching_pair_matches():
    # Blue goes on the green and the red rune, and touches only blue ones.
    scene = Scene().lay("BR/BG/BG", 1, -1)
    assert survey(scene.state.table).colours[1, 1] is Colour.BLUE


def test_a_card_that_matches_neither_way_is_refused_and_the_runes_are_named():
    assert Scene().cannot_lay("RG/GB/BB", 1, 2) == "no_match"
    table = survey(Scene().state.table)
    fault = card_fault(table, card("RG/GB/BB", 1, 2), Terms())
    assert table.cells(fault.cells) == [(0, 2), (1, 2)]


@pytest.mark.parametrize("corner", [(2, 0), (-2, 0), (0, 3), (64, 0), (-(10**30), 10**30)])
def test_a_card_must_cover_a_rune(corner):
    assert Scene().cannot_lay("BG/BG/RB", *corner) == "covers_nothing"


def test_a_card_cannot_cover_a_master():
    assert Scene().table(masters=[(2, (1, 2))]).cannot_lay("BG/BG/RB", 1, 2) == "covers_master"


def test_a_card_cannot_cover_a_dark_master():
    scene = Scene().table(tokens=[Token(2, (1, 2), Colour.BLUE)])
    assert scene.cannot_lay("BG/BG/RB", 1, 2) == "covers_token"


def test_a_card_cannot_cover_a_whole_card_or_all_that_shows_of_one():
    assert Scene().cannot_lay("BG/BG/RB", 0, 0) == "hides_card"
    assert Scene().table(card("BG/RG/BB", 0, 1)).cannot_lay("RB/BB/GG", 0, -2) == "hides_card"


def test_a_card_cannot_join_two_masters():
    scene = Scene().table(masters=[(1, (0, 0)), (2, (1, 2))])
    assert scene.cannot_lay("BR/BG/BG", 1, -1) == "joins_masters"


def test_a_card_may_cut_an_area_or_grow_it():
    scene = Scene().table(card("BR/BG/BG", 1, -1), masters=[(2, (0, 0))]).mover(hand=DECK)
    before = RUNE.view(scene.state, 1).scores[1]
    after = {RUNE.view(RUNE.apply(scene.state, 1, lay)[0], 1).scores[1] for lay in scene.offered()}
    assert min(after) < before < max(after)


@pytest.mark.parametrize("step", [1, ROW], ids=["across", "down"])
@pytest.mark.parametrize(("colour", "longest"), [("red", 3), ("green", 6), ("blue", 9)])
def test_solo_1_limits_straight_lines_but_not_areas(colour, longest, step):
    def fault_of_two_lines(length, variant):
        line = sum(1 << step * index for index in range(length))
        runes = [line | line << ROW + 1 - step if each == colour else 0 for each in Colour]
        return pattern_fault(survey(Scene().state.table), runes, terms_of(variant, None))

    assert fault_of_two_lines(longest, Variant.SOLO_LINES) is None
    assert fault_of_two_lines(longest + 1, Variant.SOLO_LINES).code == "line_too_long"
    assert fault_of_two_lines(longest + 1, Variant.DUEL) is None


def test_only_a_held_card_can_be_laid_and_only_by_quarter_turns():
    scene = Scene().mover(hand=(0, 1, 2))
    assert scene.refusal(c.Lay, 3, 1, 2, 0) == "card_not_held"
    assert scene.refusal(c.Lay, 99, 1, 2, 0) == "card_not_held"
    assert scene.refusal(c.Lay, 0, 1, 2, -1) == "bad_turns"


def _fits_by_the_book(table, laid, terms):
    """The rules again, cell by cell and with no bits, to check the quick ones against."""
    top = {cell: index for index, each in enumerate(table.cards) for cell in each.runes}
    runes = {cell: table.cards[index].runes[cell] for cell, index in top.items()}
    runes |= {token.cell: token.colour for token in table.tokens}
    new = laid.runes
    covered = [(new[cell], runes[cell]) for cell in new if cell in runes]
    if not covered or any(piece.cell in new for piece in table.masters + table.tokens):
        return False
    if len({index for cell, index in top.items() if cell not in new}) < len(table.cards):
        return False
    touching = [
        (new[cell], runes[other])
        for cell in new
        for other in _sides(cell)
        if other in runes and other not in new
    ]
    ways = {"covered": [covered], "touching": [touching], "either": [covered, touching]}
    matched = [pairs for pairs in ways[terms.match] if pairs and all(a == b for a, b in pairs)]
    if not any(terms.matching in (None, colour) for pairs in matched for colour, _ in pairs):
        return False
    runes |= new
    if terms.limits_lines and _has_long_line(runes):
        return False
    areas = [frozenset(_area(runes, master.cell)) for master in table.masters]
    return len(set(areas)) == len(areas)


def _sides(cell):
    x, y = cell
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def _area(runes, start):
    area = [start]
    for cell in area:
        area += [c for c in _sides(cell) if runes.get(c) == runes[start] and c not in area]
    return area


def _has_long_line(runes):
    longest = {"red": 3, "green": 6, "blue": 9}
    return any(
        all(runes.get((x + dx * n, y + dy * n)) == colour for n in range(longest[colour] + 1))
        for (x, y), colour in runes.items()
        for dx, dy in ((1, 0), (0, 1))
    )


@pytest.mark.parametrize("games", [1, pytest.param(8, marks=pytest.mark.long)])
@pytest.mark.parametrize("variant", ["dark-master", "solo-1", "solo-1.5", "solo-2"])
def test_the_places_offered_are_exactly_those_that_the_rules_allow(variant, games):
    for game in range(games):
        played = play_one(variant, str(game), ["sensible"] * VARIANTS[variant][0])
        for state in [state for state in played if state.step is Step.LAY][::-3]:
            table, terms = survey(state.table), terms_of(state.variant, state.guide)
            columns = range(table.left - 3, table.right + 2)
            rows = range(table.top - 3, table.bottom + 2)
            face = state.mover.hand[0]
            tried = [Card(face, *place) for place in product(columns, rows, TURNS)]
            allowed = {each for each in tried if _fits_by_the_book(state.table, each, terms)}
            assert set(places(table, face, terms)) == allowed
            assert {each for each in tried if not card_fault(table, each, terms)} == allowed
