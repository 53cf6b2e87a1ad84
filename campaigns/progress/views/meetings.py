"""A player's campaign in charts, and the note for their family."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from campaigns.accounts.decorators import for_hosts
from campaigns.people.access import earlier_enrolments, enrolment_on_record
from campaigns.people.audit import EXPORTED, audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Enrolment, Staff
from campaigns.progress.access import tracking_for
from campaigns.progress.earlier import rows_to_continue
from campaigns.progress.forms.choices import NoteForm
from campaigns.progress.history import histories
from campaigns.progress.models import Goal
from campaigns.progress.presenters import goals, measures, meetings
from campaigns.progress.views.pages import player_page


def _campaign(request: HttpRequest, enrolment: Enrolment) -> dict[str, Any]:
    """Returns the context for the campaign in `?campaign=`, or else for the player's latest."""
    earlier = {
        f"{left.pk}-{each.number}": each
        for left in earlier_enrolments(enrolment)
        for each in histories(left)
    }
    found = earlier | {str(each.number): each for each in histories(enrolment)}
    if not found:
        return {}
    chosen = request.GET.get("campaign", list(found)[-1])
    if chosen not in found:
        raise Http404
    choices = [(key, each, key in earlier) for key, each in found.items()]
    return {"choices": choices, "chosen": chosen, **meetings.present_history(found[chosen])}


@audited(Topic.PROGRESS)
@for_hosts
def progress(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    enrolment = enrolment_on_record(host, enrolment_id)
    context = _campaign(request, enrolment)
    if tracking_for(enrolment).goals:
        context["goals"] = goals.goals_of(enrolment)
    return player_page(request, "meetings", enrolment, context)


@audited(Topic.PROGRESS_NOTE, reading=EXPORTED, writing=None)
@for_hosts
def note(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    """Shows the note for a family. Every part is sent, and the host's ticks choose what prints."""
    enrolment = enrolment_on_record(host, enrolment_id)
    tracking = tracking_for(enrolment)
    context = {"form": NoteForm(tracking), **_campaign(request, enrolment)}
    if tracking.goals:
        context["goals"] = [*goals.goals_of(enrolment), *rows_to_continue(Goal, enrolment)]
    if tracking.baselines:
        compared = [*measures.comparisons(enrolment), *measures.earlier_comparisons(enrolment)]
        context["comparisons"] = [each for each in compared if each.nap]
    return player_page(request, "note", enrolment, context)
