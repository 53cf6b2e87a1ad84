"""The tidy tables. Undone steps leave no row, and practice games never make one."""

import hmac
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.missions.models import Assignment
from campaigns.people import consent
from campaigns.people.models import Enrolment, Organisation
from campaigns.reports.models import Attendance, Confirmation, Report


@dataclass(frozen=True)
class Column:
    name: str
    value: Callable[[Any], Any]
    identifies: bool = False
    """A name or free text: left out unless the admin asks for it."""


@dataclass(frozen=True)
class Dataset:
    name: str
    title: Any
    description: Any
    rows: Callable[[Organisation], QuerySet[Any]]
    columns: tuple[Column, ...]

    def table(self, organisation: Organisation, *, identified: bool) -> Iterator[list[Any]]:
        """The header, then each row."""
        columns = [column for column in self.columns if identified or not column.identifies]
        yield [column.name for column in columns]
        for row in self.rows(organisation).order_by("pk").iterator(chunk_size=500):
            yield [column.value(row) for column in columns]


def pseudonym(player_id: int) -> str:
    """The same in every export, and no clue to who it is without the installation's key."""
    digest = hmac.digest(settings.LINK_KEY.encode(), f"pseudonym:{player_id}".encode(), "sha256")
    return f"P{digest[:6].hex().upper()}"


def _who(enrolment: Callable[[Any], Enrolment]) -> tuple[Column, ...]:
    return (
        Column("participant", lambda row: pseudonym(enrolment(row).player_id)),
        Column("name", lambda row: enrolment(row).player.name, identifies=True),
        Column("group_id", lambda row: enrolment(row).group_id),
        Column("group", lambda row: enrolment(row).group.name),
    )


def _included(organisation: Organisation) -> QuerySet[Enrolment]:
    """Consent counts as it stands now, so a late one covers what came before."""
    agreeing = consent.agreeing(consent.Purpose.EVALUATION)
    return Enrolment.objects.filter(group__organisation=organisation, player__in=agreeing)


def _assignments(organisation: Organisation) -> QuerySet[Assignment]:
    rows = Assignment.objects.filter(enrolment__in=_included(organisation))
    return rows.exclude(status=Assignment.Status.VOID)


def _last_verdict(assignment: Assignment) -> Any:
    return max(assignment.verdicts.all(), key=lambda verdict: verdict.meeting.number, default=None)


def _last_rating(assignment: Assignment) -> int | None:
    rating = max(assignment.ratings.all(), key=lambda each: each.attempt, default=None)
    return rating.level if rating else None


def _outcome(assignment: Assignment) -> str:
    if assignment.status == Assignment.Status.HELD:
        return "open"
    if assignment.status == Assignment.Status.NOT_DUE:
        return "not_due"
    verdict = _last_verdict(assignment)
    return str(verdict.outcome) if verdict else "withdrawn"


_OF_ASSIGNMENT = ("assignment__enrolment__player", "assignment__enrolment__group")

MISSIONS = Dataset(
    "missions",
    _("Missions"),
    _("One row for each mission given to a player, with its outcome."),
    lambda organisation: (
        _assignments(organisation)
        .select_related("mission", "confirmation", "enrolment__player", "enrolment__group")
        .prefetch_related("verdicts__meeting", "ratings")
    ),
    (
        Column("assignment_id", lambda row: row.pk),
        *_who(lambda row: row.enrolment),
        Column("campaign_id", lambda row: row.table_id),
        Column("given_at_meeting", lambda row: row.turn + 1),
        Column("given_at", lambda row: row.given_at),
        Column("mission", lambda row: row.mission.key),
        Column("title", lambda row: row.card.text.title),
        Column("kind", lambda row: "special" if row.card.special else "basic"),
        Column("strand", lambda row: row.card.strand),
        Column("outcome", _outcome),
        Column("verdicts", lambda row: len(row.verdicts.all())),
        Column("tiles", lambda row: sum(verdict.tiles for verdict in row.verdicts.all())),
        Column("easier", lambda row: row.card.easier),
        Column("host_rating", _last_rating),
        Column("confirmed", lambda row: hasattr(row, "confirmation")),
    ),
)
REPORTS = Dataset(
    "reports",
    _("Reports"),
    _("One row for each report: what the player said of their mission."),
    lambda organisation: Report.objects.filter(
        assignment__in=_assignments(organisation)
    ).select_related(*_OF_ASSIGNMENT),
    (
        Column("report_id", lambda row: row.pk),
        Column("assignment_id", lambda row: row.assignment_id),
        *_who(lambda row: row.assignment.enrolment),
        Column("attempt", lambda row: row.attempt),
        Column("written_at", lambda row: row.updated_at),
        Column("entered_by", lambda row: "host" if row.entered_by_id else "player"),
        Column("done", lambda row: row.done),
        Column("help", lambda row: row.help),
        Column("feeling", lambda row: row.feeling),
        Column("library_id", lambda row: row.library_id),
        Column("elsewhere", lambda row: row.elsewhere),
        Column("visited_on", lambda row: row.visited_on),
        Column("note", lambda row: row.note, identifies=True),
    ),
)
CONFIRMATIONS = Dataset(
    "confirmations",
    _("Confirmations"),
    _("One row for each mission that a library confirmed, at a desk or with a stamp."),
    lambda organisation: Confirmation.objects.filter(
        assignment__in=_assignments(organisation)
    ).select_related("library", *_OF_ASSIGNMENT),
    (
        Column("confirmation_id", lambda row: row.pk),
        Column("assignment_id", lambda row: row.assignment_id),
        *_who(lambda row: row.assignment.enrolment),
        Column("confirmed_at", lambda row: row.created_at),
        Column("source", lambda row: row.source),
        Column("with_help", lambda row: row.with_help),
        Column("library_id", lambda row: row.library_id),
        Column("library", lambda row: row.library.name if row.library else None),
    ),
)
ATTENDANCE = Dataset(
    "attendance",
    _("Attendance"),
    _("One row for each player at each meeting, present or not."),
    lambda organisation: Attendance.objects.filter(
        enrolment__in=_included(organisation)
    ).select_related("meeting", "enrolment__player", "enrolment__group"),
    (
        *_who(lambda row: row.enrolment),
        Column("campaign_id", lambda row: row.meeting.table_id),
        Column("meeting", lambda row: row.meeting.number + 1),
        Column("held_at", lambda row: row.meeting.began_at),
        Column("present", lambda row: row.present),
        Column("late", lambda row: row.late),
        Column("left_early", lambda row: row.left_early),
    ),
)
DATASETS = {each.name: each for each in (MISSIONS, REPORTS, CONFIRMATIONS, ATTENDANCE)}
