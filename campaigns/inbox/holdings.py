"""What is held on a person here: a player's threads, and what waited for their hosts."""

from django.utils.translation import gettext_lazy as _

from campaigns.inbox.models import Message, Need, ReadingTime
from campaigns.missions.holdings import MISSION
from campaigns.people.models import Player, Staff
from campaigns.people.personal_data import WHEN, Column, Holding, Kept, Subject, TextPlace
from campaigns.reports.attachments import attachments_sent_by, discard_attachments
from campaigns.reports.holdings import as_attachment

_GROUP = Column("group", _("Group"), "enrolment.group.name")
_KIND = Column("kind", _("Kind"))


class Messages(Holding):
    about, position = Player, 63
    key, title, model, link = "messages", _("Messages"), Message, "enrolment__player"
    columns = (
        WHEN,
        _GROUP,
        Column("author", _("Who wrote it")),
        Column("staff", _("Host"), "staff.name", private=True),
        _KIND,
        MISSION,
        Column("phrase", _("A ready phrase")),
        Column("text", _("Text")),
        Column("was_hard", _("Hard")),
        Column("voice", _("A voice note"), lambda message: as_attachment(message.voice)),
        Column("date_was", _("The meeting that it is about")),
        Column("seen_at", _("Seen by the player")),
    )

    def erase(self, subject: Subject) -> None:
        # A voice note that a report has replaced is found only through its message.
        discard_attachments(attachments_sent_by(subject.person))
        super().erase(subject)


class Needs(Holding):
    about, position = Player, 64
    key, title, private = "needs", _("What waited for a host"), True
    model, link = Need, "enrolment__player"
    columns = (
        Column("since", _("Dated")),
        _GROUP,
        _KIND,
        Column("dealt_at", _("Dealt with")),
        Column("dealt_by", _("Host"), "dealt_by.name"),
    )


class WrittenMessages(Kept):
    """The words belong to each player's thread, so staff are told only that they wrote."""

    about, position = Staff, 63
    key, title = "messages", _("Messages")
    model, link, within = Message, "staff", "enrolment__group__organisation"
    columns = (WHEN, _GROUP, _KIND)


HOLDINGS = (Messages(), Needs(), WrittenMessages())
TEXT_PLACES = (
    TextPlace(
        _("Messages"),
        Message,
        position=73,
        group="enrolment__group",
        author="enrolment__player",
        not_words=("submission",),
    ),
    TextPlace(_("When you read messages"), ReadingTime, position=74, group="group"),
)
