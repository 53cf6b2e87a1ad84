"""What is held on a player here: check-ins, what they shared or rehearsed, and notes on them."""

from django.utils.translation import gettext_lazy as _

from campaigns.circle.models import Mood, Note, Outline, Rehearsal, Share
from campaigns.missions.holdings import MISSION, ON_A_MISSION
from campaigns.people.models import Player, Staff
from campaigns.people.personal_data import Column, Holding, Kept, TextPlace

_WRITTEN = Column("at", _("Dated"), "written_at")


class Moods(Holding):
    about, position = Player, 91
    key, title = "check_ins", _("Check-ins and check-outs")
    model, link = Mood, "enrolment__player"
    columns = (
        Column("day", _("Dated")),
        Column("part", _("Kind")),
        Column("picture", _("How are you?")),
    )


class Shares(Holding):
    about, position = Player, 92
    key, title, model, link = "shares", _("Sharing round"), Share, ON_A_MISSION
    columns = (
        MISSION,
        Column("attempt", _("Attempt")),
        Column("kind", _("Kind")),
        Column("sentence", _("Text")),
        Column("shown_at", _("Shown to the group"), "shown_at.meeting.began_at"),
    )


class Rehearsals(Holding):
    about, position = Player, 93
    key, title, model, link = "rehearsals", _("Rehearsal"), Rehearsal, ON_A_MISSION
    columns = (
        MISSION,
        Column("at", _("Dated"), "circle.meeting.began_at"),
        Column("was_shown", _("Shown to the group")),
    )


class NotesOnPlayer(Holding):
    about, position = Player, 94
    key, title, private = "notes", _("The hosts' notes"), True
    model, link = Note, "enrolment__player"
    columns = (
        _WRITTEN,
        Column("author", _("Entered by"), "author.name"),
        Column("text", _("Text")),
    )


class NotesWritten(Kept):
    """Their words are about other people, so a host's own export lists only when she wrote."""

    about, position = Staff, 75
    key, title = "notes", _("The hosts' notes")
    model, link, within = Note, "author", "group__organisation"
    columns = (_WRITTEN, Column("group", _("Group"), "group.name"))


HOLDINGS = (Moods(), Shares(), Rehearsals(), NotesOnPlayer(), NotesWritten())
TEXT_PLACES = (
    TextPlace(_("The hosts' notes"), Note, position=20, group="group", author="enrolment__player"),
    TextPlace(_("Outlines"), Outline, position=25, group="group"),
    TextPlace(
        _("Sharing round"),
        Share,
        position=75,
        group="assignment__table__group",
        author=ON_A_MISSION,
    ),
)
