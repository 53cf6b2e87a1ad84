"""A mission as people read it."""

from typing import Any

import msgspec
from django.utils.translation import get_language


class Wording(msgspec.Struct, frozen=True):
    title: str
    steps: tuple[str, ...]
    bring: str
    done: str
    say: str
    easier: str
    desk: str
    """The one line that a librarian reads."""
    hero: str = ""
    intro: str = ""


class Card(msgspec.Struct, frozen=True):
    special: bool
    strand: str
    icon: str
    minutes: int
    tags: tuple[str, ...]
    wording: dict[str, Wording]

    @classmethod
    def thaw(cls, frozen: dict[str, Any]) -> "Card":
        return msgspec.convert(frozen, cls)

    @property
    def text(self) -> Wording:
        """In the reader's language, or else in one that the mission has."""
        return self.wording.get(get_language()) or next(iter(self.wording.values()))
