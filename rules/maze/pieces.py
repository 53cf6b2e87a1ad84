"""The seekers, the maze cards and the spells."""

from enum import StrEnum, auto
from itertools import product

from msgspec import Struct

SEATS = range(1, 7)
FULL_LIVES = 4
MOST_OBJECTS = 4
TROPHIES_FOR_STRENGTH = 7
SHIELD_SAVES_FROM = 5
PURSE_GOLD = 2
MIGHT_BONUS = 2
PSYCHIC_BONUS = 2
"""Against spirits, in place of the psychic attack, where seekers cannot be attacked."""


class Ability(StrEnum):
    ARMED = auto()
    PSYCHIC = auto()
    CAREFUL = auto()
    STEADFAST = auto()


class Character(Struct, frozen=True):
    ability: Ability
    strength: int
    craft: int


CHARACTERS = {
    number: Character(ability, strength, 7 - strength)
    for number, (ability, strength) in enumerate(product(Ability, (2, 3, 4, 5)), start=1)
}


class Card(StrEnum):
    RAT = auto()
    SPIDER = auto()
    GOBLIN = auto()
    WOLF = auto()
    TROLL = auto()
    GOLEM = auto()
    WISP = auto()
    MIST = auto()
    GHOST = auto()
    PHANTOM = auto()
    GUST = auto()
    SHORTCUT = auto()
    WEB = auto()
    SCROLL = auto()
    SWORD = auto()
    CHARM = auto()
    SHIELD = auto()
    PURSE = auto()
    HOUND = auto()
    OWL = auto()
    HEALER = auto()
    SMITH = auto()
    SAGE = auto()
    STAIRS = auto()
    DEMON = auto()
    """Lives in the Divination Chamber, and is never in the deck."""


ENEMIES = {Card.RAT: 1, Card.SPIDER: 2, Card.GOBLIN: 3, Card.WOLF: 4, Card.TROLL: 5, Card.GOLEM: 6}
SPIRITS = {Card.WISP: 2, Card.MIST: 3, Card.GHOST: 4, Card.PHANTOM: 5}
FOES = {**ENEMIES, **SPIRITS, Card.DEMON: 4}
"""What each adds to its die: Craft for a spirit, else Strength."""
PUSHES = {Card.GUST: -3, Card.SHORTCUT: 2}
EVENTS = (*PUSHES, Card.WEB, Card.SCROLL)
OBJECTS = (Card.SWORD, Card.CHARM, Card.SHIELD)
FOLLOWERS = (Card.HOUND, Card.OWL)
STRANGERS = (Card.HEALER, Card.SMITH, Card.SAGE)

COPIES = {
    **dict.fromkeys((*ENEMIES, *SPIRITS, *EVENTS, *OBJECTS, Card.PURSE), 2),
    **dict.fromkeys((Card.GOLEM, Card.GHOST, Card.PHANTOM, *FOLLOWERS, *STRANGERS, Card.STAIRS), 1),
    Card.GOBLIN: 3,
}
DECK = tuple(card for card, copies in COPIES.items() for _ in range(copies))


class Spell(StrEnum):
    HEAL = auto()
    MIGHT = auto()
    EVADE = auto()
    SLEEP = auto()


def all_spells(*, attacks: bool) -> tuple[Spell, ...]:
    """Four of each. Sleep is cast on a rival, so it is left out along with attacks."""
    return tuple(spell for spell in Spell if attacks or spell is not Spell.SLEEP) * 4


def spell_limit(craft: int) -> int:
    return (0, 0, 1, 2, 2, 3)[min(craft, 6) - 1]
