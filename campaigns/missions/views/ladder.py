"""A player's ladder, for their host and on their own phone."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.decorators import for_hosts, for_players
from campaigns.core.errors import RefusedError
from campaigns.missions import drawing
from campaigns.missions.access import history_of_player
from campaigns.missions.ladder import actions
from campaigns.missions.ladder.forms import LadderForm
from campaigns.missions.ladder.offers import offer_for
from campaigns.missions.ladder.standing import history_in, standing_of
from campaigns.missions.models import Mission
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Player, Staff

TOP_OF_DECK = 6


@audited(Topic.SUITING)
@for_hosts
def player_ladder(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    enrolment = people.enrolment_of(host, enrolment_id)
    group, player = enrolment.group, enrolment.player
    form = LadderForm(enrolment, request.POST if request.method == "POST" else None)
    if form.is_valid():
        actions.set_ladder(player, **form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect("player_missions", enrolment.pk)
    standing = standing_of(player, history_in(enrolment))
    supply = drawing.drawable_missions(group, [player.pk])[player.pk]
    left = drawing.missions_for(group).filter(key__in=supply.basic).select_related("author")
    fits = {mission: drawing.fit_of(mission, standing.suiting) for mission in left}
    deck = sorted(fits, key=lambda mission: drawing.FIRST_CARD.index(fits[mission]))
    within_reach = [mission for mission in deck if fits[mission] in drawing.CHOSEN]
    context = {
        "group": group,
        "enrolment": enrolment,
        "form": form,
        "offer": offer_for(enrolment),
        "standing": standing,
        "skills_left": {key for mission in within_reach for key in mission.skills},
        "supply": supply,
        "needed": drawing.basics_needed_by(group),
        "missions": deck[:TOP_OF_DECK],
    }
    return render(request, "missions/ladder/for_host.html", context)


@audited(Topic.SUITING)
@require_POST
@for_hosts
def answer_offer(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    enrolment = people.enrolment_of(host, enrolment_id)
    try:
        actions.answer_offer(
            enrolment, request.POST.get("key", ""), accept="accept" in request.POST
        )
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    else:
        messages.success(request, _("Saved."))
    return redirect("player_missions", enrolment.pk)


@require_safe
@for_players
def own_ladder(request: HttpRequest, player: Player) -> HttpResponse:
    context = {
        "standing": standing_of(player, history_of_player(player)),
        "levels": list(reversed(Mission.Level)),
    }
    return render(request, "missions/ladder/own.html", context)
