"""The page of the "Start here" tour. A POST stages a stop, and a GET shows it."""

from django.contrib.auth import login
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.accounts.visitors import set_lasting_cookie
from campaigns.core.errors import RefusedError
from campaigns.games.labyrinth.access import running_campaign
from campaigns.people.models import Enrolment
from campaigns.tables.access import SCREEN_COOKIE
from campaigns.tables.actions.screens import open_screen, show_table_in_room
from campaigns.tables.models import Screen
from labirynt.demo import seed
from labirynt.demo.actions import seat_bots
from labirynt.demo.stops import STOPS
from labirynt.demo.views import become_desk, become_player

COUNT_COOKIE = "labirynt_tour"


def _followed_player() -> Enrolment:
    return Enrolment.objects.filter(player__name="Filip", left_at=None).earliest("pk")


def _begin(request: HttpRequest, step: int) -> HttpResponse:
    """Stages the stop, lets the visitor into all its screens, and notes where its count stands."""
    stop, player = STOPS[step - 1], _followed_player()
    stop.stage(player)
    table, _state = running_campaign(player.group)
    first_seat = table.seats.get(number=seed.FIRST_SEAT, enrolment=player)
    seat_bots(player.group, wanted=False, person=first_seat.enrolment)
    show_table_in_room(table)
    login(request, seed.demo_host())
    response = become_desk(become_player(redirect("demo_tour", step), player))
    set_lasting_cookie(response, SCREEN_COOKIE, open_screen(table, Screen.Kind.WALL).token)
    count = stop.count(player) if stop.count else 0
    response.set_cookie(f"{COUNT_COOKIE}_{step}", str(count), httponly=True, samesite="Lax")
    return response


def _show(request: HttpRequest, step: int, count_before: int) -> HttpResponse:
    stop, player = STOPS[step - 1], _followed_player()
    context = {
        "step": step,
        "steps": len(STOPS),
        "stop": stop,
        "has_task": stop.count is not None,
        "is_done": stop.count is None or stop.count(player) > count_before,
    }
    if request.headers.get("HX-Request"):
        return render(request, "site/demo/progress.html", context)
    context["phone"] = stop.phone.address(player)
    context["laptop"] = stop.laptop.address(player) if stop.laptop else ""
    return render(request, "site/demo/tour.html", context)


def tour(request: HttpRequest, step: int) -> HttpResponse:
    if not 1 <= step <= len(STOPS):
        raise Http404
    if request.method == "POST":
        try:
            return _begin(request, step)
        except (RefusedError, ObjectDoesNotExist, Http404):
            # Visitors have changed the group past what the tour can use.
            seed.reset()
            return _begin(request, step)
    noted = request.COOKIES.get(f"{COUNT_COOKIE}_{step}", "")
    if not (noted.isascii() and noted.isdecimal()):
        return redirect("front")
    try:
        return _show(request, step, int(noted))
    except ObjectDoesNotExist:
        return redirect("front")
