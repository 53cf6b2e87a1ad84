"""A player's report, written by them or entered by the host."""

from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.errors import RefusedError
from campaigns.missions import access
from campaigns.missions.models import Assignment
from campaigns.people.models import Player, Staff
from campaigns.people.visit import for_hosts, for_players
from campaigns.reports import actions
from campaigns.reports.evidence import evidence_for
from campaigns.reports.forms import ReportForm
from campaigns.tables.models import Table
from campaigns.tables.views import at_table, host_in, number_in
from campaigns.tables.visitors import Visitor


def _handle(request: HttpRequest, assignment: Assignment, by: Staff | None) -> ReportForm | None:
    """The form to show, or None once there is a message to leave with."""
    if request.method != "POST":
        try:
            actions.check_open(assignment)
        except RefusedError as refusal:
            # Said before anyone types a report that cannot be saved.
            messages.info(request, refusal.message)
            return None
    report = evidence_for(assignment).report
    initial = model_to_dict(report) if report else None
    form = ReportForm(request.POST if request.method == "POST" else None, initial=initial)
    if not form.is_valid():
        return form
    try:
        actions.write_report(assignment, form.cleaned_data, by)
    except RefusedError as refusal:
        form.add_error(None, refusal.message)
        return form
    saved = _("The report is saved.") if by else _("Your report is saved. The host will read it.")
    messages.success(request, saved)
    return None


@for_players
def own_report(request: HttpRequest, player: Player, assignment_id: int) -> HttpResponse:
    assignment = access.assignment_of_player(player, assignment_id)
    if form := _handle(request, assignment, None):
        return render(request, "reports/own_report.html", {"form": form, "assignment": assignment})
    return redirect("my_mission")


@for_hosts
def report_for_player(request: HttpRequest, host: Staff, assignment_id: int) -> HttpResponse:
    assignment = access.assignment_of_host(host, assignment_id)
    if form := _handle(request, assignment, host):
        context = {"form": form, "assignment": assignment, "group": assignment.enrolment.group}
        return render(request, "reports/report_for_player.html", context)
    return redirect("group", assignment.enrolment.group_id)


@require_POST
@at_table
def stamp(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    host = host_in(visitor)
    assignments = access.assignments_of_host(host).filter(table=table)
    change = "stamped" if "stamped" in request.POST else "unstamped"
    assignment = get_object_or_404(assignments, pk=number_in(request, change))
    if change == "stamped":
        actions.record_stamp(assignment, host)
    else:
        actions.remove_stamp(assignment)
