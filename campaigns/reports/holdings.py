"""What is held on a player here: reports, confirmations and the host's ratings."""

from django.utils.translation import gettext_lazy as _

from campaigns.missions.holdings import MISSION, ON_A_MISSION
from campaigns.people.models import Player
from campaigns.people.personal_data import (
    LIBRARY,
    RECORDED_BY,
    WHEN,
    Attachment,
    Coded,
    Column,
    Holding,
    Subject,
    TextPlace,
)
from campaigns.reports.attachments import attachments_sent_by, discard_attachments
from campaigns.reports.models import Confirmation, HelpRating, Report, TriedVisit
from campaigns.uploads.models import Upload

_ATTEMPT = Column("attempt", _("Attempt"))


def as_attachment(upload: Upload | None) -> Attachment | None:
    paths = (upload.path, upload.original_path) if upload else ()
    return next((Attachment(f"files/{path.name}", path) for path in paths if path.exists()), None)


class Reports(Holding):
    about, position = Player, 50
    key, title, model, link = "reports", _("Reports"), Report, ON_A_MISSION
    columns = (
        MISSION,
        WHEN,
        Column("done", _("Done")),
        Column("help", _("Did someone help you?")),
        Column("feeling", _("How was it?")),
        LIBRARY,
        Column("elsewhere", _("In another library")),
        Column("visited_on", _("When?")),
        Column("note", _("Text")),
        Column("photo", _("A photo"), lambda report: as_attachment(report.photo)),
        Column("voice", _("A voice note"), lambda report: as_attachment(report.voice)),
        _ATTEMPT,
        Column("updated_at", _("Last changed")),
        Column("is_late", _("Sent after the verdict")),
        Column("entered_by", _("Entered by"), "entered_by.name", private=True),
    )
    exports_all_but = ("id", "assignment", "submission", "created_at")

    def erase(self, subject: Subject) -> None:
        discard_attachments(attachments_sent_by(subject.person))
        super().erase(subject)


def _source(confirmation: Confirmation) -> Coded:
    is_stamp = confirmation.source == Confirmation.Source.STAMP
    label = _("A stamp on the card") if is_stamp else _("At the library's desk")
    return Coded(confirmation.source, str(label))


class Confirmations(Holding):
    about, position = Player, 60
    key, title = "confirmations", _("Confirmations")
    model, link = Confirmation, ON_A_MISSION
    columns = (
        MISSION,
        WHEN,
        LIBRARY,
        Column("with_help", _("Done with help")),
        Column("visited_on", _("When?")),
        _ATTEMPT,
        Column("source", _("Kind"), _source),
        RECORDED_BY,
    )


class TriedVisits(Holding):
    about, position = Player, 61
    key, title = "tried_visits", _("Came and tried")
    model, link = TriedVisit, ON_A_MISSION
    columns = (MISSION, WHEN, LIBRARY, _ATTEMPT)


class Ratings(Holding):
    about, position = Player, 80
    key, title, private = "ratings", _("The host's ratings"), True
    model, link = HelpRating, ON_A_MISSION
    columns = (MISSION, Column("level", _("Help")), _ATTEMPT)


HOLDINGS = (Reports(), Confirmations(), TriedVisits(), Ratings())
TEXT_PLACES = (
    TextPlace(
        _("Reports"),
        Report,
        position=70,
        group="assignment__table__group",
        author=ON_A_MISSION,
        not_words=("submission",),
    ),
)
