"""The short games that there are."""

from importlib import import_module
from importlib.util import find_spec

from django.http import Http404

from campaigns.sidegames.games import Game, Variant

GAMES: dict[str, Game] = {
    name: getattr(import_module(f"campaigns.sidegames.{name}.game"), f"{name.upper()}_GAME")
    for name in ("maze", "rune")
    if find_spec(f"campaigns.sidegames.{name}") and find_spec(f"campaigns.sidegames.{name}.game")
}


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise Http404
    return GAMES[name]


def variant_of(game: Game, key: str) -> Variant | None:
    return next((each for each in game.variants if each.key == key), None)
