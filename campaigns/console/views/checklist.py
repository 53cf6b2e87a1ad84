"""The checklist that sets a group up, and its steps for the library and the dates."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns.accounts.decorators import for_hosts
from campaigns.console.actions.groups import change_library
from campaigns.console.presenters import list_things_to_do
from campaigns.games.labyrinth.access import campaign_of
from campaigns.games.planner.access import term_of
from campaigns.games.planner.actions import schedule_term
from campaigns.games.planner.forms import USUAL_MINUTES, WeeklyTermForm
from campaigns.games.planner.notes import term_note
from campaigns.meetings.actions.series import schedule_weekly
from campaigns.meetings.forms import ScheduleForm
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.forms import ChooseLibraryForm, NamesForm
from campaigns.people.models import Group, Library, Staff
from rules.labyrinth.setup import MIN_PLAYERS


def _dates_form(group: Group, sent: QueryDict | None = None) -> WeeklyTermForm:
    """Minutes are suggested only with the first dates, so that a planner that is off stays off."""
    term = term_of(group)
    suggested = None if group.dates.exists() else USUAL_MINUTES
    return WeeklyTermForm(sent, initial={"minutes": term.minutes if term else suggested})


def render_checklist(
    request: HttpRequest, group: Group, **forms_with_errors: object
) -> HttpResponse:
    """Shows the checklist, open at the step whose form has errors, or else at the next step."""
    members = list(people.members(group))
    dates = list(group.dates.all())
    done = {
        "names": len(members) >= MIN_PLAYERS,
        "library": group.library is not None,
        "dates": bool(dates),
        "cards": group.cards_printed_at is not None,
    }
    next_step = next((step for step, is_done in done.items() if not is_done), "start")
    context = {
        "group": group,
        "names": [enrolment.player.name for enrolment in members],
        "dates": dates,
        "done": done,
        "open_step": next(iter(forms_with_errors), next_step).removesuffix("_form"),
        "names_form": NamesForm(),
        "library_form": ChooseLibraryForm(group),
        "dates_form": _dates_form(group),
        "term_note": term_note(group),
        **list_things_to_do(group),
        **forms_with_errors,
    }
    return render(request, "console/checklist.html", context)


def _redirect_after_saving(request: HttpRequest, group: Group, route: str) -> HttpResponse:
    if campaign_of(group) is None:
        return redirect("group", group.pk)
    messages.success(request, _("Saved."))
    return redirect(route, group.pk)


@audited(Topic.GAME)
@for_hosts
def choose_library(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    form = ChooseLibraryForm(group, request.POST or None)
    if form.is_valid():
        given = form.cleaned_data
        library = given.get("library") or Library(
            organisation=group.organisation, name=given["name"], address=given["address"]
        )
        change_library(group, library)
        return _redirect_after_saving(request, group, "group_settings")
    if campaign_of(group) is None:
        return render_checklist(request, group, library_form=form)
    return render(request, "console/choose_library.html", {"group": group, "form": form})


@audited(Topic.GAME)
@for_hosts
def schedule(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    if campaign_of(group) is None:
        return _schedule_first_term(request, group)
    form = ScheduleForm(request.POST or None)
    if form.is_valid():
        schedule_weekly(group, **form.cleaned_data)
        return _redirect_after_saving(request, group, "dates")
    return render(request, "console/schedule.html", {"group": group, "form": form})


def _schedule_first_term(request: HttpRequest, group: Group) -> HttpResponse:
    form = _dates_form(group, request.POST or None)
    if form.is_valid():
        schedule_term(group, **form.cleaned_data)
        return redirect("group", group.pk)
    return render_checklist(request, group, dates_form=form)
