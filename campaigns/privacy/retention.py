"""Finds the data that is older than an organisation's retention periods."""

from datetime import datetime
from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone

from campaigns.inbox.models import Message
from campaigns.meetings.models import Attendance
from campaigns.people.models import Consent, Device, Organisation, Player
from campaigns.privacy.models import Expiry, Kind, Periods
from campaigns.progress.models import Goal, GoalRating, Observation, SurveyResponse
from campaigns.reports.attachments import attachments_of
from campaigns.reports.models import Confirmation, Report, TriedVisit
from campaigns.tables.models import Step


def periods_of(organisation: Organisation) -> Periods:
    return Periods.objects.filter(organisation=organisation).first() or Periods(
        organisation=organisation
    )


def _idle_players(organisation: Organisation, since: datetime) -> QuerySet[Player]:
    """Returns the players with no sign of activity from `since` on."""
    on_a_mission = "assignment__enrolment__player"
    day = timezone.localdate(since)
    steps = Step.objects.filter(table__group__organisation=organisation, role="player")
    signs_of_life: tuple[QuerySet[Any, Any], ...] = (
        Device.objects.filter(signed_in_at__gte=since).values("player"),
        Device.objects.filter(use__last_used_at__gte=since).values("player"),
        Consent.objects.filter(recorded_at__gte=since).values("player"),
        Attendance.objects.filter(present=True, meeting__began_at__gte=since).values(
            "enrolment__player"
        ),
        Report.objects.filter(updated_at__gte=since).values(on_a_mission),
        Confirmation.objects.filter(created_at__gte=since).values(on_a_mission),
        TriedVisit.objects.filter(created_at__gte=since).values(on_a_mission),
        Message.objects.filter(created_at__gte=since, author=Message.Author.PLAYER).values(
            "enrolment__player"
        ),
        Goal.objects.filter(set_on__gte=day).values("enrolment__player"),
        GoalRating.objects.filter(rated_on__gte=day).values("goal__enrolment__player"),
        Observation.objects.filter(observed_on__gte=day).values("measure__enrolment__player"),
        # A librarian's is about nobody, and one NULL among these would make everyone active.
        SurveyResponse.objects.filter(answered_on__gte=day, enrolment__isnull=False).values(
            "enrolment__player"
        ),
        steps.filter(
            created_at__gte=since,
            table__seats__number=F("seat"),
            table__seats__enrolment__isnull=False,
        ).values("table__seats__enrolment__player"),
    )
    players = organisation.players.filter(created_at__lt=since)
    for active in signs_of_life:
        players = players.exclude(pk__in=active)
    return players.exclude(enrolments__joined_at__gte=since)


def rows_older_than(organisation: Organisation, kind: str, cutoff: datetime) -> QuerySet[Any]:
    if kind == Kind.PLAYERS:
        return _idle_players(organisation, cutoff)
    if kind == Kind.AUDIT:
        return organisation.audit_entries.filter(at__lt=cutoff)
    reports = Report.objects.filter(assignment__table__group__organisation=organisation)
    return attachments_of(reports).filter(created_at__lt=cutoff)


def covered_by(expiry: Expiry) -> QuerySet[Any]:
    """Returns the rows that a warning will erase: announced by it, and still past the period."""
    organisation = expiry.organisation
    allowed = max(expiry.erases_at, timezone.now()) - periods_of(organisation).of(expiry.kind)
    rows = rows_older_than(organisation, expiry.kind, min(expiry.cutoff, allowed))
    return rows.filter(pk=expiry.player_id) if expiry.player_id else rows
