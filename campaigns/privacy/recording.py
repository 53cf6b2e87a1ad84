"""Writes the audit log for pages, live pages and the API alike, as each view declares."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponseBase

from campaigns.accounts.visitors import acting_staff
from campaigns.core import clock
from campaigns.inbox.models import Message, Need
from campaigns.missions.models import Assignment
from campaigns.people import locks
from campaigns.people.access import organisation_of
from campaigns.people.audit import AuditUse, audit_use_of
from campaigns.people.audit_topics import Topic
from campaigns.people.models import AuditEntry, Enrolment, Group, Player, Staff
from campaigns.reports.models import Report
from campaigns.tables.models import Table

FOLD = timedelta(hours=1)

SUBJECTS: dict[str, tuple[type[Model], dict[str, str]]] = {
    "report_id": (
        Report,
        {"group_id": "assignment__enrolment__group", "player_id": "assignment__enrolment__player"},
    ),
    "assignment_id": (
        Assignment,
        {"group_id": "enrolment__group", "player_id": "enrolment__player"},
    ),
    "message_id": (Message, {"group_id": "enrolment__group", "player_id": "enrolment__player"}),
    "need_id": (Need, {"group_id": "enrolment__group", "player_id": "enrolment__player"}),
    "enrolment_id": (Enrolment, {"group_id": "group", "player_id": "player"}),
    "player_id": (Player, {"player_id": "pk"}),
    "group_id": (Group, {"group_id": "pk"}),
    "table_id": (Table, {"group_id": "group"}),
    "staff_id": (Staff, {"colleague_id": "pk"}),
}
"""For an argument of an address: its row, and how to get from there to whom it is about."""


def audit_middleware(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        staff, match = acting_staff(request), request.resolver_match
        use = audit_use_of(match.func) if match else None
        if staff and match and use and (action := _action(use, request, response)):
            _record(staff, action, use.topic, match.kwargs)
        return response

    return middleware


def _action(use: AuditUse, request: HttpRequest, response: HttpResponseBase) -> str | None:
    """Returns the action to log for this answer, or None if nothing was seen or changed."""
    if response.status_code >= 400:
        return None
    has_body = response.status_code in (200, 206)
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return use.reading if has_body else None
    # A form that comes back with its errors has changed nothing, but was seen.
    came_back = has_body and response.get("Content-Type", "").startswith("text/html")
    return use.reading if came_back and "Content-Disposition" not in response else use.writing


def _subject(arguments: dict[str, Any]) -> dict[str, int | None]:
    """Returns the group, player and colleague that an address's arguments are about."""
    nobody: dict[str, int | None] = dict.fromkeys(("group_id", "player_id", "colleague_id"))
    for argument, (model, paths) in SUBJECTS.items():
        if argument in arguments:
            rows = model._default_manager.filter(pk=arguments[argument])
            found = rows.values_list(*paths.values()).first()
            return nobody | dict(zip(paths, found, strict=True)) if found else nobody
    return nobody


def _record(staff: Staff, action: str, topic: str, arguments: dict[str, Any]) -> None:
    organisation = organisation_of(staff)
    entries = organisation.audit_entries
    entry = {"actor": staff, "action": action, "what": topic, **_subject(arguments)}
    folds = action == AuditEntry.Action.SAW or topic == Topic.GAME
    if folds and entries.filter(**entry, at__range=clock.span_of_last(FOLD)).exists():
        return
    with transaction.atomic():
        locks.lock_organisation(organisation.pk)
        # The player may have been erased since the page was drawn.
        entries.create(**entry | _subject(arguments))
