"""The demo's shortcuts to features that a visitor would not meet in the first minutes."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.evaluation.models import Grant
from campaigns.games.short import actions as games
from campaigns.games.short.shelf import games_by_name
from campaigns.people.access import members
from campaigns.people.models import Group
from labirynt.demo import seed
from labirynt.demo.views import become_player

MOST_BOTS = 2


@require_POST
def enter(request: HttpRequest) -> HttpResponse:
    feature = request.POST.get("feature", "")
    groups = list(Group.objects.order_by("pk")[: seed.GROUPS])
    if len(groups) < seed.GROUPS or not all(members(group).exists() for group in groups):
        # Visitors have changed the groups past what these doors can use.
        seed.reset()
        return enter(request)
    _moving, resting, finished, fresh, cardboard = groups
    login(request, seed.demo_admin() if feature in ("evaluation", "grant") else seed.demo_host())
    match feature:
        case "evaluation":
            return redirect("evaluation")
        case "grant":
            grant = Grant.objects.first()
            return redirect("grant", grant.pk) if grant else redirect("grants")
        case "progress":
            return redirect("player_progress", members(finished)[0].pk)
        case "planner":
            return redirect("planner", resting.pk)
        case "paper":
            return redirect("paper_kit", resting.pk)
        case "cardboard":
            return redirect("group", cardboard.pk)
        case "maze" | "rune":
            return _start_game(fresh, feature)
    raise Http404


def _start_game(group: Group, name: str) -> HttpResponse:
    game, player = games_by_name()[name], members(group)[0]
    variant = game.variants[0]
    bots = min(MOST_BOTS, variant.seats[-1] - 1)
    games.set_offer(group, enabled=True, at_home=True)
    match = games.start_match(group, game, variant, [player, *[None] * bots])
    return become_player(redirect("demo_match", match.pk), player)


@require_safe
def match_side_by_side(request: HttpRequest, match_id: int) -> HttpResponse:
    frames = {"laptop": "match", "phone": "my_match"}
    addresses = {frame: reverse(route, args=[match_id]) for frame, route in frames.items()}
    return render(request, "site/demo/tour.html", addresses)
