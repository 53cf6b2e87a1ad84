"""Erases what has been kept long enough, and always warns first."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaigns import mail
from campaigns.people import audit
from campaigns.people.access import members_of
from campaigns.people.models import AuditEntry, Consent, Device, Organisation, Player, Role, Staff
from campaigns.privacy import erasure, files
from campaigns.privacy.models import Expiry, Kind, Periods
from campaigns.progress.models import Goal, GoalRating, Observation, SurveyResponse
from campaigns.reports.models import Attendance, Confirmation, Report
from campaigns.tables.models import Step

logger = logging.getLogger(__name__)

NOTICE = timedelta(days=30)
POSTPONEMENT = timedelta(days=90)


def periods_of(organisation: Organisation) -> Periods:
    return Periods.objects.filter(organisation=organisation).first() or Periods(
        organisation=organisation
    )


def _idle(organisation: Organisation, since: datetime) -> QuerySet[Player]:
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


def _older(organisation: Organisation, kind: str, cutoff: datetime) -> QuerySet[Any]:
    if kind == Kind.PLAYERS:
        return _idle(organisation, cutoff)
    if kind == Kind.AUDIT:
        return organisation.audit_entries.filter(at__lt=cutoff)
    reports = Report.objects.filter(assignment__table__group__organisation=organisation)
    return files.attached_to(reports).filter(created_at__lt=cutoff)


def covered_by(expiry: Expiry) -> QuerySet[Any]:
    """What would go when it is due: what it announced, and the present period still allows."""
    organisation = expiry.organisation
    allowed = max(expiry.due_at, timezone.now()) - periods_of(organisation).of(expiry.kind)
    rows = _older(organisation, expiry.kind, min(expiry.cutoff, allowed))
    return rows.filter(pk=expiry.player_id) if expiry.player_id else rows


def drop_idle_warnings(organisation: Organisation) -> None:
    for expiry in organisation.expiries.all():
        if not covered_by(expiry).exists():
            expiry.delete()


@transaction.atomic
def set_periods(periods: Periods, admin: Staff) -> None:
    periods.save()
    drop_idle_warnings(periods.organisation)
    audit.record(periods.organisation, admin, AuditEntry.Action.CHANGED, "retention")


@transaction.atomic
def postpone(expiry: Expiry, admin: Staff) -> None:
    due_at = max(expiry.due_at, timezone.now()) + POSTPONEMENT
    Expiry.objects.filter(pk=expiry.pk).update(due_at=due_at)
    changed = AuditEntry.Action.CHANGED
    audit.record(expiry.organisation, admin, changed, "retention", player=expiry.player)


def enforce() -> None:
    for organisation in Organisation.objects.all():
        try:
            with timezone.override(organisation.time_zone):
                _enforce_in(organisation)
        except Exception:
            logger.exception("Retention failed in organisation %s.", organisation.pk)


def _enforce_in(organisation: Organisation) -> None:
    drop_idle_warnings(organisation)
    for expiry_id in list(organisation.expiries.values_list("pk", flat=True)):
        _carry_out(expiry_id)
    _warn(organisation)
    if settings.CAN_SEND_MAIL:
        _mail_admins(organisation)


@transaction.atomic
def _carry_out(expiry_id: int) -> None:
    due = Expiry.objects.select_for_update().filter(due_at__lte=timezone.now())
    expiry = due.filter(pk=expiry_id).first()
    if expiry is None:
        return
    organisation, rows = expiry.organisation, covered_by(expiry)
    expiry.delete()
    if expiry.kind == Kind.PLAYERS:
        for player in rows:
            erasure.erase(player, organisation, None)
        return
    if expiry.kind == Kind.MEDIA:
        files.discard(rows)
    else:
        rows.delete()
    audit.record(organisation, None, AuditEntry.Action.ERASED, "retention")


def _warn(organisation: Organisation) -> None:
    periods, due_at = periods_of(organisation), timezone.now() + NOTICE
    for kind in Kind:
        cutoff = due_at - periods.of(kind)
        rows = _older(organisation, kind, cutoff)
        for player in rows if kind == Kind.PLAYERS else [None] * rows.exists():
            organisation.expiries.get_or_create(
                kind=kind, player=player, defaults={"cutoff": cutoff, "due_at": due_at}
            )


def _mail_admins(organisation: Organisation) -> None:
    news = list(organisation.expiries.filter(mailed=False))
    claimed = Expiry.objects.filter(pk__in=[each.pk for each in news])
    if not claimed.filter(mailed=False).update(mailed=True):
        return
    reached = False
    for admin in members_of(organisation, Role.Kind.ADMIN):
        with translation.override(admin.language or settings.LANGUAGE_CODE):
            text = _(
                "Some data has been kept for as long as your organisation allows. "
                "It will be erased on %(day)s or soon after. "
                "To see what it is, or to postpone this, open Organisation, then Privacy."
            ) % {"day": date_format(timezone.localdate(news[0].due_at))}
            link = f"\n\n{settings.PUBLIC_URL}{reverse('privacy')}" if settings.PUBLIC_URL else ""
            with suppress(mail.NotSentError):
                mail.send(admin.email, _("Labirynt: old data will be erased"), text + link)
                reached = True
    if not reached:
        claimed.update(mailed=False)
