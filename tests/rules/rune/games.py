"""Random games for the property tests that every game shares."""

from msgspec.structs import replace

from rules.protocol import HOST
from rules.rune.simulation import VARIANTS, start


def new_game(dice):
    return start(dice.choice(list(VARIANTS)), str(dice.random()))


def with_other_secrets(state, viewer, dice):
    """The same game as far as the viewer may know, with every hidden card dealt afresh."""
    known = state.to_move if viewer == HOST else viewer
    hands = [face for player in state.players if player.seat != known for face in player.hand]
    hidden = [*hands, *state.deck, *state.away]
    dice.shuffle(hidden)

    def instead_of(cards):
        return tuple(hidden.pop() for _ in cards)

    players = tuple(
        player if player.seat == known else replace(player, hand=instead_of(player.hand))
        for player in state.players
    )
    return replace(state, players=players, deck=instead_of(state.deck), away=instead_of(state.away))
