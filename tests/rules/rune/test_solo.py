import pytest

from rules.rune import commands as c
from rules.rune import events
from rules.rune.cards import Colour
from rules.rune.scoring import Loss, risen
from rules.rune.state import Guide, Half, Step, Variant
from rules.rune.survey import survey
from rules.rune.terms import Match, Terms, read
from tests.rules.rune.scenes import Scene, card, face


def test_solo_1_plays_eight_cards_and_cannot_be_lost():
    scene = Scene(Variant.SOLO_LINES)
    scene.take_first(*[c.Lay, c.Draw] * 5, *[c.Lay, c.PlaceMaster] * 3)
    assert (scene.state.is_over, len(scene.state.table.cards)) == (True, 9)
    assert scene.outcome().winners == (1,)


@pytest.mark.parametrize("variant", [Variant.SOLO_LINES, Variant.SOLO_GOALS])
def test_the_dark_master_combines_with_solo_games(variant):
    assert Scene(variant, True).take_first(c.Lay, c.PlaceMaster).offered(c.PlaceToken)


def test_solo_1_5_starts_with_a_row_of_five_cards_and_eight_to_play():
    state = Scene(Variant.SOLO_GOALS).state
    assert [(each.x, each.y) for each in state.table.cards] == [(0, 0), (-4, 0), (4, 0)]
    assert state.table.backs == ((-2, 0), (2, 0))
    assert len(state.deck) + len(state.mover.hand) == 8


def test_a_back_is_empty_cells_which_may_be_covered():
    assert Scene(Variant.SOLO_GOALS).cannot_lay("BG/BG/RB", 2, 0) == "covers_nothing"
    assert (2, 2) in survey(Scene(Variant.SOLO_GOALS).lay("BG/BG/RB", 1, 2).state.table).colours


@pytest.mark.parametrize(("columns", "loss"), [((-4, 0), Loss.GOAL_MISSED), ((-4, 4), None)])
def test_solo_1_5_is_lost_unless_both_face_up_cards_show_a_controlled_area(columns, loss):
    scene = Scene(Variant.SOLO_GOALS)
    for x in columns:
        scene.change(step=Step.DRAW_OR_MASTER).do(c.PlaceMaster, x, 0)
    assert scene.outcome().loss is loss


# Solo 2


def guided(picture, half=Half.UPPER, **changes):
    return Scene(Variant.SOLO_DICE, guide=Guide(face(picture), half), **changes)


def test_solo_2_starts_with_one_master_one_token_eight_cards_and_dice_at_one():
    state = Scene(Variant.SOLO_DICE).state
    assert (state.mover.masters, state.mover.has_token, state.dice) == (1, True, (1, 1, 1))
    assert len(state.mover.hand) == read(state.guide).draw
    assert 1 + len(state.mover.hand) + len(state.deck) == 8


@pytest.mark.parametrize(
    ("picture", "half", "terms"),
    [
        ("RG/GB/BB", Half.UPPER, Terms(3, Colour.GREEN, Match.TOUCHING, Colour.BLUE)),
        ("RG/GB/BB", Half.LOWER, Terms(2, Colour.BLUE, Match.COVERED, Colour.BLUE)),
        ("BG/RG/BB", Half.UPPER, Terms(1, Colour.GREEN, Match.EITHER, Colour.GREEN)),
    ],
)
def test_four_runes_of_the_guide_card_set_the_terms(picture, half, terms):
    assert read(Guide(face(picture), half)) == terms


def test_the_guide_chooses_the_placement_rule():
    by_covering, by_touching = ("BG/BG/RB", 1, 2), ("BR/BG/BG", 1, -1)
    assert guided("RB/BB/GG").lay(*by_covering)
    assert guided("RB/BB/GG").cannot_lay(*by_touching) == "no_match"
    assert guided("RG/GB/BB").lay(*by_touching)
    assert guided("RG/GB/BB").cannot_lay(*by_covering) == "no_match"


def test_the_guides_colour_must_take_part_in_the_match():
    assert guided("BG/RG/BB").cannot_lay("BG/BG/RB", 1, 2) == "colour_missing"


def test_the_token_goes_only_on_the_guides_colour_and_needs_no_master():
    scene = guided("RG/GB/BB", step=Step.PIECES)
    assert scene.refusal(c.PlaceToken, 1, 1, Colour.BLUE) == "not_guide_colour"
    assert scene.do(c.PlaceToken, 1, 0, Colour.BLUE).do(c.PlaceMaster, 0, 0).state.round == 1


def test_the_rest_of_the_hand_goes_under_the_deck_and_the_old_guide_into_the_hand():
    scene = guided("RG/GB/BB", step=Step.PIECES, deck=(3, 4, 5)).mover(hand=(6, 7))
    state = scene.do(c.EndTurn).state
    assert (state.guide, state.mover.hand, state.deck) == (Guide(3), (0, 4), (5, 6, 7))


def test_a_draw_takes_only_what_is_left():
    scene = guided("RG/GB/BB", step=Step.PIECES, deck=(2, 4)).mover(hand=())
    assert events.CardsDrawn(1, 1) in scene.do(c.EndTurn).events


def test_once_the_master_is_placed_the_lower_four_may_be_read():
    scene = guided("BG/RG/BB", step=Step.PIECES, deck=(0, 1, 2, 3)).mover(hand=())
    scene.do(c.PlaceMaster, 0, 0).do(c.EndTurn)
    assert [each.half for each in scene.offered()] == [Half.UPPER, Half.LOWER]
    assert events.CardsDrawn(1, 2) in scene.do(c.ReadGuide, Half.LOWER).events


@pytest.mark.parametrize("laid", [("BG/BG/RB", 1, 2), ("BR/BG/BG", 1, -1)])
def test_the_last_card_is_played_by_either_rule_and_ends_the_game(laid):
    scene = guided("RG/GB/BB", step=Step.PIECES, deck=()).mover(hand=()).do(c.EndTurn)
    assert scene.lay(*laid).do(c.EndTurn).state.is_over


@pytest.mark.parametrize(
    ("counts", "dice"),
    [
        ((0, 1, 2), (1, 1, 1)),
        ((2, 5, 8), (3, 3, 3)),
        ((4, 9, 14), (5, 5, 5)),
        ((7, 10, 15), (6,) * 3),
    ],
)
def test_a_die_shows_one_plus_reds_pairs_of_green_or_threes_of_blue(counts, dice):
    assert risen((1, 1, 1), tuple((1 << count) - 1 for count in counts)) == dice


def test_a_die_never_falls():
    scene = guided("RG/GB/BB", step=Step.PIECES, dice=(4, 1, 1))
    assert scene.do(c.EndTurn).state.dice == (4, 2, 2)


def test_a_six_loses_at_the_end_of_that_turn():
    reds = [card("RG/GB/BB", x, 5) for x in range(4)]
    scene = guided("RG/GB/BB", step=Step.PIECES).table(*reds).do(c.EndTurn)
    assert scene.events[-1].outcome.loss is Loss.DIE_SHOWS_SIX


@pytest.mark.parametrize(
    ("dice", "score", "loss"), [((5, 5, 4), 0, None), ((5, 5, 5), -1, Loss.BELOW_ZERO)]
)
def test_the_printed_example_an_area_of_14_against_dice_of_14_scores_0(dice, score, loss):
    seven_greens = [card("GG/RB/BB", x, 5) for x in range(6)]
    scene = Scene(Variant.SOLO_DICE, dice=dice).table(*seven_greens, masters=[(1, (0, 5))])
    assert (scene.outcome().scores, scene.outcome().loss) == ((score,), loss)
