"""The next state while a command is being applied."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.chance import pick
from rules.maze.pieces import Card, Spell
from rules.maze.state import Decision, Pile, Seeker, State
from rules.protocol import Event, Seat

T = TypeVar("T")
DIE = range(1, 7)


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """Less one copy of the thing."""
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


class Draft:
    """One seat's answer to one decision, as a list of steps. It never changes a state."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.answered = next(each for each in state.pending if each.seat == seat)
        rest = without(state.pending, self.answered)
        self.state = replace(state, pending=rest, commands=state.commands + 1)
        self.events: list[Event] = []

    def seeker(self, seat: Seat) -> Seeker:
        return self.state.seekers[seat]

    def pile(self, seat: Seat) -> Pile:
        return self.state.piles[self.seeker(seat).space]

    def tell(self, *events: Event) -> None:
        self.events.extend(events)

    def ask(self, decision: Decision) -> None:
        """The decision comes before any that are already waiting."""
        self.change(pending=(decision, *self.state.pending))

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change_seeker(self, seat: Seat, **changes: Any) -> None:
        self.change(seekers={**self.state.seekers, seat: replace(self.seeker(seat), **changes)})

    def add(self, seat: Seat, **amounts: int) -> None:
        seeker = self.seeker(seat)
        totals = {name: getattr(seeker, name) + amount for name, amount in amounts.items()}
        self.change_seeker(seat, **totals)

    def set_hand(self, seat: Seat, spells: tuple[Spell, ...]) -> None:
        self.change(hands={**self.state.hands, seat: spells})

    def set_pile(self, seat: Seat, pile: Pile) -> None:
        piles = list(self.state.piles)
        piles[self.seeker(seat).space] = pile
        self.change(piles=tuple(piles))

    def put_down(self, seat: Seat, *cards: Card, gold: int = 0) -> None:
        pile = self.pile(seat)
        self.set_pile(seat, Pile((*pile.cards, *cards), pile.gold + gold))

    def pick_up(self, seat: Seat, card: Card) -> None:
        pile = self.pile(seat)
        self.set_pile(seat, Pile(without(pile.cards, card), pile.gold))

    def discard(self, seat: Seat, card: Card) -> None:
        self.pick_up(seat, card)
        self.change(discards=(*self.state.discards, card))

    def show(self, seat: Seat, **changes: Any) -> None:
        scenes = self.state.scenes
        self.change(scenes={**scenes, seat: replace(scenes[seat], **changes)})

    def pick(self, purpose: str, choices: Sequence[T]) -> T:
        number, chance = self.state.chance.draw(purpose)
        self.change(chance=chance)
        return pick(number, choices)

    def roll(self, purpose: str, seat: Seat) -> int:
        return self.pick(f"{purpose}:{seat}", DIE)
