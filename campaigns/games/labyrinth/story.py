"""The story in the active language: its two versions, a group's own parts, and their scenes."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.games.labyrinth.content import localised, read_data
from campaigns.games.labyrinth.models import StoryText
from campaigns.people.models import Group
from rules.labyrinth.state import StoryPart

OPEN_PARTS = (StoryPart.WELCOME, StoryPart.ONE, StoryPart.TWO, StoryPart.THREE)
"""The parts told before the Book opens. The others' pictures are not static files (rule 20)."""
LINE_LENGTH, LINES_IN_A_SCENE = 60, 7
"""What the wall can show under a picture, in type that is read from the back of a room."""
AFTER_A_SENTENCE = re.compile(r"(?<=[.!?…”\"])(?= )|(?=\n)")


@dataclass(frozen=True)
class Picture:
    name: str
    """Begins with the part that first shows it."""

    @property
    def is_secret(self) -> bool:
        return self.name.partition("-")[0] not in OPEN_PARTS

    @property
    def path(self) -> str:
        """A template for a secret picture, and a static file for an open one."""
        folder = "games/labyrinth/art" if self.is_secret else "art"
        return f"{folder}/story-{self.name}.svg"


@dataclass(frozen=True)
class StoryScene:
    picture: Picture
    text: str
    is_verse: bool = False


@dataclass(frozen=True)
class Chapter:
    part: StoryPart
    title: str
    text: str
    scenes: tuple[StoryScene, ...]
    is_own: bool = False
    page: int = 1
    """The scene at which it lies open, from 1."""

    @property
    def is_secret(self) -> bool:
        return self.part not in OPEN_PARTS

    @property
    def cover(self) -> Picture:
        return Picture(self.part)

    @property
    def scene(self) -> StoryScene:
        return self.scenes[self.page - 1]


def standard_chapter(part: StoryPart, *, full: bool) -> Chapter:
    entry = read_data("story_full" if full else "story")[part]
    scenes = tuple(
        StoryScene(Picture(each["picture"]), localised(each), each.get("is_verse", False))
        for each in entry["scenes"]
    )
    text = "\n\n".join(scene.text for scene in scenes)
    return Chapter(part, localised(entry["title"]), text, scenes)


def story_of(group: Group) -> dict[StoryPart, Chapter]:
    """Returns every part of the group's version, in its own words where it has written some."""
    story = {part: standard_chapter(part, full=group.full_story) for part in StoryPart}
    for own in group.story_texts.all():
        story[StoryPart(own.part)] = _own_chapter(own)
    return story


def _own_chapter(own: StoryText) -> Chapter:
    """Makes a scene of each paragraph. One that was left as it stood keeps its picture."""
    part = StoryPart(own.part)
    versions = (standard_chapter(part, full=full) for full in (False, True))
    standard = {scene.text: scene for version in versions for scene in version.scenes}
    paragraphs = re.split(r"\n\s*\n", "\n".join(own.text.strip().splitlines()))
    scenes = tuple(
        standard.get(text) or StoryScene(Picture(part), text)
        for paragraph in paragraphs
        for text in _cut_to_fit(paragraph)
    )
    return Chapter(part, own.title, own.text, scenes, is_own=True)


def fits_a_scene(text: str) -> bool:
    lines = sum(len(textwrap.wrap(line, LINE_LENGTH)) for line in text.splitlines())
    return lines <= LINES_IN_A_SCENE


def _cut_to_fit(paragraph: str) -> Iterator[str]:
    """Cuts a long paragraph between sentences, and an endless sentence between words."""
    kept = ""
    for sentence in AFTER_A_SENTENCE.split(paragraph):
        pieces = [sentence] if fits_a_scene(sentence) else re.findall(r"\s*\S{1,60}", sentence)
        for piece in pieces:
            if not fits_a_scene(kept + piece):
                yield kept.strip()
                kept = ""
            kept = (kept + piece).lstrip()
    yield kept.strip()
