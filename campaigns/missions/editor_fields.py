"""The mission editor's kinds of field: a line, a list of steps, and ticks for skills."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, unquote

from django import forms
from django.utils.translation import gettext as _

from campaigns.missions.skills import LONGEST_SKILL, SKILLS, skill_key, skill_name

MOST_STEPS = 8
LONGEST_LINE = 200


def tidy(typed: str) -> str:
    """Normalises pasted text: composed letters, single spaces and nothing unprintable."""
    uncoloured = re.sub(r"\x1b\[[0-9;]*m", "", typed)
    spaced = " ".join(unicodedata.normalize("NFC", uncoloured).split())
    if spaced.isprintable():
        return spaced
    visible = (each for each in spaced if unicodedata.category(each) not in ("Cc", "Cs"))
    return " ".join("".join(visible).replace("\ufeff", "").replace("\u200b", "").split())


class Line(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class Steps(forms.Field):
    widget = forms.Textarea({"rows": 6})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, tuple) else value

    def to_python(self, value: Any) -> tuple[str, ...]:
        lines = value if isinstance(value, list) else (value or "").splitlines()
        return tuple(step for step in map(tidy, lines) if step)

    def validate(self, value: tuple[str, ...]) -> None:
        super().validate(value)
        if len(value) > MOST_STEPS:
            raise forms.ValidationError(_("Write at most %(most)s steps.") % {"most": MOST_STEPS})
        for number, step in enumerate(value, 1):
            if len(step) > LONGEST_LINE:
                message = _("Step %(number)s is longer than %(most)s characters.")
                raise forms.ValidationError(message % {"number": number, "most": LONGEST_LINE})


class Skills(forms.MultipleChoiceField):
    """Ticks for skills. A tick's value is its key, quoted, since merging splits at spaces.

    Any name is accepted: an own skill may have lost its last mission since the page was drawn.
    """

    widget = forms.CheckboxSelectMultiple

    def offer(self, own: Iterable[str]) -> None:
        keys = dict.fromkeys((*SKILLS, *own))
        self.choices = [(quote(key), skill_name(key)) for key in keys]

    def prepare_value(self, value: Any) -> Any:
        return [quote(key) for key in value] if isinstance(value, tuple) else value

    def to_python(self, value: Any) -> list[str]:
        names = (tidy(unquote(tick)) for tick in value or ())
        return [skill_key(name) for name in names if name]

    def validate(self, value: list[str]) -> None:
        if any(len(key) > LONGEST_SKILL for key in value):
            message = _("A skill's name has at most %(most)s characters.")
            raise forms.ValidationError(message % {"most": LONGEST_SKILL})
