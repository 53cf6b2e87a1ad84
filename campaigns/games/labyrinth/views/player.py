"""A player's way into the game: after scanning their card, and in a practice game."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.accounts.decorators import for_players
from campaigns.games.labyrinth import access
from campaigns.games.labyrinth.actions.campaign import start_practice
from campaigns.games.labyrinth.presenters.status import IN_MEETING
from campaigns.people.access import current_enrolment
from campaigns.people.actions import show_on_phone
from campaigns.people.models import Player
from campaigns.tables.access import as_player_at
from campaigns.tables.pages import live_page


@for_players
def start(request: HttpRequest, player: Player) -> HttpResponse:
    """Sends a player to the board during a meeting, and to their mission at any other time."""
    meeting = [
        seat.enrolment
        for seat in access.campaign_seats(player)
        if seat.enrolment and access.state_of(seat.table).turn.phase in IN_MEETING
    ]
    if meeting and current_enrolment(player) not in meeting:
        show_on_phone(meeting[-1])
    return redirect("my_board" if meeting else "my_mission")


@for_players
def practice(request: HttpRequest, player: Player) -> HttpResponse:
    if request.method != "POST":
        return render(
            request, "games/labyrinth/practice.html", {"seat": access.practice_seat(player)}
        )
    enrolment = current_enrolment(player)
    if enrolment is None:
        raise Http404
    start_practice(enrolment)
    return redirect("my_practice_game")


@for_players
def practice_game(request: HttpRequest, player: Player) -> HttpResponse:
    seat = access.practice_seat(player)
    if seat is None:
        return redirect("my_practice")
    table, visitor = as_player_at(player, seat.table_id)
    return live_page(request, "games/labyrinth/practice_game.html", table, visitor, section="mage")
