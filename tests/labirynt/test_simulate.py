import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.simulations import SIMULATIONS

VARIANTS = [(game, variant) for game, each in SIMULATIONS.items() for variant in each.variants]


def simulate(arguments):
    out = StringIO()
    call_command("simulate", *arguments.split(), "--json", stdout=out)
    return json.loads(out.getvalue())


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_bots_finish_every_variant_of_every_game(game, variant):
    result = simulate(f"--game {game} --variant {variant} --games 2")
    assert (result["variant"], result["finished"]) == (variant, 2)


def test_the_number_of_players_chooses_a_variant_that_fits():
    assert simulate("--game rune --players 4 --games 1")["variant"] == "teams"


def test_the_sensible_bot_beats_the_random_one_from_either_seat():
    assert simulate("--game rune --against random --games 10")["wins_seat_1"] >= 8
    assert simulate("--game rune --bot random --against sensible --games 10")["wins_seat_2"] >= 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game rune --variant solo-3", "It has: duel"),
        ("--game rune --variant solo-1 --players 2", "for 1 player, not 2"),
        ("--game maze --players 7", "1 to 6 players"),
        ("--against random", "co-operative"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        simulate(arguments)
