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
    Phrase.UNCLEAR: picture_path("question"),
    Phrase.AFRAID: "art/troubles/afraid.svg",
    Phrase.LOUD: "art/troubles/loud.svg",
    Phrase.UNKIND: "art/troubles/unkind.svg",
    Phrase.NO_WAY: picture_path("bus"),
    Phrase.OTHER: picture_path("think"),
}
"""A player's phrases, each with where its picture is under static/."""

ANSWERS = {
    Phrase.THANKS: picture_path("thanks"),
    Phrase.TALK: picture_path("talk"),
    Phrase.TRIED: picture_path("star"),
    Phrase.REST: picture_path("break"),
    Phrase.COMPANY: picture_path("pair"),
    Phrase.LEAVE: picture_path("exit"),
}
"""A host's."""


def picture_of(phrase: str) -> str:
    """Returns where the phrase's picture is under static/."""
    return (TROUBLES | ANSWERS)[Phrase(phrase)]
