import csv
from collections import Counter
from importlib.resources import files

import pytest

from rules.labyrinth import commands as c
from rules.labyrinth.draft import Draft
from rules.labyrinth.pieces import Kind, Shape
from rules.labyrinth.pool import draw_tile, pool_for
from rules.labyrinth.setup import new_game, standard_kit
from rules.labyrinth.state import Verdict
from tests.rules.labyrinth.scenes import dealt, meeting, scene

POOLS = files("rules.labyrinth").joinpath("data", "pools.csv").read_text("utf-8")
PRINTED = list(csv.DictReader(POOLS.splitlines()))
CORRECTED = {(3, 6): (19, 3, 5, 5), (4, 6): (21, 3, 7, 6), (8, 6): (30, 6, 11, 10)}
COLUMNS = (Kind.ROAD, Kind.SPECIAL, Kind.THREAT, Kind.ITEM)


def counts(pool):
    return tuple(pool[kind] for kind in COLUMNS)


def test_rule_8_the_table_covers_two_to_eight_players_and_up_to_six_specials():
    rows = [(int(row["players"]), row["specials_done"]) for row in PRINTED]
    assert sorted(rows) == [(n, s) for n in range(2, 9) for s in ["", *"0123456"]]


@pytest.mark.parametrize(
    "row", PRINTED, ids=lambda row: f"n{row['players']}s{row['specials_done']}"
)
def test_rule_8_each_pool_is_as_printed_and_has_the_printed_size(row):
    n, s = int(row["players"]), None if row["turn"] == "zero" else int(row["specials_done"])
    pool = counts(pool_for(standard_kit(), n, s))
    assert pool == CORRECTED.get((n, s), tuple(int(row[kind]) for kind in COLUMNS))
    assert sum(pool) == (3 * n if s is None else 5 * (n + 1) + 2 * s)


@pytest.mark.parametrize(
    ("n", "s", "expected"),
    [
        (1, None, (2, 0, 1, 0)),  # 1.63, 0.28, 0.59, 0.50
        (1, 0, (5, 1, 2, 2)),  # 5.42, 0.94, 1.98, 1.65
        (1, 1, (7, 1, 2, 2)),  # 6.51, 1.13, 2.38, 1.98
        (8, 7, (32, 5, 12, 10)),  # 32.00, 5.57, 11.69, 9.74
    ],
)
def test_rule_8_an_unprinted_pool_is_split_by_largest_remainders(n, s, expected):
    assert counts(pool_for(standard_kit(), n, s)) == expected


def test_rule_8_the_pool_counts_those_present_and_the_specials_done():
    table = meeting(5, specials=(1, 2, 5), present=(1, 2, 3))
    table.do(c.Judge({1: Verdict.DONE_WITH_HELP, 2: Verdict.NOT_DONE, 3: Verdict.DONE}))
    assert counts(table.view().host.pool) == (12, 2, 4, 4)


def test_rule_8_the_pool_is_fixed_at_the_deal():
    table = dealt(Verdict.DONE, Verdict.DONE, None)
    table.do(c.ArriveLate(3, Verdict.NOT_DONE))
    assert sum(table.state.turn.pool.values()) == 15 - 5 - 5 - 1


def test_rule_8_the_pool_gives_just_what_it_holds_and_then_the_supply_takes_over():
    game = Draft(scene(pool={Kind.SPECIAL: 2, Kind.ITEM: 3}).state)
    assert Counter(draw_tile(game).kind for _ in range(5)) == {Kind.SPECIAL: 2, Kind.ITEM: 3}
    assert {draw_tile(game).kind for _ in range(100)} == set(Kind)


def test_rule_2_the_endless_supply_keeps_the_sets_proportions_with_shape_apart_from_kind():
    game = Draft(new_game(2, "supply"))
    drawn = Counter(draw_tile(game) for _ in range(20_000))
    kinds = {Kind.ROAD: 115, Kind.THREAT: 42, Kind.ITEM: 35, Kind.SPECIAL: 20}
    shapes = {Shape.STRAIGHT: 0.25, Shape.CORNER: 0.25, Shape.TEE: 0.35, Shape.CROSSING: 0.15}
    assert len(drawn) == 16
    for tile, count in drawn.items():
        expected = 20_000 * kinds[tile.kind] / 212 * shapes[tile.shape]
        assert abs(count - expected) < 4 * expected**0.5


def test_rule_9_what_is_left_of_the_pool_is_put_away_at_the_end_of_the_turn():
    table = scene()
    table.do(c.EndMoves())
    table.do(c.CloseTurn())
    assert not table.state.turn.pool
