"""The Mission and Board tabs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.accounts.decorators import for_players
from campaigns.games.labyrinth import access
from campaigns.games.short.listing import match_calling
from campaigns.inbox.presenters import on_mission_tab
from campaigns.meetings.access import changed_dates, next_dates
from campaigns.people.access import current_enrolment
from campaigns.people.models import Player
from campaigns.progress import invitations
from campaigns.tables.access import as_player_at
from campaigns.tables.pages import live_page
from campaigns.tables.visitors import Surface


def _render_tab(request: HttpRequest, player: Player, surface: Surface) -> HttpResponse:
    """Shows the player's live view, or a waiting page while they have no seat in a campaign."""
    seat = access.current_seat(player)
    # The waiting page polls to learn whether a campaign or a short game has begun.
    is_poll = bool(request.headers.get("HX-Request"))
    if seat and is_poll:
        return HttpResponse(status=204, headers={"HX-Refresh": "true"})
    if seat:
        table, visitor = as_player_at(player, seat.table_id, surface)
        survey = invitations.for_player(player) if surface is Surface.HOME else None
        return live_page(
            request, "phone/player.html", table, visitor, section=surface, survey=survey
        )
    enrolment = current_enrolment(player)
    call = {"entry": match_calling(enrolment.pk) if enrolment else None}
    if is_poll:
        return render(request, "games/short/parts/call.html", call)
    context = {
        **call,
        "section": surface,
        "enrolment": enrolment,
        "inbox": on_mission_tab(enrolment),
        "survey": invitations.for_player(player),
        "library": enrolment.chosen_library if enrolment else None,
        "changed_dates": changed_dates(enrolment.group) if enrolment else [],
        "next_date": next_dates().filter(group=enrolment.group).first() if enrolment else None,
    }
    return render(request, "phone/player_waiting.html", context)


@for_players
def mission(request: HttpRequest, player: Player) -> HttpResponse:
    return _render_tab(request, player, Surface.HOME)


@for_players
def board(request: HttpRequest, player: Player) -> HttpResponse:
    return _render_tab(request, player, Surface.BOARD)
