"""The table, the hands and the deck at the start of each variant."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.chance import Chance
from rules.rune.cards import DECK, START, Card, Face
from rules.rune.state import Player, State, Table, Variant
from rules.rune.turn import Draft, begin_guided_turn


class Kit(NamedTuple):
    players: int
    put_away: int
    decks: int = 1
    hand: int = 3
    masters: int = 3


KITS = {
    Variant.DUEL: Kit(players=2, put_away=0),
    Variant.SOLO_LINES: Kit(players=1, put_away=8),
    Variant.SOLO_GOALS: Kit(players=1, put_away=4),
    Variant.SOLO_DICE: Kit(players=1, put_away=8, hand=0, masters=1),
    Variant.TEAMS: Kit(players=4, put_away=8, decks=2, masters=2),
}
DARK_MASTER_OPTIONAL = (Variant.DUEL, Variant.SOLO_LINES, Variant.SOLO_GOALS)
"""Solo 2 always has its token, and teams have none."""


def new_game(variant: Variant, secret: str, dark_master: bool = False) -> State:
    if variant not in DARK_MASTER_OPTIONAL:
        dark_master = variant is Variant.SOLO_DICE
    kit = KITS[variant]
    pile = _shuffled(DECK * kit.decks, secret)

    def take(count: int) -> tuple[Face, ...]:
        return tuple(pile.pop() for _ in range(count))

    table, away = Table((Card(START, 0, 0),)), take(kit.put_away)
    if variant is Variant.SOLO_GOALS:
        left, right = take(2)
        cards = (*table.cards, Card(left, -4, 0), Card(right, 4, 0))
        table = Table(cards, backs=((-2, 0), (2, 0)), goals=(1, 2))
        away += take(len(table.backs))
    seats = range(1, kit.players + 1)
    players = tuple(Player(seat, take(kit.hand), kit.masters, dark_master) for seat in seats)
    state = State(variant, dark_master, table, players, tuple(pile), away)
    if variant is not Variant.SOLO_DICE:
        return state
    game = Draft(replace(state, dice=(1, 1, 1)))
    begin_guided_turn(game)
    return game.state


def _shuffled(cards: tuple[Face, ...], secret: str) -> list[Face]:
    chance = Chance(secret)
    order = sorted(range(len(cards)), key=lambda index: chance.number("shuffle", index))
    return [cards[index] for index in order]
