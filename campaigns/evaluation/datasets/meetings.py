"""Who took part, and when."""

from typing import Any

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from campaigns.evaluation.datasets import base
from campaigns.evaluation.datasets.base import Column, Dataset
from campaigns.evaluation.scope import Ending, Scope
from campaigns.meetings.lengths import attended_minutes, meeting_minutes

_BEGAN = _("When attendance was taken.")


def _participants(scope: Scope) -> QuerySet[Any]:
    return scope.enrolments().annotate(
        ending=scope.ending(),
        usual=Coalesce("library", "group__library"),
        usual_name=Coalesce("library__name", "group__library__name"),
    )


def _attendance(scope: Scope) -> QuerySet[Any]:
    places = scope.register().filter(enrolment__in=scope.enrolments())
    return places.annotate(minutes=attended_minutes())


PARTICIPANTS = Dataset(
    "participants",
    _("Participants"),
    _("One row for each person in each of their groups."),
    _participants,
    ("enrolment_id",),
    (
        base.own_key("enrolment_id"),
        *base.person("player"),
        *base.group("group"),
        Column("library_id", "integer", _("The player's library, or else the group's."), "usual"),
        Column("library", "string", _("The library's name."), "usual_name", identifies=True),
        Column("joined_at", "datetime", _("When they joined the group.")),
        Column("left_at", "datetime", _("When they left the group.")),
        base.choice("ending", _("What became of the enrolment."), Ending),
    ),
)
MEETINGS = Dataset(
    "meetings",
    _("Meetings"),
    _("One row for each meeting that was held."),
    lambda scope: scope.meetings().annotate(length=meeting_minutes()),
    ("meeting_id",),
    (
        base.own_key("meeting_id"),
        *base.group("table__group"),
        base.campaign("table"),
        base.meeting_number("number"),
        Column("held_at", "datetime", _BEGAN, "began_at"),
        Column("closed_at", "datetime", _("When the meeting was closed.")),
        Column(
            "minutes", "integer", _("Its length, as timed or as the host corrected it."), "length"
        ),
    ),
)
ATTENDANCE = Dataset(
    "attendance",
    _("Attendance"),
    _("One row for each player at each meeting, present or not."),
    _attendance,
    ("meeting_id", "enrolment_id"),
    (
        base.link("meeting_id", "meetings", "meeting"),
        *base.who("enrolment"),
        base.campaign("meeting__table"),
        base.meeting_number("meeting__number"),
        Column("held_at", "datetime", _BEGAN, "meeting__began_at"),
        Column("present", "boolean", _("Whether they came.")),
        Column("late", "boolean", _("Whether they came late.")),
        Column("left_early", "boolean", _("Whether they left early.")),
        Column("minutes", "integer", _("Their time there, or 0 if the meeting has no length.")),
    ),
    weight=4,
)
