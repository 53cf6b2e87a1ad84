"""A player's short games, under My mage."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_players
from campaigns.core.errors import RefusedError
from campaigns.core.panels import draw_panels
from campaigns.games.short import access, actions, listing
from campaigns.games.short.forms import HomeForm
from campaigns.games.short.hooks import other_game_panels
from campaigns.games.short.presenters import chronicle_context, rules_page
from campaigns.games.short.shelf import game_named, games_by_name
from campaigns.people.models import Player
from campaigns.tables.pages import live_page


@require_safe
@for_players
def lobby(request: HttpRequest, player: Player) -> HttpResponse:
    _enrolment, offer = access.offer_for(player)
    matches = access.matches_of_player(player)
    context = {
        "offer": offer,
        "best": listing.best_scores(matches),
        "other_games": draw_panels(other_game_panels, player),
        **listing.lobby_context(matches),
    }
    return render(request, "games/short/player/lobby.html", context)


@for_players
def set_up(request: HttpRequest, player: Player, game_name: str) -> HttpResponse:
    enrolment, offer = access.offer_for(player)
    if not offer.at_home:
        return redirect("my_games")
    game = game_named(game_name)
    variant = listing.chosen_variant(request, game)
    data = request.POST if request.method == "POST" else None
    own = access.matches_of_player(player).filter(table__practice=True, table__game=game_name)
    previous = access.match_with_id(own, request.GET.get("after", ""))
    form = HomeForm(game, variant, data, previous) if variant else None
    if variant and form and form.is_valid():
        try:
            match = actions.start_match_at_home(enrolment, game, variant, form.bots, form.switches)
        except RefusedError as refusal:
            form.add_error(None, refusal.message)
        else:
            return redirect("my_match", match.pk)
    unfinished = own.filter(variant=variant.key, finished=False).first() if variant else None
    context = {"game": game, "variant": variant, "form": form, "unfinished": unfinished}
    return render(request, "games/short/player/set_up.html", context)


@require_safe
@for_players
def play(request: HttpRequest, player: Player, match_id: int) -> HttpResponse:
    table, visitor = access.as_player_at(player, match_id)
    context = {
        "game": games_by_name()[table.game],
        "section": "help" if table.practice else "board",
    }
    return live_page(request, "games/short/player/play.html", table, visitor, **context)


@require_safe
@for_players
def chronicle(request: HttpRequest, player: Player, match_id: int) -> HttpResponse:
    table, visitor = access.as_player_at(player, match_id)
    game = games_by_name()[table.game]
    context = chronicle_context(game, table, visitor.viewer, request.GET.get("step", ""))
    context |= {"game": game, "table": table}
    return render(request, "games/short/player/chronicle.html", context)


@require_safe
@for_players
def rules(request: HttpRequest, player: Player, game_name: str) -> HttpResponse:
    came_from = access.match_with_id(access.matches_of_player(player), request.GET.get("from", ""))
    layout = "games/short/player/layout.html"
    return rules_page(request, game_named(game_name), layout=layout, own_match=came_from)
