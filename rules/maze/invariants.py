"""What can never be true of a game."""

from collections import Counter
from collections.abc import Iterator

from rules.maze.board import CHAMBER, SPACES
from rules.maze.pieces import DECK, FOES, FULL_LIVES, MOST_OBJECTS, Card, all_spells, spell_limit
from rules.maze.state import Ask, Decision, State
from rules.protocol import Seat


def invariants(state: State) -> list[str]:
    broken = [name for name, holds in _of_the_table(state) if not holds]
    for seat in state.seats:
        broken += [f"seat {seat}: {name}" for name, holds in _of_a_seat(state, seat) if not holds]
    return broken


def _of_the_table(state: State) -> Iterator[tuple[str, bool]]:
    seekers = state.seekers.values()
    cards = Counter(state.deck + state.discards)
    cards.update(card for pile in state.piles for card in pile.cards)
    cards.update(card for each in seekers for card in each.objects + each.followers)
    # An armed seeker brings a sword that was never in the deck.
    kept = not Counter(DECK) - cards and set(cards - Counter(DECK)) <= {Card.SWORD}
    yield "a card is missing or doubled", kept
    spells = Counter(sum(state.hands.values(), state.spell_deck))
    yield "a spell is doubled", spells <= Counter(all_spells(attacks=state.attacks))
    foes = (sum(card in FOES for card in pile.cards) for pile in state.piles)
    yield "two foes share a space", max(foes) <= 1
    yield "two seats share a seeker", len({each.character for each in seekers}) == len(seekers)
    yield "the game is neither waiting nor won", bool(state.pending) == (state.winner is None)


def _of_a_seat(state: State, seat: Seat) -> Iterator[tuple[str, bool]]:
    seeker = state.seekers.get(seat)
    choosing = Decision(Ask.SEEKER, seat) in state.pending
    yield "has a seeker and is choosing one, or neither", choosing == (seeker is None)
    if seeker is None:
        return
    yield "is off the board", seeker.space in SPACES
    yield (
        "is in the Chamber or has won, not both",
        (seeker.space == CHAMBER) == (state.winner == seat),
    )
    yield "has impossible lives or gold", 1 <= seeker.lives <= FULL_LIVES and seeker.gold >= 0
    to_drop = state.pending.count(Decision(Ask.DROP, seat))
    yield "has too many objects", len(seeker.objects) - to_drop <= MOST_OBJECTS
    yield "has too many spells", len(state.hands[seat]) <= spell_limit(seeker.craft)
    fighting = any(
        seat in (each.seat, each.rival) and each.ask is not Ask.MOVE for each in state.pending
    )
    yield "keeps a spell's bonus after the fight", fighting or not seeker.might
