import pytest
from msgspec.structs import replace

from rules.forecast import distance
from rules.labyrinth.setup import new_game
from rules.labyrinth.sizes import SHORT, with_labyrinth
from tests.rules.labyrinth.scenes import scene


def test_the_chamber_is_as_far_as_the_rules_say():
    assert distance.to_the_chamber(new_game(2, "")) == [10, 10]
    assert distance.to_the_chamber(with_labyrinth(new_game(3, ""), SHORT)) == [6, 6, 6]


def test_a_path_shortens_the_way_and_a_team_counts_once():
    paths = {1: "D1 D2 D3", 2: "O12"}
    assert sorted(distance.to_the_chamber(scene(2, paths=paths).state)) == [7, 9]
    assert distance.to_the_chamber(scene(2, paths=paths, team=(1, 2)).state) == [7]
    assert distance.to_the_chamber(scene(2, paths=paths, arrived=(1,)).state) == [9]


def test_the_last_crystal_may_lie_on_any_face_down_altar():
    board = scene(dungeon=True, found=["G1", "O2", "R6"]).board
    first, second, third = distance.to_each_altar(board)
    mean = (first + (first + second) + (first + second + third)) / 3
    assert distance.to_the_last_crystal(board) == pytest.approx(mean)


def test_with_no_empty_altar_left_every_one_must_be_reached():
    board = scene(dungeon=True).board
    board = replace(board, face_down=("G1", "O2", "R6", "N11"))
    assert distance.to_the_last_crystal(board) == sum(distance.to_each_altar(board)) > 0
