import json
import time
from argparse import ArgumentParser, ArgumentTypeError
from random import Random
from statistics import median
from typing import Any

from django.core.management import CommandError
from rich.console import Console
from rich.progress import track

from labirynt.management.base import PlainCommand
from rules.labyrinth.bots import random_bot, sensible_bot
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.setup import MIN_PLAYERS, new_game
from rules.labyrinth.simulation import play
from rules.labyrinth.state import CHAIRS, Ending

BOTS = {"sensible": sensible_bot, "random": random_bot}


def _positive(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


class Command(PlainCommand):
    help = "Bots play whole games, and the results are summed up."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", choices=[LABYRINTH.name], default=LABYRINTH.name)
        parser.add_argument("--players", type=_positive, default=5, help="default: %(default)s")
        parser.add_argument("--games", type=_positive, default=100, help="default: %(default)s")
        parser.add_argument("--seed", default="0", help="the same seed plays the same games")
        parser.add_argument("--bot", choices=list(BOTS), default="sensible")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print only JSON")

    def handle(
        self, *, players: int, games: int, seed: str, bot: str, as_json: bool, **options: Any
    ) -> None:
        if not MIN_PLAYERS <= players <= CHAIRS:
            raise CommandError(f"Labirynt is for {MIN_PLAYERS} to {CHAIRS} players, not {players}.")
        console = Console(stderr=True)
        commands, meetings = 0, []
        began = time.perf_counter()
        for number in track(
            range(games),
            "Playing",
            console=console,
            transient=True,
            disable=not console.is_terminal,
        ):
            name = f"{seed}/{number}"
            states = list(play(new_game(players, name), Random(name), BOTS[bot]))
            commands += len(states)
            if states[-1].ending is Ending.WON:
                meetings.append(states[-1].turn.number + 1)
        seconds = time.perf_counter() - began
        result = {
            "game": LABYRINTH.name,
            "players": players,
            "games": games,
            "finished": len(meetings),
            "commands": commands,
            "seconds": round(seconds, 3),
            "seconds_per_game": round(seconds / games, 4),
            "median_meetings": median(meetings) if meetings else None,
            "most_meetings": max(meetings, default=None),
        }
        lines = [f"{name.replace('_', ' '):<17} {value}" for name, value in result.items()]
        self.stdout.write(json.dumps(result) if as_json else "\n".join(lines))
