"""Games for the property tests that all three games share."""

from collections import Counter

from msgspec.structs import replace

from rules.chance import Chance
from rules.maze import state as maze
from rules.maze.pieces import SEATS, all_spells
from rules.protocol import HOST


def new_game(dice):
    return maze.new_game(dice.choice(SEATS), str(dice.random()), attacks=dice.random() < 0.7)


def with_other_secrets(state, viewer, dice):
    """Deals every spell that the viewer cannot see afresh, and changes all future chance."""
    seen = {seat: hand for seat, hand in state.hands.items() if viewer in (HOST, seat)}
    unseen = Counter(all_spells(attacks=state.attacks)) - Counter(sum(seen.values(), ()))
    spells = dice.sample(list(unseen.elements()), unseen.total())
    hands = {
        seat: seen[seat] if seat in seen else tuple(spells.pop() for _ in hand)
        for seat, hand in state.hands.items()
    }
    return replace(
        state,
        chance=Chance(str(dice.random())),
        hands=hands,
        spell_deck=tuple(spells[: len(state.spell_deck)]),
        deck=tuple(dice.sample(state.deck, len(state.deck))),
    )
