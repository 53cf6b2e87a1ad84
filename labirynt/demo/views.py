"""The demo's pages: its home, and entering as each kind of person."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts import visitors
from campaigns.accounts.actions.devices import sign_in_player
from campaigns.console.standings import list_standings
from campaigns.missions.models import Assignment
from campaigns.people.access import members
from campaigns.people.models import Enrolment, Group
from labirynt.demo import seed
from labirynt.demo.actions import seat_bots


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    standings = sorted(list_standings(Group.objects.all()), key=lambda each: each.group.pk)
    return render(request, "site/demo/home.html", {"standings": standings})


@require_safe
def styles(request: HttpRequest) -> HttpResponse:
    """Serves the demo's stylesheet. As a static file, `serve` would offer it too."""
    return render(request, "site/demo/demo.css", content_type="text/css")


@require_POST
def reset(request: HttpRequest) -> HttpResponse:
    seed.reset()
    return redirect("front")


def become_player(response: HttpResponse, enrolment: Enrolment) -> HttpResponse:
    visitors.set_lasting_cookie(
        response, visitors.PLAYER_COOKIE, sign_in_player(enrolment.player).token
    )
    return response


def become_desk(response: HttpResponse) -> HttpResponse:
    visitors.set_lasting_cookie(response, visitors.DESK_COOKIE, seed.demo_desk().token)
    return response


@require_POST
def enter(request: HttpRequest) -> HttpResponse:
    match request.POST.get("role"):
        case "host":
            login(request, seed.demo_host())
            return redirect("today")
        case "admin":
            login(request, seed.demo_admin())
            return redirect("all_groups")
        case "librarian":
            waiting = Assignment.objects.filter(
                status=Assignment.Status.HELD, confirmations=None
            ).last()
            return become_desk(
                redirect("mission_code", waiting.code) if waiting else redirect("desk")
            )
        case "player" if enrolment := Enrolment.objects.filter(left_at=None).first():
            seat_bots(enrolment.group, wanted=True, person=enrolment)
            return become_player(redirect("my_start"), enrolment)
    raise Http404


@require_POST
def enter_group(request: HttpRequest, group_id: int) -> HttpResponse:
    group = get_object_or_404(Group, pk=group_id)
    role = request.POST.get("role")
    player = None if role == "host" else members(group).first()
    seat_bots(group, wanted="bots" in request.POST, person=player)
    if role != "player":
        login(request, seed.demo_host())
    if player is None:
        return redirect("group", group.pk)
    response = redirect("my_start") if role == "player" else redirect("demo_both", group.pk)
    return become_player(response, player)


@require_safe
def side_by_side(request: HttpRequest, group_id: int) -> HttpResponse:
    frames = {"laptop": reverse("group", args=[group_id]), "phone": reverse("my_start")}
    return render(request, "site/demo/tour.html", frames)
