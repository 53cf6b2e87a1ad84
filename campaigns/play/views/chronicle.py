"""Stepping through a campaign."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.people import access as people
from campaigns.people.models import Player, Staff
from campaigns.people.visit import for_hosts, for_players
from campaigns.play import access
from campaigns.play.presenters import chronicle
from rules.protocol import HOST


@for_hosts
def for_host(
    request: HttpRequest, host: Staff, group_id: int, table_id: int | None = None
) -> HttpResponse:
    group = people.group_of(host, group_id)
    campaigns = access.campaigns().filter(group=group)
    table = get_object_or_404(campaigns, pk=table_id) if table_id else campaigns.last()
    if table is None:
        return redirect("group", group.pk)
    context = chronicle.page(table, HOST, request.GET.get("step", ""))
    context |= {"group": group, "campaigns": campaigns.values("pk", "created_at")}
    return render(request, "play/host_chronicle.html", context)


@for_players
def for_player(request: HttpRequest, player: Player) -> HttpResponse:
    seat = access.current_seat(player)
    context = chronicle.page(seat.table, seat.number, request.GET.get("step", "")) if seat else {}
    return render(request, "play/player_chronicle.html", context)
