"""A host's page about what a group can draw."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns.accounts.decorators import for_hosts
from campaigns.missions import drawing
from campaigns.missions.actions import editing
from campaigns.missions.forms import ChooseSetForm
from campaigns.missions.models import Mission
from campaigns.missions.presenters import missions_by_level
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Staff


@audited(Topic.SUITING)
@for_hosts
def group_missions(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    form = ChooseSetForm(host, group, request.POST if request.method == "POST" else None)
    if form.is_valid():
        editing.choose_set(group, form.cleaned_data["mission_set"])
        messages.success(request, _("Saved."))
        return redirect("group_missions", group.pk)
    enrolments = list(people.members(group))
    left = drawing.drawable_missions(group, [enrolment.player_id for enrolment in enrolments])
    missions = list(drawing.missions_for(group).select_related("author"))
    context = {
        "group": group,
        "form": form,
        "chosen": drawing.chosen_set(group),
        "shelves": missions_by_level(missions),
        "supply": drawing.Supply.of(missions),
        "needed": drawing.basics_needed_by(group),
        "rows": [
            (each, drawing.suiting_of(each.player), left[each.player_id]) for each in enrolments
        ],
        "tags": Mission.Tag.choices,
    }
    return render(request, "missions/group.html", context)
