from collections import Counter

import pytest

from rules.maze import pieces
from rules.maze.pieces import CHARACTERS, DECK, Ability, Card, Spell, all_spells, spell_limit


def test_sixteen_seekers_are_four_builds_times_four_abilities():
    found = {(each.ability, each.strength, each.craft) for each in CHARACTERS.values()}
    builds = [(2, 5), (3, 4), (4, 3), (5, 2)]
    assert found == {(ability, *build) for ability in Ability for build in builds}
    assert len(CHARACTERS) == 16


def test_the_deck_holds_the_forty_cards():
    def values(foes):
        return sorted(foes[card] for card in DECK if card in foes)

    assert len(DECK) == 40
    assert values(pieces.ENEMIES) == [1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6]
    assert values(pieces.SPIRITS) == [2, 2, 3, 3, 4, 5]
    assert [DECK.count(card) for card in (*pieces.EVENTS, *pieces.OBJECTS, Card.PURSE)] == [2] * 8
    singles = (*pieces.FOLLOWERS, *pieces.STRANGERS, Card.STAIRS)
    assert [DECK.count(card) for card in singles] == [1] * 6


def test_there_are_four_of_each_spell_and_no_sleep_without_attacks():
    assert Counter(all_spells(attacks=True)) == dict.fromkeys(Spell, 4)
    assert Counter(all_spells(attacks=False)) == {Spell.HEAL: 4, Spell.MIGHT: 4, Spell.EVADE: 4}


@pytest.mark.parametrize(("craft", "spells"), list(enumerate([0, 0, 1, 2, 2, 3, 3], start=1)))
def test_craft_limits_spells(craft, spells):
    assert spell_limit(craft) == spells
