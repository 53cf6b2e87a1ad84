"""A player's report, written by them or entered by the host."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.decorators import for_hosts, for_players
from campaigns.core.errors import RefusedError
from campaigns.core.panels import draw_panels
from campaigns.missions import access
from campaigns.missions.models import Assignment
from campaigns.people.access import organisation_of
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Player, Staff
from campaigns.reports import actions
from campaigns.reports.evidence import evidence_for
from campaigns.reports.forms import RatingForm, StampDayForm, VisitForm
from campaigns.reports.hooks import before_writing
from campaigns.tables.models import Table
from campaigns.tables.refusals import malformed_refusal
from campaigns.tables.views.admission import at_table, host_in, number_in
from campaigns.tables.visitors import Visitor
from campaigns.uploads.fields import reencode_then_lock


def _save(form: VisitForm, assignment: Assignment, by: Staff | None) -> bool:
    if not form.is_valid():
        return False
    given = form.cleaned_data
    try:
        actions.write_report(
            assignment, form.answers(), by, attempt=given["attempt"], submission=given["submission"]
        )
    except RefusedError as refusal:
        form.add_error(None, refusal.message)
        return False
    return True


def _tell_outbox(problems: list[str], status: int, form: VisitForm | None = None) -> JsonResponse:
    answer = {"saved": not problems, "problems": problems, "next": reverse("my_mission")}
    if form and problems:
        answer["shown"] = form.values_after_conflict()
        answer["isChange"] = form.report is not None
        answer["canBeMended"] = form.merges and not form.non_field_errors()
    return JsonResponse(answer, status=status)


@for_players
def own_report(request: HttpRequest, player: Player, assignment_id: int) -> HttpResponse:
    """The phone's outbox asks for JSON. It may be sending what was written days ago."""
    is_outbox = request.headers.get("Accept") == "application/json"
    reencode_then_lock(request, VisitForm, player.organisation_id)
    try:
        assignment = access.assignment_of_player(player, assignment_id)
    except Http404:
        if not is_outbox:
            raise
        # The phone takes any other answer for a lack of signal, and would try for ever.
        return _tell_outbox([_("You do not have this mission any more.")], 404)
    attempt = _attempt_on_the_page(request, assignment, is_open=True)
    readers = draw_panels(before_writing, assignment.enrolment.group)
    context = {"assignment": assignment, "readers": readers}
    if request.method != "POST":
        try:
            actions.check_open(assignment)
        except RefusedError as refusal:
            # Said before anyone types a report that cannot be saved.
            messages.info(request, refusal.message)
            return redirect("my_mission")
        return render(
            request, "reports/own_report.html", {**context, "form": VisitForm(assignment, attempt)}
        )
    form = VisitForm(assignment, attempt, request.POST, request.FILES)
    form.follow_own_sending()
    is_saved = _save(form, assignment, None)
    if is_outbox:
        return _tell_outbox(form.problems(), 200 if is_saved else 400, form)
    if not is_saved:
        return render(request, "reports/own_report.html", {**context, "form": form})
    messages.success(request, _("Your report is saved. The host will read it."))
    return redirect("my_mission")


def _attempt_on_the_page(request: HttpRequest, assignment: Assignment, *, is_open: bool) -> int:
    """A page that was left open for a week still speaks of the attempt that it showed."""
    coming = evidence_for(assignment).attempt
    latest = coming if is_open else max(coming - 1, 1)
    shown = request.POST.get("attempt")
    return next((attempt for attempt in range(1, latest) if str(attempt) == shown), latest)


@audited(Topic.JOURNAL)
@for_hosts
def report_for_player(request: HttpRequest, host: Staff, assignment_id: int) -> HttpResponse:
    """The report until it is judged, and the host's own rating before or after."""
    reencode_then_lock(request, VisitForm, organisation_of(host).pk)
    assignment = access.assignment_of_host(host, assignment_id)
    is_open = actions.awaits_verdict(assignment)
    attempt = _attempt_on_the_page(request, assignment, is_open=is_open)
    sent = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    form = VisitForm(assignment, attempt, *sent, use_required_attribute=False)
    form.mark_players_words()
    is_entering = form.is_bound and form.says_something_new()
    level = assignment.ratings.filter(attempt=attempt).values_list("level", flat=True).first()
    rating = RatingForm(sent[0], initial={"level": "" if level is None else level})
    if rating.is_valid() and (not is_entering or _save(form, assignment, host)):
        actions.rate_help(assignment, attempt, rating.cleaned_data["level"])
        messages.success(request, _("Saved."))
        enrolment = assignment.enrolment
        return (
            redirect("group", enrolment.group_id)
            if is_open
            else redirect("player_journal", enrolment.pk)
        )
    context = {
        "form": form if is_open or is_entering else None,
        "attempt": attempt,
        "rating": rating,
        "assignment": assignment,
        "group": assignment.enrolment.group,
    }
    return render(request, "reports/report_for_player.html", context)


@audited(Topic.GAME)
@require_POST
@at_table
def stamp(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    host = host_in(visitor)
    assignments = access.assignments_of_host(host).filter(table=table)
    change = next((name for name in ("stamped", "dated") if name in request.POST), "unstamped")
    assignment = get_object_or_404(assignments, pk=number_in(request, change))
    if change == "stamped":
        actions.record_stamp(assignment, host)
    elif change == "unstamped":
        actions.remove_stamp(assignment)
    elif (form := StampDayForm(request.POST, prefix=str(assignment.pk))).is_valid():
        actions.date_stamp(assignment, form.cleaned_data["visited_on"])
    else:
        raise malformed_refusal()
