"""The Prepare tab: what a host reads and readies before a meeting."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.decorators import for_hosts
from campaigns.circle import outlines
from campaigns.circle.parts import rounds_of
from campaigns.console.actions.preparation import save_preparation
from campaigns.console.presenters import list_things_to_do
from campaigns.core.errors import RefusedError
from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.access import campaign_of, running_campaign, unasked_riddles
from campaigns.games.labyrinth.forms.texts import RiddleForm
from campaigns.games.labyrinth.models import Riddle
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.games.paper.access import find_printable
from campaigns.games.planner.notes import term_warning
from campaigns.meetings.access import next_dates
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Staff
from campaigns.reports.access import late_reports
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.visitors import as_host
from rules.labyrinth.commands import DrawMissingMission
from rules.labyrinth.state import Phase
from rules.protocol import HOST


@audited(Topic.PREPARATION)
@for_hosts
def preparation(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    """Shows the tab, and saves its riddles."""
    group = people.group_of(host, group_id)
    data = request.POST or None
    riddle = RiddleForm(
        data, instance=Riddle(group=group), empty_permitted=True, use_required_attribute=False
    )
    if riddle.is_valid():
        removed = filter(_is_id, request.POST.getlist("remove"))
        save_preparation(group, riddle.instance if riddle.has_changed() else None, removed)
        messages.success(request, _("Saved."))
        return redirect("preparation", group.pk)
    dates = next_dates().filter(group=group)
    context = {
        "group": group,
        "next_date": dates.first(),
        "dates_left": dates.count(),
        "outline": outlines.outlines_of(group)[outlines.current_number(group) - 1],
        "parts": rounds_of(group),
        "riddle": riddle,
        "riddles": unasked_riddles(group),
        "late_reports": late_reports(group),
        "spares": content.spare_riddles(),
        "term_warning": term_warning(group),
        "printable": find_printable(group),
        **list_things_to_do(group),
    }
    if table := campaign_of(group):
        scene = Scene(table)
        view = scene.view(HOST)
        assert view.host
        context |= {
            "held": [(scene.cast[seat], evidence) for seat, evidence in scene.evidence.items()],
            "without_mission": [
                (mage.seat, scene.cast[mage.seat])
                for mage in view.mages
                if view.phase is Phase.BETWEEN and mage.active and mage.seat not in scene.evidence
            ],
            "due": [scene.story[part] for part in view.host.story_due],
        }
    return render(request, "console/preparation.html", context)


@audited(Topic.GAME)
@require_POST
@for_hosts
def draw_mission(request: HttpRequest, host: Staff, group_id: int, seat: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    table, _state = running_campaign(group)
    try:
        apply_command(table, as_host(host), DrawMissingMission(seat))
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    return redirect("preparation", group.pk)


def _is_id(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 18
