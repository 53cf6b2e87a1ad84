"""The My mage tab, with the mage's form and the story so far."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.accounts.decorators import for_players
from campaigns.games.labyrinth import access
from campaigns.games.labyrinth.forms.mage import MageForm
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.games.short.access import offer_of
from campaigns.passport.seals import seals_of
from campaigns.people.access import current_enrolment
from campaigns.people.models import Player
from campaigns.tables.cast import figure_of

LATEST_SEALS = 4


@for_players
def my_mage(request: HttpRequest, player: Player) -> HttpResponse:
    enrolment, seat = current_enrolment(player), access.current_seat(player)
    context = {
        "figure": figure_of(seat) if seat else None,
        "seals": seals_of(player.enrolments.all())[-LATEST_SEALS:],
        "finished_seats": access.finished_seats(player),
        "has_short_games": enrolment and offer_of(enrolment.group),
    }
    return render(request, "phone/my_mage.html", context)


@for_players
def change_mage(request: HttpRequest, player: Player) -> HttpResponse:
    seat = access.current_seat(player)
    form = MageForm(seat, request.POST or None) if seat else None
    if form and form.submit():
        return redirect("my_mage")
    return render(request, "phone/change_mage.html", {"form": form})


@for_players
def story_so_far(request: HttpRequest, player: Player) -> HttpResponse:
    chapters = []
    if seat := access.current_seat(player):
        scene = Scene(seat.table)
        chapters = [scene.story[part] for part in scene.public.story_read]
    return render(request, "phone/story_so_far.html", {"chapters": chapters})
