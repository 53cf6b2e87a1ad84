"""Help, and how to play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.accounts.decorators import for_players
from campaigns.games.labyrinth import access, content
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.people.models import Player
from rules.labyrinth.pieces import STANDARD_SUPPLY


@for_players
def help_page(request: HttpRequest, player: Player) -> HttpResponse:
    return render(request, "phone/help.html")


@for_players
def how_to_play(request: HttpRequest, player: Player) -> HttpResponse:
    seat = access.current_seat(player)
    supply = access.state_of(seat.table).kit.supply if seat else STANDARD_SUPPLY
    context = {
        "sections": content.how_to_play(),
        "threats": [content.card_face(threat) for threat in supply.threats],
        "items": [content.card_face(item) for item in supply.items],
        "in_dungeon": seat is not None and Scene(seat.table).public.board.dungeon,
    }
    return render(request, "phone/how_to_play.html", context)
