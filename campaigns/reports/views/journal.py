"""One player's missions with their reports, and the files attached to those."""

from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_hosts, for_players
from campaigns.meetings.models import DONE
from campaigns.missions import access
from campaigns.missions.models import Assignment
from campaigns.people.access import enrolment_on_record
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Player, Staff
from campaigns.reports.models import Report
from campaigns.uploads import serving
from campaigns.uploads.models import Upload


def _journal_entries(assignments: QuerySet[Assignment]) -> list[dict[str, Any]]:
    """Lists the missions, newest first, except those replaced before anything came of them."""
    loaded = assignments.prefetch_related(
        "reports__library",
        "reports__photo",
        "reports__voice",
        "verdicts",
        "ratings",
        "confirmations__library",
        "tried_visits__library",
    )
    entries = []
    for assignment in loaded.exclude(status=Assignment.Status.VOID).order_by("-pk"):
        verdict = max(assignment.verdicts.all(), key=lambda each: each.meeting_id, default=None)
        entry = {
            "assignment": assignment,
            "is_held": assignment.status == Assignment.Status.HELD
            and assignment.enrolment.left_at is None,
            "verdict": verdict,
            "is_done": verdict is not None and verdict.outcome in DONE,
            "confirmation": max(
                assignment.confirmations.all(), key=lambda each: each.attempt, default=None
            ),
            "tried": sorted(assignment.tried_visits.all(), key=lambda each: each.pk),
            "reports": sorted(assignment.reports.all(), key=lambda report: report.attempt),
        }
        if any(entry[name] for name in ("is_held", "verdict", "confirmation", "tried", "reports")):
            entries.append(entry)
    return entries


@require_safe
@for_players
def own_journal(request: HttpRequest, player: Player) -> HttpResponse:
    entries = _journal_entries(access.history_of_player(player))
    return render(request, "reports/own_journal.html", {"entries": entries})


@audited(Topic.JOURNAL)
@require_safe
@for_hosts
def journal_for_host(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    enrolment = enrolment_on_record(host, enrolment_id)
    entries = _journal_entries(
        access.history_for_host(host).filter(enrolment__player=enrolment.player)
    )
    context = {"entries": entries, "enrolment": enrolment, "group": enrolment.group}
    return render(request, "reports/journal_for_host.html", context)


def _serve_attachment(
    request: HttpRequest, assignments: QuerySet[Assignment], report_id: int, kind: str
) -> HttpResponseBase:
    is_theirs = Exists(assignments.filter(pk=OuterRef("assignment")))
    report = get_object_or_404(Report, is_theirs, pk=report_id)
    upload = getattr(report, kind) if kind in Upload.Kind.values else None
    if upload is None:
        raise Http404
    return serving.serve_upload(request, upload)


@require_safe
@for_players
def own_file(request: HttpRequest, player: Player, report_id: int, kind: str) -> HttpResponseBase:
    return _serve_attachment(request, access.history_of_player(player), report_id, kind)


@audited(Topic.ATTACHMENT)
@require_safe
@for_hosts
def file_for_host(request: HttpRequest, host: Staff, report_id: int, kind: str) -> HttpResponseBase:
    return _serve_attachment(request, access.history_for_host(host), report_id, kind)
