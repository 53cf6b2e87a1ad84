"""Everything there is to know about one game."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.chance import Chance
from rules.maze.board import GATE, SPACES, Space, destination
from rules.maze.pieces import (
    CHARACTERS,
    DECK,
    FOES,
    FULL_LIVES,
    SEATS,
    Ability,
    Card,
    Spell,
    all_spells,
)
from rules.protocol import Seat


class Seeker(Struct, frozen=True, omit_defaults=True):
    """All of it lies open on the table. Spells are kept apart, in `State.hands`."""

    seat: Seat
    character: int
    space: Space = GATE
    lives: int = FULL_LIVES
    gold: int = 1
    objects: tuple[Card, ...] = ()
    followers: tuple[Card, ...] = ()
    gained_strength: int = 0
    gained_craft: int = 0
    trophies: int = 0
    might: int = 0
    """What spells add to the fight that is about to be rolled."""
    turns_to_miss: int = 0
    driven_back: bool = False
    retreating: bool = False
    has_treasure: bool = False
    formula_tries: int = 0
    """Each failed try adds one to the later ones, so that every seeker can pass in the end."""

    @property
    def ability(self) -> Ability:
        return CHARACTERS[self.character].ability

    @property
    def strength(self) -> int:
        """In a fight, so with one weapon."""
        helpers = (Card.SWORD in self.objects) + self.followers.count(Card.HOUND)
        return CHARACTERS[self.character].strength + self.gained_strength + helpers

    @property
    def craft(self) -> int:
        helpers = self.objects.count(Card.CHARM) + self.followers.count(Card.OWL)
        return CHARACTERS[self.character].craft + self.gained_craft + helpers

    @property
    def goes_outward(self) -> bool:
        return self.driven_back or self.retreating

    def space_after(self, steps: int) -> Space:
        signed = -steps if self.goes_outward else steps
        return destination(self.space, signed, stopping=not self.retreating)


class Pile(Struct, frozen=True, omit_defaults=True):
    """What lies face up on a space."""

    cards: tuple[Card, ...] = ()
    gold: int = 0

    @property
    def foe(self) -> Card | None:
        return next((card for card in self.cards if card in FOES), None)


class Ask(StrEnum):
    SEEKER = auto()
    MOVE = auto()
    STEPS = auto()
    MEET = auto()
    FIGHT = auto()
    DEMON = auto()
    ATTACK = auto()
    DEFEND = auto()
    SPOILS = auto()
    DROP = auto()
    HEALER = auto()
    STAIRS = auto()
    FORMULA = auto()


class Decision(Struct, frozen=True, omit_defaults=True):
    """Public: whether one is asked never depends on which spells anyone holds."""

    ask: Ask
    seat: Seat
    foe: Card | None = None
    rival: Seat | None = None
    psychic: bool = False
    die: int = 0


class Throw(Struct, frozen=True):
    die: int
    skill: int
    bonus: int = 0

    @property
    def total(self) -> int:
        return self.die + self.skill + self.bonus


class Fight(Struct, frozen=True):
    seat: Seat
    against: Card | Seat
    psychic: bool
    own: Throw
    other: Throw
    won: bool | None
    """None is a draw."""


class Scene(Struct, frozen=True, omit_defaults=True):
    """The dice and the card of a seat's latest turn, which stay in sight until its next."""

    die: int = 0
    card: Card | None = None
    fight: Fight | None = None
    formula: Throw | None = None


class State(Struct, frozen=True):
    chance: Chance
    players: int
    attacks: bool
    pending: tuple[Decision, ...]
    deck: tuple[Card, ...]
    """In no order: chance picks each card as it is drawn. So it does each spell."""
    spell_deck: tuple[Spell, ...]
    hands: dict[Seat, tuple[Spell, ...]]
    piles: tuple[Pile, ...] = (Pile(),) * len(SPACES)
    discards: tuple[Card, ...] = ()
    seekers: dict[Seat, Seeker] = {}
    """A seat has none while it is choosing one."""
    scenes: dict[Seat, Scene] = {}
    latest: Seat | None = None
    """Who last rolled to move."""
    turn: int = 0
    """Counted from 1, over all seats, with missed turns."""
    commands: int = 0
    winner: Seat | None = None

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def active(self) -> Seat:
        return (self.turn - 1) % self.players + 1

    @property
    def round(self) -> int:
        """Counted from 1; 0 while the first seekers are being chosen."""
        return (self.turn + self.players - 1) // self.players

    @property
    def open_decisions(self) -> tuple[Decision, ...]:
        """Everyone chooses a first seeker at once. After that, one decision is open at a time."""
        return self.pending if self.turn == 0 else self.pending[:1]

    def rivals_beside(self, seat: Seat) -> list[Seat]:
        space = self.seekers[seat].space
        beside = (each.seat for each in self.seekers.values() if each.space == space)
        return sorted(other for other in beside if other != seat)


def new_game(players: int, secret: str, *, attacks: bool = True) -> State:
    if players not in SEATS:
        raise ValueError(f"The Mages' Maze is for 1 to 6 players, not {players}.")
    seats = range(1, players + 1)
    attacks = attacks and players > 1
    return State(
        chance=Chance(secret),
        players=players,
        attacks=attacks,
        pending=tuple(Decision(Ask.SEEKER, seat) for seat in seats),
        deck=DECK,
        spell_deck=all_spells(attacks=attacks),
        hands=dict.fromkeys(seats, ()),
    )


BEST_SCORE = 100


def solo_score(turns: int) -> int:
    """The fewer turns, the higher."""
    return max(BEST_SCORE - turns, 0)
