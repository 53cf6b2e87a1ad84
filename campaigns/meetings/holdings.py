"""What is held on a player here: their attendance and the host's verdicts."""

from django.utils.translation import gettext_lazy as _

from campaigns.meetings.models import Attendance, Verdict
from campaigns.missions.holdings import MISSION, ON_A_MISSION
from campaigns.people.models import Player
from campaigns.people.personal_data import Column, Holding


class Verdicts(Holding):
    about, position = Player, 70
    key, title, model, link = "verdicts", _("The host's verdicts"), Verdict, ON_A_MISSION
    columns = (
        MISSION,
        Column("at", _("Dated"), "meeting.began_at"),
        Column("outcome", _("Outcome")),
        Column("tiles", _("Tiles"), private=True),
    )


class Attendances(Holding):
    about, position = Player, 90
    key, title = "attendance", _("Attendance")
    model, link = Attendance, "enrolment__player"
    columns = (
        Column("at", _("Dated"), "meeting.began_at"),
        Column("present", _("At the meeting")),
        Column("late", _("Late arrival")),
        Column("left_early", _("Early leaving")),
        Column("partial_minutes", _("Minutes, if not the whole meeting")),
    )


HOLDINGS = (Verdicts(), Attendances())
