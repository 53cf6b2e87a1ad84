"""The demo's pages: entering as each kind of person, and the "Start here" tour."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts import visitors
from campaigns.accounts.actions.devices import sign_in_player
from campaigns.console.standings import list_standings
from campaigns.core.errors import RefusedError
from campaigns.evaluation.models import Export
from campaigns.missions.access import assignments_held_at
from campaigns.missions.models import Assignment
from campaigns.people.access import members
from campaigns.people.models import Enrolment, Group
from campaigns.reports.models import Confirmation
from campaigns.tables.models import Step
from labirynt.demo import seed
from labirynt.demo.actions import play_group_until, seat_bots, take_back_confirmations

TOUR_STEPS = (1, 2, 3)
TOUR_COOKIE = "labirynt_tour"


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


def _become_desk(response: HttpResponse) -> HttpResponse:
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
            return _become_desk(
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


def _begin_step(request: HttpRequest, step: int) -> HttpResponse:
    """Signs the visitor in as the step's people, and notes what it will watch for."""
    moving, resting = Group.objects.order_by("pk")[:2]
    response = redirect("demo_tour", step)
    login(request, seed.demo_admin() if step == 3 else seed.demo_host())
    if step == 1:
        table = play_group_until(moving, seed.awaits_first_seat)
        player = table.seats.get(number=seed.FIRST_SEAT).enrolment
        assert player
        seat_bots(moving, wanted=True, person=player)
        watched = table.steps.latest("pk").pk
        become_player(response, player)
    elif step == 2:
        held = assignments_held_at(play_group_until(resting, seed.is_between_meetings)).order_by(
            "enrolment"
        )
        watched = held[0].pk
        take_back_confirmations(watched)
        _become_desk(response)
    else:
        watched = Export.objects.count()
    response.set_cookie(f"{TOUR_COOKIE}_{step}", str(watched), httponly=True, samesite="Lax")
    return response


def tour(request: HttpRequest, step: int) -> HttpResponse:
    if step not in TOUR_STEPS:
        raise Http404
    if request.method == "POST":
        try:
            return _begin_step(request, step)
        except (RefusedError, IndexError):
            # Visitors have changed the groups past what the tour can use.
            seed.reset()
            return _begin_step(request, step)
    noted = request.COOKIES.get(f"{TOUR_COOKIE}_{step}", "")
    if not (noted.isascii() and noted.isdecimal()):
        return redirect("front")
    watched = int(noted)
    if step == 1:
        table = get_object_or_404(Step, pk=watched).table
        frames = {"laptop": reverse("group", args=[table.group_id]), "phone": reverse("my_board")}
        is_done = table.steps.filter(pk__gt=watched, seat=seed.FIRST_SEAT).exists()
    elif step == 2:
        assignment = get_object_or_404(Assignment, pk=watched)
        frames = {
            "laptop": reverse("group", args=[assignment.table.group_id]),
            "phone": reverse("mission_code", args=[assignment.code]),
        }
        is_done = Confirmation.objects.filter(assignment=assignment).exists()
    else:
        frames = {"laptop": reverse("exports")}
        is_done = Export.objects.count() > watched
    template = (
        "site/demo/progress.html" if request.headers.get("HX-Request") else "site/demo/tour.html"
    )
    return render(request, template, {**frames, "step": step, "is_done": is_done})
