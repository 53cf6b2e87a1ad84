"""The optional parts of a meeting, and which of them a group has turned on."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.people.models import Group


class Round(models.TextChoices):
    """One part, in the order of a meeting. Each value names a switch on `Group`."""

    CHECK_IN = "check_in", _("Check-in")
    SHARING = "sharing_round", _("Sharing round")
    REHEARSAL = "rehearsal", _("Rehearsal")
    CHECK_OUT = "check_out", _("Check-out")


OPENING = (Round.CHECK_IN, Round.SHARING)
CLOSING = (Round.REHEARSAL, Round.CHECK_OUT)
ASKING_MOOD = (Round.CHECK_IN, Round.CHECK_OUT)


def rounds_of(group: Group, among: tuple[Round, ...] = tuple(Round)) -> tuple[Round, ...]:
    """Returns the parts that are on. It makes no query."""
    return tuple(each for each in among if getattr(group, each.value))
