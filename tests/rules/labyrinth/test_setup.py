import pytest

from rules.labyrinth.board import read_map
from rules.labyrinth.grid import POSITION, fields_in, steps_between
from rules.labyrinth.setup import new_game, standard_kit
from rules.labyrinth.state import Pay, Settings

KIT = standard_kit()
CENTRE = ["I6", "J6", "I7", "J7"]


def test_rule_1_fields_run_from_a1_at_the_top_left_to_r12():
    assert (len(POSITION), POSITION["A1"], POSITION["R12"]) == (18 * 12, (0, 0), (17, 11))


@pytest.mark.parametrize("rows", [KIT.labyrinth, KIT.dungeon])
def test_rule_1_a_board_is_18_by_12_with_a_centre_and_eight_starts(rows):
    assert [len(row) for row in rows] == [18] * 12
    assert sorted(sign for sign in "".join(rows) if sign not in ".#") == list("12345678CCCC")
    assert list(fields_in(read_map(rows).centre)) == CENTRE


@pytest.mark.parametrize("chair", range(1, 9))
def test_rule_1_every_start_is_ten_tiles_from_the_chamber(chair):
    ground = read_map(KIT.labyrinth)
    assert not ground.rock
    assert min(steps_between(ground.starts[chair], field) for field in CENTRE) == 10


def test_rule_21_every_start_in_the_dungeon_is_beside_the_centre():
    for start in read_map(KIT.dungeon).starts.values():
        assert min(steps_between(start, field) for field in CENTRE) == 1


def test_rule_1_starts_go_by_seat():
    starts = [mage.start for mage in new_game(8, "secret").mages]
    assert starts == ["D1", "O12", "O1", "D12", "A4", "R9", "R4", "A9"]


@pytest.mark.parametrize("players", [0, 1, 9])
def test_a_game_is_for_two_to_eight_players(players):
    with pytest.raises(ValueError, match="2 to 8 players"):
        new_game(players, "secret")


@pytest.mark.parametrize(
    "settings", [Settings(minimum_deal=0), Settings(book_price=-1), Settings(pay=Pay(basic=10**9))]
)
def test_a_game_cannot_begin_with_settings_that_the_host_could_not_change_to(settings):
    with pytest.raises(ValueError, match="1 to 12"):
        new_game(2, "secret", settings)
