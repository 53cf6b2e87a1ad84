"""What can be said without typing. Each phrase has a picture, so it needs no reading either."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.missions.pictures import picture_path


class Phrase(models.TextChoices):
    """The values are stored in `Message.phrase`, so none may be renamed or removed."""

    UNCLEAR = "unclear", _("I don't understand the mission")
    AFRAID = "afraid", _("I am afraid to go")
    LOUD = "loud", _("It is too loud or crowded")
    UNKIND = "unkind", _("Someone was unkind")
    NO_WAY = "no_way", _("I can't get there")
    OTHER = "other", _("Something else")

    THANKS = "thanks", _("Thank you for telling me.")
    TALK = "talk", _("We will talk at the meeting.")
    TRIED = "tried", _("It is good that you tried.")
    REST = "rest", _("You can take a break from this mission.")
    COMPANY = "company", _("You can go with someone.")
    LEAVE = "leave", _("You can always leave.")


TROUBLES = {
    Phrase.UNCLEAR: "question",
    Phrase.AFRAID: "enter",
    Phrase.LOUD: "headphones",
    Phrase.UNKIND: "no",
    Phrase.NO_WAY: "bus",
    Phrase.OTHER: "think",
}
"""A player's phrases, each with its picture's key."""

ANSWERS = {
    Phrase.THANKS: "thanks",
    Phrase.TALK: "talk",
    Phrase.TRIED: "star",
    Phrase.REST: "break",
    Phrase.COMPANY: "pair",
    Phrase.LEAVE: "exit",
}
"""A host's."""


def picture_of(phrase: str) -> str:
    """Returns where the phrase's picture is under static/."""
    return picture_path((TROUBLES | ANSWERS)[Phrase(phrase)])
