"""What a host does beside the draw: a mission to do together, and an answer to an offered step."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.accounts.decorators import for_hosts
from campaigns.games.labyrinth.access import running_campaign
from campaigns.games.labyrinth.forms.together import TogetherForm
from campaigns.missions.ladder import actions
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Staff
from campaigns.tables.models import Table
from campaigns.tables.pages import submit_command
from campaigns.tables.views.admission import at_table, host_in, number_in
from campaigns.tables.visitors import Visitor


@audited(Topic.GAME)
@for_hosts
def give_together(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    table, state = running_campaign(group)
    form = TogetherForm(table, state, request.POST if request.method == "POST" else None)
    if form.is_valid() and submit_command(form, table, host, form.command()):
        return redirect("group", group.pk)
    return render(request, "games/labyrinth/together.html", {"group": group, "form": form})


@audited(Topic.GAME)
@require_POST
@at_table
def answer_offer(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    hers = people.enrolments_of(host_in(visitor)).filter(group=table.group_id)
    enrolment = get_object_or_404(hers, pk=number_in(request, "player"))
    actions.answer_offer(enrolment, request.POST.get("key", ""), accept="accept" in request.POST)
