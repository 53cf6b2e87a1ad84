"""The game's cards, riddles and instructions, in the active language."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from django.utils.translation import get_language, pgettext

from campaigns.games.labyrinth.card_texts import name_and_text_of
from rules.labyrinth.pieces import Item, Threat


@dataclass(frozen=True)
class CardFace:
    key: str
    name: str
    text: str
    art: str


@dataclass(frozen=True)
class SpareRiddle:
    question: str
    answer: str
    level: int

    @property
    def difficulty(self) -> str:
        names = (
            pgettext("riddle", "Easy"),
            pgettext("riddle", "Medium"),
            pgettext("riddle", "Hard"),
        )
        return names[self.level - 1]


@cache
def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads(
        files("campaigns.games.labyrinth").joinpath("data", f"{name}.toml").read_text("utf-8")
    )


def localised(entry: dict[str, Any]) -> Any:
    return entry.get(get_language()) or entry["en"]


def card_face(card: Item | Threat) -> CardFace:
    return _face_in(get_language(), card)


@cache
def _face_in(language: str, card: Item | Threat) -> CardFace:
    """Builds a card's face once for each language. `language` must be the active one."""
    deck = "item" if isinstance(card, Item) else "threat"
    return CardFace(card, *name_and_text_of(card), art=f"art/{deck}-{card}.svg")


def spare_riddles() -> list[SpareRiddle]:
    """Returns every spare riddle, the easiest level first."""
    return [
        SpareRiddle(level=riddle["level"], **localised(riddle))
        for riddle in read_data("riddles")["riddle"]
    ]


def riddle_of_each_level(number: int) -> list[SpareRiddle]:
    """Returns each level's riddle with this number, the middle level first.

    The host chooses among them, so that no riddle tells the group anything about a player.
    """
    spares = spare_riddles()
    levels = ([riddle for riddle in spares if riddle.level == level] for level in (2, 1, 3))
    return [riddles[number % len(riddles)] for riddles in levels]


def how_to_play() -> list[dict[str, Any]]:
    return [
        {"art": f"art/how-{section['picture']}.svg", **localised(section)}
        for section in read_data("how_to_play")["section"]
    ]
