import pytest

from rules.maze import commands as c
from rules.maze import events
from rules.maze.pieces import Ability, Card, Spell
from rules.maze.state import Ask
from tests.rules.maze.scenes import Table, character, meeting

QUIET = (Card.PURSE,) * 5


@pytest.mark.parametrize(
    ("start", "die", "end"), [(0, 4, 4), (8, 6, 10), (10, 6, 16), (20, 6, 23), (23, 6, 24)]
)
def test_a_seeker_goes_inward_and_stops_at_10_and_23(start, die, end):
    assert Table({"space": start}, deck=QUIET).move(die)[1].space == end


def test_the_first_in_the_mages_chamber_wins():
    table = Table({"space": 23}, {}).move(3)
    assert (table.state.winner, table.state.pending) == (1, ())


@pytest.mark.parametrize(("start", "die", "end"), [(7, 3, 4), (2, 6, 0), (12, 5, 10)])
def test_a_beaten_seeker_goes_outward_once(start, die, end):
    seeker = Table({"space": start, "driven_back": True, "lives": 2}, deck=QUIET).move(die)[1]
    assert (seeker.space, seeker.goes_outward, seeker.lives) == (end, False, 2)


def test_a_careful_seeker_may_shorten_a_roll_by_one():
    table = Table({"character": character(Ability.CAREFUL)}, deck=QUIET).move(4)
    assert table.options == (c.Walk(1, 4), c.Walk(1, 3))
    assert table.do(c.Walk(1, 3))[1].space == 3


@pytest.mark.parametrize(("start", "die", "end"), [(0, 1, 1), (8, 5, 10)])
def test_a_careful_seeker_is_not_asked_when_nothing_would_change(start, die, end):
    careful = {"character": character(Ability.CAREFUL), "space": start}
    assert Table(careful, deck=QUIET).move(die)[1].space == end


def test_a_seeker_may_walk_on_past_the_demon():
    table = Table({"space": 9}, deck=QUIET).move(1).do(c.Decline(1))
    assert table.move(2)[1].space == 12


@pytest.mark.parametrize(
    ("die", "space", "lives", "outward"), [(5, 21, 4, False), (4, 10, 4, False), (3, 10, 3, True)]
)
def test_the_demon_has_strength_4_and_guards_the_way_to_the_treasury(die, space, lives, outward):
    seeker = Table({"space": 9}).move(1).fight(die, 3)[1]
    assert (seeker.space, seeker.lives, seeker.goes_outward) == (space, lives, outward)


@pytest.mark.parametrize(("visited", "gold", "spells"), [(False, 3, 1), (True, 1, 0)])
def test_the_treasury_gives_two_gold_and_a_spell_once(visited, gold, spells):
    table = Table({"space": 20, "has_treasure": visited}).move(1)
    assert (table[1].gold, len(table.state.hands[1]), table[1].has_treasure) == (gold, spells, True)


def test_die_and_craft_must_reach_12_in_the_chamber_of_formulas():
    assert Table({"space": 22, "gained_craft": 2}).move(1).formula(6)[1].space == 23


def test_a_failed_formula_sends_the_seeker_to_6_with_no_encounter():
    table = Table({"space": 22, "gained_craft": 2}, piles={6: [Card.RAT]}).move(1).formula(5)
    assert (table[1].space, table[1].formula_tries, table.asked) == (6, 1, (Ask.MOVE, 1))


def test_each_failed_formula_adds_one_to_the_next():
    assert Table({"space": 22, "formula_tries": 3}).move(1).formula(5)[1].space == 23


def test_a_retreat_goes_outward_past_10_and_cannot_be_taken_back():
    table = Table({"space": 12}, deck=QUIET).load("move", 1, 4).do(c.Retreat(1))
    assert (table[1].space, table.options) == (8, (c.RollToMove(1),))
    assert table.move(2)[1].space == 6


def test_a_retreating_seeker_meets_no_demon_and_no_formula():
    assert Table({"space": 12, "retreating": True}).move(2).asked == (Ask.MOVE, 1)
    pushed = Table({"space": 23, "retreating": True}, deck=(Card.SHORTCUT,)).move(1)
    assert (pushed[1].space, pushed.asked) == (23, (Ask.MOVE, 1))


def test_a_defeat_does_not_reverse_a_retreat():
    table = Table({"space": 8, "retreating": True}, piles={7: [Card.GOLEM]}, deck=QUIET)
    assert table.move(1).fight(1, 6).move(2).move(2)[1].space == 3


def test_there_is_no_retreat_from_the_gate():
    assert Table().options == (c.RollToMove(1),)


def test_a_retreat_ends_on_the_gate_healed_and_missing_a_turn():
    table = Table({"space": 2, "retreating": True, "lives": 1}, {}, deck=QUIET).move(5)
    assert (table[1].space, table[1].lives, table[1].retreating) == (0, 4, False)
    assert table.move(1, seat=2).asked == (Ask.MOVE, 2)
    assert table.move(1, seat=2).asked == (Ask.MOVE, 1)


def test_the_secret_stairs_lead_out_for_a_seeker_who_wishes():
    assert meeting(Card.STAIRS).do(c.Decline(1))[1].space == 5
    table = meeting(Card.STAIRS, lives=2).do(c.TakeStairs(1))
    assert (table[1].space, table[1].lives, table.lying(5)) == (0, 4, (Card.STAIRS,))
    assert events.TurnMissed(1) in table.events


def test_a_card_on_the_space_is_met_and_none_is_drawn():
    table = Table(piles={3: [Card.WOLF]}, deck=QUIET).move(3)
    assert (table.state.pending[0].foe, table.state.deck) == (Card.WOLF, QUIET)


def test_an_empty_deck_is_made_again_from_the_discards():
    table = Table(deck=(), discards=(Card.RAT, Card.RAT)).move(3)
    assert (table.lying(3), table.state.deck, table.state.discards) == (
        (Card.RAT,),
        (Card.RAT,),
        (),
    )


@pytest.mark.parametrize(
    ("card", "drawn_on", "end", "then"),
    [
        (Card.GUST, 5, 2, Ask.MOVE),
        (Card.GUST, 1, 0, Ask.MOVE),
        (Card.GUST, 12, 10, Ask.DEMON),
        (Card.SHORTCUT, 5, 7, Ask.MOVE),
        (Card.SHORTCUT, 9, 10, Ask.DEMON),
        (Card.SHORTCUT, 22, 23, Ask.FORMULA),
    ],
)
def test_a_forced_move_stops_at_10_and_23_and_meets_no_card(card, drawn_on, end, then):
    table = Table({"space": drawn_on - 1}, deck=(card, card), piles={2: [Card.RAT]}).move(1)
    assert (table[1].space, table.asked[0], table.state.discards) == (end, then, (card,))
    assert table.state.deck == (card,)


def test_a_web_costs_a_turn():
    assert meeting(Card.WEB).state.turn == 3


@pytest.mark.parametrize(
    ("card", "strength", "craft", "gold", "discarded"),
    [
        (Card.SWORD, 4, 4, 1, False),
        (Card.CHARM, 3, 5, 1, False),
        (Card.PURSE, 3, 4, 3, True),
        (Card.HOUND, 4, 4, 1, False),
        (Card.OWL, 3, 5, 1, False),
        (Card.SMITH, 4, 4, 1, True),
        (Card.SAGE, 3, 5, 1, True),
    ],
)
def test_objects_followers_and_strangers_help(card, strength, craft, gold, discarded):
    table = meeting(card)
    assert (table[1].strength, table[1].craft, table[1].gold) == (strength, craft, gold)
    assert (table.lying(5), card in table.state.discards) == ((), discarded)


def test_a_fifth_object_means_leaving_one():
    table = meeting(Card.CHARM, objects=(Card.SWORD,) * 2 + (Card.SHIELD,) * 2)
    table.do(c.DropObject(1, Card.SWORD))
    assert (len(table[1].objects), table.lying(5), table.asked[0]) == (4, (Card.SWORD,), Ask.MOVE)


def test_the_healer_heals_a_life_for_a_gold_and_stays():
    table = meeting(Card.HEALER, lives=2).do(c.PayHealer(1))
    assert (table[1].lives, table[1].gold, table.lying(5)) == (3, 0, (Card.HEALER,))


@pytest.mark.parametrize("seeker", [{"lives": 4}, {"lives": 2, "gold": 0}])
def test_the_healer_asks_nothing_of_the_healthy_or_the_penniless(seeker):
    assert meeting(Card.HEALER, **seeker).asked == (Ask.MOVE, 1)


@pytest.mark.parametrize(("held", "after"), [(0, 1), (1, 2), (2, 2)])
def test_a_scroll_gives_a_spell_if_craft_allows(held, after):
    assert len(meeting(Card.SCROLL, spells=[Spell.EVADE] * held).state.hands[1]) == after


def test_spent_spells_come_back_when_the_spell_deck_is_empty():
    hands = [{"spells": [Spell.HEAL] * 4 + [Spell.MIGHT] * 4}]
    table = Table({}, *hands, attacks=False, deck=(Card.SCROLL,), spell_deck=()).move(1)
    assert (table.state.hands[1], table.state.spell_deck) == ((Spell.EVADE,), (Spell.EVADE,) * 3)
