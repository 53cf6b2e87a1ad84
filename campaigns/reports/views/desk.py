"""The librarian's desk. It shows the mission, and nothing else of the person."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns import codes
from campaigns.errors import RefusedError
from campaigns.missions.access import assignment_by_code
from campaigns.missions.models import Assignment
from campaigns.people.models import Desk
from campaigns.people.visit import for_desks
from campaigns.reports import actions
from campaigns.reports.evidence import evidence_for


def _ask_for_code(request: HttpRequest, desk: Desk, unknown: str = "") -> HttpResponse:
    context = {"library": desk.library, "unknown": unknown[:40]}
    return render(request, "reports/desk.html", context, status=404 if unknown else 200)


@for_desks
def desk_home(request: HttpRequest, desk: Desk) -> HttpResponse:
    typed = request.GET.get("code", "").strip()
    # A barcode scanner types the whole address.
    code = codes.tidy(typed.rstrip("/").rpartition("/")[2])
    if assignment := assignment_by_code(desk, code):
        return redirect("mission_code", assignment.code)
    return _ask_for_code(request, desk, typed)


@for_desks
def mission_code(request: HttpRequest, desk: Desk, code: str) -> HttpResponse:
    assignment = assignment_by_code(desk, code)
    if assignment is None:
        return _ask_for_code(request, desk, code)
    if request.method == "POST":
        try:
            _answer(request, desk, assignment)
        except RefusedError as refusal:
            messages.error(request, refusal.message)
        return redirect("mission_code", assignment.code)
    confirmation = evidence_for(assignment).confirmation
    context = {
        "library": desk.library,
        "card": assignment.card,
        "withdrawn": assignment.status == Assignment.Status.VOID,
        "confirmation": confirmation,
        "can_take_back": confirmation and actions.can_take_back(confirmation, desk),
    }
    return render(request, "reports/desk_mission.html", context)


def _answer(request: HttpRequest, desk: Desk, assignment: Assignment) -> None:
    match request.POST.get("answer"):
        case "done" | "done_with_help" as answer:
            actions.confirm(assignment, desk, with_help=answer == "done_with_help")
        case "take_back":
            actions.take_back(assignment, desk)
            messages.success(request, _("The confirmation is taken back."))
        case _:
            raise RefusedError("malformed", _("Use one of the buttons."), status=400)
