"""The planner's page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.decorators import for_hosts
from campaigns.core.errors import RefusedError
from campaigns.games.labyrinth.access import campaign_of
from campaigns.games.labyrinth.presenters.announcements import notices
from campaigns.games.planner import access, actions, presenters
from campaigns.games.planner.forms import USUAL_MINUTES, TermForm
from campaigns.games.planner.situation import Situation, situation_of
from campaigns.meetings.access import coming_dates
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Group, Staff
from rules.labyrinth.sizes import size_of
from rules.labyrinth.view import view
from rules.protocol import WALL


def _initial(group: Group) -> dict[str, object]:
    if term := access.term_of(group):
        return {"last_day": term.last_day, "minutes": term.minutes}
    last = coming_dates().filter(group=group).last()
    return {"last_day": last and timezone.localdate(last.starts_at), "minutes": USUAL_MINUTES}


def _present(situation: Situation) -> dict[str, object]:
    state, note = situation.state, presenters.note_on(situation)
    size = size_of(state) if state and not (situation.meetings_held or note.suggestion) else None
    return {
        "situation": situation,
        "note": note,
        "basis": situation.basis,
        "board": size and presenters.board_in_words(size),
        "meetings_left": presenters.count_meetings_left(situation),
        "announcements": notices(view(state, WALL)) if state else [],
    }


@for_hosts
def planner(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    form = TermForm(request.POST or None, initial=_initial(group))
    if form.is_valid():
        actions.set_term(group, **form.cleaned_data)
        return redirect("planner", group.pk)
    situation = situation_of(group)
    context = {"group": group, "form": form, "has_campaign": campaign_of(group) is not None}
    context |= _present(situation) if situation else {}
    return render(request, "games/planner/planner.html", context)


@audited(Topic.GAME)
@require_POST
@for_hosts
def take_suggestion(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    try:
        actions.take_suggestion(group, host, request.POST.get("basis", ""))
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    return redirect("group", group.pk)


@require_POST
@for_hosts
def remove_term(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    actions.remove_term(people.group_of(host, group_id))
    messages.success(request, _("The planner is off for this group."))
    return redirect("planner", group_id)
