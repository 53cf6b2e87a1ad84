"""Rule 28: every board is fair and playable, and its size is fixed once it is in use."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.forecast.distance import to_the_chamber
from rules.labyrinth import commands as c
from rules.labyrinth.board import Board, read_map
from rules.labyrinth.grid import BIT, mask_of
from rules.labyrinth.invariants import invariants
from rules.labyrinth.pieces import CRYSTALS
from rules.labyrinth.setup import new_game
from rules.labyrinth.simulation import play
from rules.labyrinth.sizes import PRINTED, dungeons, labyrinths, size_of, with_labyrinth
from rules.labyrinth.state import Ending
from tests.rules.labyrinth.scenes import Table, last_call, scene


def at_the_book():
    return last_call(arrived=(1, 2, 3), mana=9)


@pytest.mark.parametrize("size", labyrinths())
def test_every_start_is_as_far_from_the_chamber_as_the_size_says(size):
    assert to_the_chamber(with_labyrinth(new_game(8, ""), size)) == [size] * 8


@pytest.mark.parametrize("size", dungeons())
def test_every_altar_is_as_far_from_a_start_as_the_size_says_or_one_step_nearer(size):
    rows = dungeons()[size]
    ground = read_map(rows)
    passages = Board(rows, (), (), (), dungeon=True).passages
    within = [mask_of(ground.starts.values())]
    for _ in range(size):
        within.append(within[-1] | passages.step(within[-1]))
    altars = mask_of(ground.altars)
    assert (within[size - 2] & altars, within[size] & altars) == (0, altars)


@pytest.mark.parametrize("size", dungeons())
def test_no_start_needs_another_start_to_reach_any_altar(size):
    """Safe paths would otherwise forbid every first tile."""
    rows = dungeons()[size]
    ground = read_map(rows)
    starts, altars = mask_of(ground.starts.values()), mask_of(ground.altars)
    for start in ground.starts.values():
        passages = Board(rows, (), (), (), dungeon=True).passages.without(starts & ~BIT[start])
        assert passages.flood(BIT[start]) & altars == altars


@pytest.mark.parametrize("size", dungeons())
def test_the_book_opens_on_the_given_dungeon_with_every_crystal_in_it(size):
    table = at_the_book()
    table.do(c.OpenBook(size))
    assert set(table.board.face_down) == set(read_map(dungeons()[size]).altars)
    assert set(CRYSTALS) <= set(table.state.altars.values())


@pytest.mark.long
@pytest.mark.parametrize(
    ("first", "second"), list(zip([3, *labyrinths()], dungeons(), strict=True))
)
def test_bots_win_on_every_board(first, second):
    state = with_labyrinth(new_game(5, "sizes"), first)
    state = replace(state, kit=replace(state.kit, dungeon=dungeons()[second]))
    *_, last = play(state, Random(0))
    assert (last.ending, invariants(last)) == (Ending.WON, [])


def test_only_the_host_chooses_another_board_and_only_before_the_first_meeting():
    table = Table(new_game(3, "secret"))
    assert size_of(table.state) == PRINTED
    assert table.refusal(c.SizeBoard(4), 1) == "host_only"
    table.do(c.SizeBoard(4))
    assert size_of(table.state) == 4
    assert scene().refusal(c.SizeBoard(4)) == "not_now"


def test_a_size_that_has_no_map_is_refused():
    assert Table(new_game(3, "secret")).refusal(c.SizeBoard(5)) == "amount_out_of_range"
    assert at_the_book().refusal(c.OpenBook(1)) == "amount_out_of_range"
