import pytest

from rules.maze import commands as c
from rules.maze.pieces import Ability, Card, Spell
from rules.maze.state import Ask, Pile
from tests.rules.maze.scenes import Table, character, meeting

STEADFAST = character(Ability.STEADFAST)
PSYCHIC = character(Ability.PSYCHIC)


def landing(attacker=None, defender=None, **table):
    return Table(attacker or {}, {"space": 5, **(defender or {})}, **table).move(5)


@pytest.mark.parametrize(
    ("foe", "die", "lives", "stays"),
    [
        (Card.GOBLIN, 4, 4, False),
        (Card.GOBLIN, 3, 4, True),
        (Card.GOBLIN, 2, 3, True),
        (Card.GHOST, 4, 4, False),
        (Card.GHOST, 3, 4, True),
        (Card.GHOST, 2, 3, True),
    ],
)
def test_a_fight_is_die_and_strength_or_against_a_spirit_die_and_craft(foe, die, lives, stays):
    table = meeting(foe).fight(die, 3)
    assert (table[1].lives, foe in table.lying(5), table[1].driven_back) == (
        lives,
        stays,
        lives < 4,
    )


def test_only_one_weapon_counts_and_not_against_a_spirit():
    swords = (Card.SWORD, Card.SWORD)
    assert meeting(Card.WOLF, objects=swords).fight(3, 3).state.scenes[1].fight.own.total == 7
    assert meeting(Card.WISP, objects=swords).fight(3, 3).state.scenes[1].fight.own.total == 7


def test_a_steadfast_seeker_wins_a_draw():
    assert meeting(Card.GOBLIN, character=STEADFAST).fight(3, 3).lying(5) == ()


@pytest.mark.parametrize(
    ("foe", "die", "lives"), [(Card.GOLEM, 5, 4), (Card.GOLEM, 4, 3), (Card.PHANTOM, 6, 3)]
)
def test_a_shield_saves_a_life_on_5_or_6_but_not_in_a_psychic_fight(foe, die, lives):
    seeker = meeting(foe, objects=(Card.SHIELD,)).load("shield", 1, die).fight(1, 6)[1]
    assert (seeker.lives, seeker.driven_back) == (lives, True)


@pytest.mark.parametrize(
    ("foe", "trophies", "strength"), [(Card.RAT, 6, 3), (Card.GOBLIN, 1, 4), (Card.MIST, 5, 3)]
)
def test_seven_points_of_beaten_enemies_buy_strength(foe, trophies, strength):
    seeker = meeting(foe, trophies=5).fight(6, 1)[1]
    assert (seeker.trophies, seeker.strength) == (trophies, strength)


def test_with_no_lives_everything_is_left_and_a_new_seeker_starts_at_the_gate():
    things = {"objects": (Card.CHARM,), "followers": (Card.OWL,), "spells": [Spell.HEAL]}
    table = meeting(Card.GOLEM, lives=1, gold=3, **things).fight(1, 6)
    assert table.state.piles[5] == Pile((Card.GOLEM, Card.CHARM, Card.OWL), gold=3)
    seeker = table.do(c.ChooseSeeker(1, STEADFAST))[1]
    assert (seeker.space, seeker.lives, seeker.gold, seeker.driven_back) == (0, 4, 1, False)
    assert table.state.hands[1] == ()


def test_things_on_a_space_go_to_whoever_beats_its_foe():
    table = meeting(Card.RAT, lives=1, gold=3, objects=(Card.CHARM,)).fight(1, 6)
    table.do(c.ChooseSeeker(1, STEADFAST)).move(5)
    assert table[1].objects == ()
    table.fight(6, 1)
    assert (table[1].objects, table[1].gold, table.state.piles[5]) == ((Card.CHARM,), 4, Pile())


def test_things_left_with_the_demon_go_to_the_next_who_arrives():
    assert Table({"space": 9}, piles={10: [Card.OWL]}).move(1)[1].followers == (Card.OWL,)


def test_landing_on_a_seeker_one_may_attack_instead_of_meeting_a_card():
    table = landing()
    assert table.options == (c.Explore(1), c.Attack(1, 2))
    table.do(c.Attack(1, 2)).duel(3, 3)
    assert (len(table.state.deck), table.asked, table[2].driven_back) == (40, (Ask.MOVE, 2), False)


def test_nobody_is_attacked_in_a_room_or_when_attacks_are_off():
    assert Table({"space": 20}, {"space": 21}).move(1).asked == (Ask.MOVE, 2)
    assert landing(attacks=False, deck=(Card.RAT,)).asked == (Ask.FIGHT, 1)


@pytest.mark.parametrize(
    ("prize", "winner", "loser"),
    [
        (c.TakeLife(1), (4, 1, ()), (3, 1, (Card.CHARM,))),
        (c.TakeGold(1), (4, 2, ()), (4, 0, (Card.CHARM,))),
        (c.TakeObject(1, Card.CHARM), (4, 1, (Card.CHARM,)), (4, 1, ())),
    ],
)
def test_the_winner_takes_a_life_a_gold_or_an_object(prize, winner, loser):
    table = landing({}, {"objects": (Card.CHARM,)}).do(c.Attack(1, 2)).duel(4, 3).do(prize)
    assert [(table[s].lives, table[s].gold, table[s].objects) for s in (1, 2)] == [winner, loser]
    assert table[2].driven_back


def test_a_defender_can_win_and_takes_a_life_unasked_if_there_is_nothing_else():
    table = landing({"gold": 0}).do(c.Attack(1, 2)).duel(2, 3)
    assert (table[1].lives, table[1].driven_back, table.asked) == (3, True, (Ask.MOVE, 2))


def test_a_steadfast_defender_wins_a_draw_unless_both_are_steadfast():
    table = landing({}, {"character": STEADFAST}).do(c.Attack(1, 2)).duel(3, 3)
    assert table.asked == (Ask.SPOILS, 2)
    table = landing({"character": STEADFAST}, {"character": STEADFAST})
    assert table.do(c.Attack(1, 2)).duel(3, 3).asked == (Ask.MOVE, 2)


def test_a_psychic_seeker_may_attack_with_craft_and_no_shield_helps():
    defender = {"character": character(strength=5), "objects": (Card.SHIELD,)}
    table = landing({"character": PSYCHIC}, defender).do(c.Attack(1, 2, psychic=True))
    assert table.duel(3, 4).load("shield", 2, 6).do(c.TakeLife(1))[2].lives == 3


@pytest.mark.parametrize(
    ("attacks", "foe", "bonus"), [(False, Card.MIST, 2), (False, Card.RAT, 0), (True, Card.MIST, 0)]
)
def test_without_attacks_a_psychic_seeker_adds_2_against_spirits(attacks, foe, bonus):
    table = Table({"character": PSYCHIC}, {}, attacks=attacks, deck=(foe,)).move(1).fight(3, 3)
    assert table.state.scenes[1].fight.own.bonus == bonus


def test_a_spell_is_lost_with_the_charm_that_allowed_it():
    defender = {
        "character": character(strength=5),
        "objects": (Card.CHARM,),
        "spells": [Spell.HEAL],
    }
    table = landing({}, defender).do(c.Attack(1, 2)).duel(6, 1).do(c.TakeObject(1, Card.CHARM))
    assert table.state.hands[2] == ()


def test_healing_stops_at_four():
    table = Table({"lives": 3, "spells": [Spell.HEAL] * 2}).do(c.Cast(1, Spell.HEAL))
    assert (table[1].lives, table.options) == (4, (c.RollToMove(1),))


def test_might_adds_2_in_one_fight():
    table = meeting(Card.WOLF, spells=[Spell.MIGHT]).do(c.Cast(1, Spell.MIGHT)).fight(3, 3)
    assert (table.lying(5), table[1].might, table.state.hands[1]) == ((), 0, ())


def test_might_cast_before_the_demon_commits_to_the_fight():
    table = Table({"space": 9, "spells": [Spell.MIGHT, Spell.EVADE]}).move(1)
    assert table.do(c.Cast(1, Spell.MIGHT)).options == (c.RollToFight(1),)


def test_an_evaded_enemy_stays_where_it_is():
    table = meeting(Card.GOLEM, spells=[Spell.EVADE]).do(c.Cast(1, Spell.EVADE))
    assert (table.lying(5), table[1].lives, table.asked) == ((Card.GOLEM,), 4, (Ask.MOVE, 1))


def test_both_sides_cast_before_any_die_and_a_defender_may_evade():
    table = landing({"spells": [Spell.MIGHT]}, {"spells": [Spell.EVADE]}).do(c.Attack(1, 2))
    table.do(c.Cast(1, Spell.MIGHT)).do(c.RollToFight(1)).do(c.Cast(2, Spell.EVADE))
    assert (table.state.scenes[1].fight, table[1].might, table.asked) == (None, 0, (Ask.MOVE, 2))


def test_sleep_makes_a_rival_miss_one_turn():
    table = Table({"spells": [Spell.SLEEP] * 2}, {}, deck=(Card.PURSE,))
    assert table.do(c.Cast(1, Spell.SLEEP, 2)).options == (c.RollToMove(1),)
    assert (table.move(1).asked, table[2].turns_to_miss) == ((Ask.MOVE, 1), 0)


@pytest.mark.parametrize("spell", Spell)
def test_who_is_asked_in_a_duel_does_not_depend_on_the_kind_of_spell_held(spell):
    table = landing({"spells": [spell]}, {"spells": [spell]}).do(c.Attack(1, 2))
    assert table.asked == (Ask.ATTACK, 1)
    assert table.do(c.RollToFight(1)).asked == (Ask.DEFEND, 2)
