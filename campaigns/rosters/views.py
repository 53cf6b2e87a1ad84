"""Importing from a list: give it, answer its questions, look at the preview, save."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from campaigns.errors import RefusedError
from campaigns.people import access
from campaigns.people.models import Staff
from campaigns.people.visit import for_hosts, for_staff
from campaigns.play.actions.roster import free_chairs
from campaigns.rosters import actions
from campaigns.rosters.forms import Listed, Source, SourceForm, seal, unseal
from campaigns.rosters.plans import plan_libraries, plan_players
from campaigns.rosters.reading import limits
from campaigns.rosters.reading.libraries import Directory, read_libraries
from campaigns.rosters.reading.people import Roster, read_people
from campaigns.rosters.reading.questions import Answers


@sensitive_post_parameters()
@for_hosts
def import_players(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = access.group_of(host, group_id)
    roster, context = _listed(request, read_people, Roster)
    if roster:
        plan, free = plan_players(group, roster.people), free_chairs(group)
        new = [each for each in plan if not each.known]
        ticked = {each.person.line for each in new if not each.resembles and len(new) <= free}
        shorten = True
        if "listed" in request.POST:
            ticked, shorten = _ticked(request), "shorten" in request.POST
            try:
                _check_ticked(ticked)
                added = actions.import_players(group, host, roster.people, ticked, shorten=shorten)
            except RefusedError as refusal:
                context["refusal"] = refusal.message
            else:
                messages.success(request, _("Players added: %(count)s.") % {"count": len(added)})
                return redirect("players" if group.tables.exists() else "group", group.pk)
        context |= {"plan": plan, "new": len(new), "free": free, "ticked": ticked}
        context |= {"shorten": shorten, "has_surnames": any(each.person.surname for each in new)}
    return render(request, "rosters/players.html", context | {"group": group})


@sensitive_post_parameters()
@for_staff
def import_libraries(request: HttpRequest, staff: Staff) -> HttpResponse:
    organisation = access.organisation_of(staff)
    directory, context = _listed(request, read_libraries, Directory)
    if directory:
        plan = plan_libraries(organisation, directory.places)
        new = ticked = {each.place.line for each in plan if not each.known}
        if "listed" in request.POST:
            ticked = _ticked(request)
            try:
                _check_ticked(ticked)
                added = actions.import_libraries(organisation, staff, directory.places, ticked)
            except RefusedError as refusal:
                context["refusal"] = refusal.message
            else:
                messages.success(request, _("Libraries added: %(count)s.") % {"count": len(added)})
                return redirect("libraries")
        context |= {"plan": plan, "new": len(new), "ticked": ticked}
    return render(request, "rosters/libraries.html", context | {"most_rows": limits.MOST_LIBRARIES})


def _listed(
    request: HttpRequest, reader: Callable[[bytes, Answers], Listed], kind: type[Listed]
) -> tuple[Listed | None, dict[str, Any]]:
    """What was read, from the list itself or from the preview that is being saved."""
    # Never bound: that would send pasted text back, discarded columns and all.
    context: dict[str, Any] = {
        "form": SourceForm(),
        "megabytes": limits.MOST_MEGABYTES,
        "most_rows": limits.MOST_ROWS,
    }
    listed = None
    try:
        if "listed" in request.POST:
            listed = unseal(request.POST["listed"], kind, request.path)
        elif request.method == "POST":
            listed, questions = Source(request.POST, request.FILES).read(reader)
            context |= {"questions": questions, "refusal": questions.refusal}
    except RefusedError as refusal:
        context["refusal"] = refusal.message
    if listed:
        context |= {"listed": listed, "sealed": seal(listed, request.path)}
    return listed, context


def _ticked(request: HttpRequest) -> set[int]:
    lines = request.POST.getlist("line")
    return {int(line) for line in lines if line.isdecimal() and len(line) < 10}


def _check_ticked(lines: set[int]) -> None:
    if not lines:
        raise limits.refusal(_("Tick at least one name."))
