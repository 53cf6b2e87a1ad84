"""A mission as people read it."""

import hashlib
import re
from typing import Any

import msgspec
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.missions.skills import skill_name

NOT_FOR_PLAYERS = re.compile(
    r"\b(?:autis|autyz|autyst|asperger|therap|terap|dungeon|altar|crystal"
    r"|loch|podziemi|ołtarz|kryszta[łl])\w*",
    re.IGNORECASE,
)


class Wording(msgspec.Struct, frozen=True, omit_defaults=True):
    """A mission's texts in one language."""

    title: str
    steps: tuple[str, ...]
    done: str
    say: str
    desk: str
    """The one line that a librarian reads."""
    bring: str = ""
    easier: str = ""
    easier_say: str = ""
    """Replaces `say` where that would claim more than the easier way asks."""
    hero: str = ""
    intro: str = ""
    aim: str = ""
    place: str = ""
    """Where it is done, if not in a library."""
    if_wrong: str = ""
    """What may go wrong, and a way out."""
    silent: str = ""
    """How to write or point in place of speaking."""
    answer: str = ""
    """What the desk replies to `say` when all goes well."""
    other_answer: str = ""
    """What the desk may reply instead."""
    say_next: str = ""
    """The player's reply to `other_answer`. With `say`, it makes the two lines to rehearse."""
    afterwards: str = ""
    """A question to think or talk about."""
    easier_if_wrong: str = ""
    """Replaces `if_wrong` where that speaks of a step that the easier way leaves out."""


class Card(msgspec.Struct, frozen=True, omit_defaults=True):
    """A mission's details and its wording in each language, apart from any row.

    Defaults are left out when it is encoded, so a new field changes no older fingerprint.
    """

    special: bool
    strand: str
    icon: str
    minutes: int
    tags: tuple[str, ...]
    wording: dict[str, Wording]
    easier: bool = False
    """Given to a player who prefers the easier way."""
    level: int = 1
    together: bool = False
    """Done by two players, or by the group."""
    skills: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()
    """A picture's key for each step, or none at all."""

    def __hash__(self) -> int:
        """Lets a live screen draw a card once. So never change `wording` in place."""
        return hash(frozenset(self.wording.items()))

    @classmethod
    def thaw(cls, frozen: dict[str, Any]) -> "Card":
        return msgspec.convert(frozen, cls)

    def eased(self) -> "Card":
        return msgspec.structs.replace(self, easier=True)

    @property
    def language(self) -> str:
        """The reader's language, or else one that the mission is written in."""
        wanted = translation.get_language()
        return wanted if wanted in self.wording else min(self.wording)

    @property
    def text(self) -> Wording:
        """The wording to show. For an eased card, the easier way replaces the whole task.

        Every page uses this, so that no librarian asks for more than the player was told.
        """
        full = self.wording[self.language]
        if not self.longer_steps:
            return full
        # The answers are replies to the usual sentence.
        rehearsal = () if full.easier_say else ("answer", "other_answer", "say_next")
        with translation.override(self.language):
            leaving = _("Too much today? You can take a break, or leave and try another day.")
            return Wording(
                title=full.title,
                steps=(full.easier, _("Want it confirmed? Show your mission card at the desk.")),
                done=_("The first step is enough."),
                say=full.easier_say or full.say,
                desk=_("The visitor's whole task: “%(task)s”") % {"task": full.easier},
                bring=full.bring,
                hero=full.hero,
                intro=full.intro,
                place=full.place,
                afterwards=full.afterwards,
                aim=full.aim,
                silent=_("Show these words on your card or phone."),
                if_wrong=f"{full.easier_if_wrong or full.if_wrong} {leaving}".strip(),
                **{name: getattr(full, name) for name in rehearsal},
            )

    @property
    def steps(self) -> tuple[str, ...]:
        """The steps that the holder is to follow."""
        return self.text.steps

    @property
    def step_pictures(self) -> tuple[str, ...]:
        """A picture's key for each of `steps`. It is empty for a step without a picture."""
        if self.longer_steps:
            return ("walk" if self.text.place else "library", "show-card")
        fits = len(self.pictures) == len(self.steps)
        return self.pictures if fits else ("",) * len(self.steps)

    @property
    def skill_names(self) -> list[str]:
        return [skill_name(key) for key in self.skills]

    @property
    def longer_steps(self) -> tuple[str, ...]:
        """The usual steps, if the easier way has taken their place."""
        full = self.wording[self.language]
        return full.steps if self.easier and full.easier else ()

    @property
    def telling_words(self) -> list[str]:
        """Words that may hint at the second stage, or at why the group meets."""
        lines = [
            line
            for wording in self.wording.values()
            for value in msgspec.structs.astuple(wording)
            for line in ([value] if isinstance(value, str) else value)
        ]
        found = NOT_FOR_PLAYERS.findall(" ".join([*lines, *self.skills]))
        return sorted({word.lower() for word in found})

    @property
    def fingerprint(self) -> str:
        """A hash that is equal for two missions with the same details and wording."""
        plain = msgspec.structs.replace(
            self, tags=tuple(sorted(self.tags)), skills=tuple(sorted(self.skills))
        )
        return hashlib.sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()
