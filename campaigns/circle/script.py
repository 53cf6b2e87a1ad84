"""A mission as a short role-play: going well, going otherwise, and without speaking."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.circle.models import Share
from campaigns.missions.cards import Card


class Line(NamedTuple):
    scene: str
    text: str
    role: str = ""
    """Who says it, if not the player."""
    is_spoken: bool = True


def script_of(card: Card) -> list[Line]:
    """Returns the lines in order. A card that lacks some gets plain ones that fit any desk."""
    text = card.text
    other = _("The other person") if text.place else _("The librarian")
    well, otherwise = _("It goes well"), _("It goes another way")
    silent = text.silent or _("Show this sentence on your card or phone: “%(say)s”") % {
        "say": text.say
    }
    return [
        Line(well, text.say),
        Line(well, text.answer or _("Yes, of course."), other),
        Line(otherwise, text.say),
        Line(otherwise, text.other_answer or _("Sorry, I cannot help with that now."), other),
        Line(otherwise, text.say_next or _("All right. I will try another time.")),
        Line(_("Without speaking"), silent, is_spoken=False),
    ]


def scene_up_to(card: Card, position: int) -> tuple[Line, ...]:
    """Returns the lines of one scene, as far as the line at `position`."""
    lines = script_of(card)[: position + 1]
    return tuple(line for line in lines if line.scene == lines[-1].scene)


def question_on(card: Card, share: Share | None) -> str:
    """Returns the question to talk about. The card's own would give away an unshared mission."""
    if share and share.kind == Share.Kind.MISSION and card.text.afterwards:
        return card.text.afterwards
    return _("What was as you expected, and what was different?")
