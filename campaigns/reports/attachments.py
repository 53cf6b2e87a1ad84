"""Finds and deletes the photos and voice notes of reports."""

from django.db.models import Q, QuerySet

from campaigns.people.models import Player
from campaigns.reports.hooks import kept_uploads
from campaigns.reports.models import Report
from campaigns.tables.actions.screens import refresh_screens
from campaigns.tables.models import Table
from campaigns.uploads import actions as uploads
from campaigns.uploads.models import Upload


def attachments_of(reports: QuerySet[Report]) -> QuerySet[Upload]:
    held = Q(pk__in=reports.values("photo")) | Q(pk__in=reports.values("voice"))
    for kept_from in kept_uploads:
        held |= Q(pk__in=kept_from(reports))
    return Upload.objects.filter(held)


def attachments_sent_by(player: Player) -> QuerySet[Upload]:
    return attachments_of(Report.objects.filter(assignment__enrolment__player=player))


def discard_attachments(attachments: QuerySet[Upload]) -> None:
    """Deletes the files, and redraws the screens that show their reports."""
    reports = Report.objects.filter(Q(photo__in=attachments) | Q(voice__in=attachments))
    for table in Table.objects.filter(pk__in=reports.values("assignment__table")):
        refresh_screens(table)
    for upload in attachments:
        uploads.discard(upload)
