"""The game's cards, story, riddles and instructions, in the active language."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from django.utils.translation import get_language, pgettext

from campaigns.games.labyrinth.card_texts import name_and_text_of
from campaigns.people.models import Group
from rules.labyrinth.pieces import Item, Threat
from rules.labyrinth.state import StoryPart

OPEN_PARTS = (StoryPart.WELCOME, StoryPart.ONE, StoryPart.TWO, StoryPart.THREE)
"""The parts told before the Book opens. The others' pictures are not static files (rule 20)."""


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


@dataclass(frozen=True)
class Chapter:
    part: StoryPart
    title: str
    text: str
    is_own: bool = False

    @property
    def is_secret(self) -> bool:
        return self.part not in OPEN_PARTS

    @property
    def art(self) -> str:
        """The picture's name: a template for a secret part, and a static file for an open one."""
        folder = "games/labyrinth/art" if self.is_secret else "art"
        return f"{folder}/story-{self.part}.svg"


@cache
def _data(name: str) -> dict[str, Any]:
    return tomllib.loads(
        files("campaigns.games.labyrinth").joinpath("data", f"{name}.toml").read_text("utf-8")
    )


def _localised(entry: dict[str, Any]) -> dict[str, Any]:
    wording: dict[str, Any] = entry.get(get_language()) or entry["en"]
    return wording


def card_face(card: Item | Threat) -> CardFace:
    return _face_in(get_language(), card)


@cache
def _face_in(language: str, card: Item | Threat) -> CardFace:
    """Builds a card's face once for each language. `language` must be the active one."""
    deck = "item" if isinstance(card, Item) else "threat"
    return CardFace(card, *name_and_text_of(card), art=f"art/{deck}-{card}.svg")


def standard_chapter(part: StoryPart) -> Chapter:
    return Chapter(part, **_localised(_data("story")[part]))


def story_of(group: Group) -> dict[StoryPart, Chapter]:
    """Returns every part of the story, in the group's own words where it has written some."""
    story = {part: standard_chapter(part) for part in StoryPart}
    for own in group.story_texts.all():
        story[StoryPart(own.part)] = Chapter(StoryPart(own.part), own.title, own.text, is_own=True)
    return story


def spare_riddles() -> list[SpareRiddle]:
    """Returns every spare riddle, the easiest level first."""
    return [
        SpareRiddle(level=riddle["level"], **_localised(riddle))
        for riddle in _data("riddles")["riddle"]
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
        {"art": f"art/how-{section['picture']}.svg", **_localised(section)}
        for section in _data("how_to_play")["section"]
    ]
