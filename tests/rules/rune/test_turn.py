import pytest

from rules.protocol import HOST, WALL, IllegalCommandError
from rules.rune import commands as c
from rules.rune import events
from rules.rune.cards import Colour
from rules.rune.game import RUNE
from rules.rune.state import Step, Token, Variant
from tests.rules.rune.scenes import Scene, card

EVERY_AREA = [(2, cell) for cell in [(0, 0), (1, 0), (1, 1), (0, 2), (1, 2)]]


def after_a_card(**options):
    return Scene(step=Step.DRAW_OR_MASTER, **options)


def test_two_players_start_with_three_cards_and_three_masters():
    state = Scene().state
    assert [(len(player.hand), player.masters) for player in state.players] == [(3, 3), (3, 3)]
    assert (len(state.deck), len(state.table.cards)) == (10, 1)


def test_a_card_comes_first_and_then_a_draw_or_a_master():
    scene = Scene()
    assert scene.refusal(c.Draw) == scene.refusal(c.PlaceMaster, 0, 0) == "not_now"
    assert {type(each) for each in scene.take_first(c.Lay).offered()} == {c.Draw, c.PlaceMaster}


def test_drawing_takes_the_top_card_and_ends_the_turn():
    scene = Scene().take_first(c.Lay)
    top = scene.state.deck[0]
    state = scene.do(c.Draw).state
    assert (state.players[0].hand[-1], len(state.deck), state.to_move) == (top, 9, 2)


def test_placing_a_master_ends_the_turn_without_a_draw():
    state = Scene().take_first(c.Lay, c.PlaceMaster).state
    assert (len(state.players[0].hand), state.players[0].masters, state.to_move) == (2, 2, 2)


def test_with_an_empty_deck_a_master_must_be_placed():
    assert after_a_card(deck=()).refusal(c.Draw) == "must_place_master"


def test_a_master_needs_a_rune_in_an_unclaimed_area():
    scene = after_a_card().table(masters=[(2, (0, 0))])
    assert scene.refusal(c.PlaceMaster, 0, 1) == "area_claimed"
    assert scene.refusal(c.PlaceMaster, 5, 5) == "no_rune"
    assert scene.do(c.PlaceMaster, 1, 2).events == (events.MasterPlaced(1, (1, 2), "blue", 1),)


def test_after_a_third_master_the_other_player_stops_drawing_and_places_one_a_turn():
    scene = Scene()
    for _ in range(2):
        scene.take_first(c.Lay, c.PlaceMaster, c.Lay, c.Draw)
    assert events.DrawingStopped(1) in scene.take_first(c.Lay, c.PlaceMaster).events
    for _ in range(3):
        assert scene.state.to_move == 2
        assert scene.take_first(c.Lay).refusal(c.Draw) == "must_place_master"
        scene.take_first(c.PlaceMaster)
    assert RUNE.waiting_for(scene.state) == ()
    assert scene.refusal(c.Draw) == "game_over"


def test_a_card_is_discarded_only_when_none_fits():
    scene = Scene()
    assert scene.refusal(c.Discard, scene.state.mover.hand[0]) == "must_lay"
    scene.table(masters=EVERY_AREA, tokens=[Token(2, (0, 1), Colour.BLUE)])
    assert [each.face for each in scene.offered()] == list(scene.state.mover.hand)
    assert scene.take_first(c.Discard).events == (events.CardDiscarded(1), events.CardsDrawn(1, 1))


def test_a_master_that_must_be_placed_and_has_no_area_is_set_aside():
    scene = Scene(deck=()).table(masters=EVERY_AREA, tokens=[Token(2, (0, 1), Colour.BLUE)])
    assert events.MasterSetAside(1) in scene.take_first(c.Discard).events
    assert scene.state.players[0].masters == 2


@pytest.mark.parametrize(("cell", "points"), [((1, 1), 3), ((1, 0), 2), ((1, 2), 1), ((0, 0), 2)])
def test_a_claimed_rune_scores_by_colour_and_areas_join_only_by_sides(cell, points):
    assert Scene().table(masters=[(1, cell)]).outcome().scores == (points, 0)


def test_the_higher_score_wins_and_a_tie_is_shared():
    assert Scene().table(masters=[(1, (1, 0)), (2, (1, 1))]).outcome().winners == (2,)
    assert Scene().table(masters=[(1, (1, 0)), (2, (0, 0))]).outcome().winners == (1, 2)


def test_the_host_may_move_for_the_mover_and_nobody_else_may():
    state = after_a_card().state
    assert RUNE.apply(state, HOST, c.Draw(1)) == RUNE.apply(state, 1, c.Draw(1))
    with pytest.raises(IllegalCommandError, match="not_your_seat"):
        RUNE.apply(state, 2, c.Draw(1))
    with pytest.raises(IllegalCommandError, match="not_your_move"):
        RUNE.apply(state, 2, c.Draw(2))


def test_a_seat_sees_its_own_hand_the_host_the_movers_and_the_wall_none():
    state = Scene().state
    first, second = (player.hand for player in state.players)
    assert [RUNE.view(state, each).hand for each in (1, 2, HOST, WALL)] == [
        first,
        second,
        first,
        (),
    ]


def test_a_prompt_after_another_card_is_another_decision():
    scene = Scene()
    states = [RUNE.apply(scene.state, 1, lay)[0] for lay in scene.offered()[:2]]
    assert len({RUNE.prompts(state, viewer)[0].id for state in states for viewer in (1, HOST)}) == 2


# The Dark Master


def test_the_token_is_offered_straight_after_a_master_and_can_be_kept():
    scene = after_a_card(dark_master=True)
    assert scene.refusal(c.PlaceToken, 1, 1, Colour.BLUE) == "not_now"
    state = scene.do(c.PlaceMaster, 0, 0).do(c.EndTurn).state
    assert (state.players[0].has_token, state.to_move) == (True, 2)


def test_the_token_recolours_its_rune_which_then_counts_in_an_area():
    scene = after_a_card(dark_master=True).do(c.PlaceMaster, 0, 0)
    scene.do(c.PlaceToken, 1, 1, Colour.BLUE)
    assert scene.outcome().scores == (4, 0)
    assert not scene.state.players[0].has_token


def test_the_token_makes_an_uncontrolled_rune_blue_or_green_and_joins_no_masters():
    scene = after_a_card(dark_master=True).table(masters=[(2, (1, 2))]).do(c.PlaceMaster, 0, 0)
    assert scene.refusal(c.PlaceToken, 0, 1, Colour.GREEN) == "area_claimed"
    assert scene.refusal(c.PlaceToken, 1, 0, Colour.RED) == "not_blue_or_green"
    assert scene.refusal(c.PlaceToken, 1, 1, Colour.BLUE) == "joins_masters"


def test_a_master_cannot_stand_on_a_token():
    scene = after_a_card().table(tokens=[Token(2, (1, 1), Colour.GREEN)])
    assert scene.refusal(c.PlaceMaster, 1, 1) == "rune_taken"


# Teams


def test_teams_play_with_two_decks_less_eight_cards():
    state = Scene(Variant.TEAMS).state
    assert [(len(player.hand), player.masters) for player in state.players] == [(3, 2)] * 4
    assert (len(state.deck), len(state.away), RUNE.invariants(state)) == (12, 8, [])


def test_partners_sit_opposite_and_share_a_score():
    scene = Scene(Variant.TEAMS).table(masters=[(1, (1, 0)), (3, (0, 0)), (2, (1, 1))])
    assert (scene.outcome().scores, scene.outcome().winners) == ((4, 3), (1, 3))


def test_partners_cannot_share_an_area_either():
    scene = Scene(Variant.TEAMS).table(masters=[(1, (0, 0)), (3, (1, 2))])
    assert scene.cannot_lay("BR/BG/BG", 1, -1) == "joins_masters"


def test_teams_play_on_without_masters_until_every_card_is_laid():
    scene = Scene(Variant.TEAMS).take_first(*[c.Lay, c.PlaceMaster] * 8)
    assert events.CardsDrawn(1, 1) in scene.take_first(c.Lay).events
    scene.take_first(*[c.Lay] * 15)
    assert (scene.state.is_over, len(scene.state.table.cards)) == (True, 25)


def test_a_later_card_covers_an_earlier_one():
    scene = Scene().table(card("RG/GB/BB", 0, 1), masters=[(1, (0, 1))])
    assert scene.outcome().scores == (3, 0)
