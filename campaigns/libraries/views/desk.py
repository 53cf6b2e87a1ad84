"""The librarian's desk. It shows the mission, and nothing else of the person."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.accounts.decorators import for_desks
from campaigns.core.errors import RefusedError
from campaigns.core.panels import draw_panels
from campaigns.inbox.actions.sending import tell_hosts
from campaigns.inbox.models import Message
from campaigns.libraries.actions.desk import WAIT_AFTER_MISS, look_up_code
from campaigns.libraries.contacts import contacts_for_group, contacts_for_library
from campaigns.libraries.desk_forms import DeskForm
from campaigns.libraries.expected import kinds_expected
from campaigns.libraries.hooks import desk_buttons
from campaigns.missions.models import Assignment
from campaigns.people.models import Desk
from campaigns.reports.actions import (
    TAKE_BACK_WINDOW,
    can_take_back,
    confirm,
    is_withdrawn,
    record_tried,
    take_back_confirmation,
    take_back_tried,
    tried_today,
)
from campaigns.reports.evidence import evidence_for
from campaigns.reports.models import Confirmation, TriedVisit

RECENT_LISTED = 5
THANKS_FOR = timedelta(minutes=1)


def _render_home(
    request: HttpRequest, desk: Desk, context: dict[str, object], status: int = 200
) -> HttpResponse:
    context |= {
        "library": desk.library,
        "expected": kinds_expected(desk.library),
        "contacts": contacts_for_library(desk.library),
        "more_buttons": draw_panels(desk_buttons, desk.library),
    }
    return render(request, "libraries/desk.html", context, status=status)


def _ask_again(request: HttpRequest, desk: Desk, typed: str, why: RefusedError) -> HttpResponse:
    response = _render_home(request, desk, {"typed": typed[:40], "refusal": why}, why.status)
    if why.code == "slow_down":
        response["Retry-After"] = WAIT_AFTER_MISS.seconds
    return response


def _recent_answers(desk: Desk) -> list[Confirmation | TriedVisit]:
    """Lists what this desk can still take back, since the visitor has left with the code."""
    since = timezone.now() - TAKE_BACK_WINDOW
    own: list[Confirmation | TriedVisit] = [
        *desk.tried_visits.filter(created_at__gt=since).select_related("assignment"),
        *desk.confirmations.filter(created_at__gt=since).select_related("assignment"),
    ]
    latest = {each.assignment_id: each for each in own}
    return sorted(latest.values(), key=lambda each: each.created_at, reverse=True)[:RECENT_LISTED]


@for_desks
def desk_home(request: HttpRequest, desk: Desk) -> HttpResponse:
    # A barcode scanner types the whole address.
    typed = request.GET.get("code", "").strip().rstrip("/").rpartition("/")[2]
    if not typed:
        return _render_home(request, desk, {"recent": _recent_answers(desk)})
    try:
        return redirect("mission_code", look_up_code(desk, typed).code)
    except RefusedError as refusal:
        return _ask_again(request, desk, typed, refusal)


@for_desks
def mission_code(request: HttpRequest, desk: Desk, code: str) -> HttpResponse:
    try:
        assignment = look_up_code(desk, code)
    except RefusedError as refusal:
        return _ask_again(request, desk, code, refusal)
    form = DeskForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            _send(request, desk, assignment, form.cleaned_data)
        except RefusedError as refusal:
            form.add_error(None, refusal.message)
        else:
            return redirect("mission_code", assignment.code)
    evidence = evidence_for(assignment)
    confirmation, tried = evidence.confirmation, tried_today(evidence, desk)
    answer = confirmation or tried
    context = {
        "form": form,
        "card": assignment.card,
        "withdrawn": is_withdrawn(assignment),
        "confirmation": confirmation,
        "tried": tried,
        "is_fresh": confirmation and _is_fresh(confirmation, desk),
        "can_take_back": answer and can_take_back(answer, desk),
        "contacts": contacts_for_group(assignment.enrolment.group),
    }
    return render(request, "libraries/desk_mission.html", context)


def _is_fresh(confirmation: Confirmation, desk: Desk) -> bool:
    """Says whether this desk has just confirmed it, and so is thanked rather than warned."""
    return confirmation.desk_id == desk.pk and timezone.now() - confirmation.created_at < THANKS_FOR


def _send(request: HttpRequest, desk: Desk, assignment: Assignment, given: dict[str, Any]) -> None:
    """Does what the button says, and passes on the note. A refused note leaves the answer."""
    match given["answer"]:
        case "done":
            confirm(assignment, desk, with_help=given["with_help"])
        case "tried":
            record_tried(assignment, desk)
        case "take_back":
            take_back_confirmation(assignment, desk)
            messages.success(request, _("The confirmation is taken back."))
        case "take_back_tried":
            take_back_tried(assignment, desk)
            messages.success(request, _("The confirmation is taken back."))
    if given["note"]:
        tell_hosts(
            assignment.enrolment,
            given["note"],
            author=Message.Author.DESK,
            assignment=assignment,
            submission=given["submission"],
        )
        messages.success(request, _("Your note is sent to the host."))
