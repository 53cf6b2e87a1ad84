import pytest

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.setup import new_game
from rules.labyrinth.state import Ending
from rules.labyrinth.state import StoryPart as Part
from rules.protocol import WALL
from tests.rules.labyrinth.scenes import STRAIGHT, Table, scene


def due(table):
    return list(table.view().host.story_due)


def test_the_welcome_is_due_at_set_up_and_part_one_in_turn_0():
    table = Table(new_game(2, "secret"))
    assert due(table) == [Part.WELCOME]
    table.do(c.BeginTurn())
    assert due(table) == [Part.WELCOME, Part.ONE]


def test_overdue_parts_come_in_order_and_never_hold_up_the_game():
    table = Table(new_game(2, "secret"))
    table.do(c.PutTile("I5", "NS", 1))
    for command in (c.BeginTurn(), c.TakeAttendance((1, 2)), c.Deal()):
        table.do(command)
    assert due(table) == [Part.WELCOME, Part.ONE, Part.TWO, Part.THREE]
    assert table.refusal(c.FinishStory(Part.ONE)) == "not_now"


def test_players_see_a_part_while_it_is_shown_and_can_reread_it_once_read():
    table = Table(new_game(2, "secret"))
    assert (table.view(WALL).story_showing, table.view(1).story_read) == (None, ())
    table.do(c.ShowStory(Part.WELCOME))
    assert table.view(WALL).story_showing is Part.WELCOME
    table.do(c.FinishStory(Part.WELCOME))
    assert (table.view(WALL).story_showing, table.view(1).story_read) == (None, (Part.WELCOME,))


@pytest.mark.parametrize(("players", "parts"), [(3, [Part.TWO]), (4, [])])
def test_part_two_is_due_when_over_half_of_the_mages_have_laid_eight_tiles(players, parts):
    table = scene(players, mages={1: {"tiles_laid": 7}, 2: {"tiles_laid": 8}})
    assert due(table) == []
    table.lay()
    assert due(table) == parts


def test_part_three_is_due_five_tiles_from_the_chamber_and_brings_part_two():
    table = scene(top=STRAIGHT, paths={1: "B6:EW"})
    assert due(table) == []
    table.lay("C6")
    assert due(table) == [Part.TWO, Part.THREE]


def test_part_four_is_due_as_the_book_opens():
    table = scene(arrived=(1, 2, 3))
    table.do(c.OpenBook())
    assert due(table) == [Part.TWO, Part.THREE, Part.FOUR]


@pytest.mark.parametrize(
    ("tile", "field", "parts"),
    [
        ("G3", "G2", [Part.WATER]),
        ("N3", "N2", [Part.EARTH]),
        ("P6", "Q6", [Part.FIRE]),
        ("N9", "N10", [Part.AIR]),
        ("D7", "C7", []),
    ],
)
def test_the_first_crystal_brings_its_elements_part(tile, field, parts):
    table = scene(dungeon=True, paths={1: tile}, found=["E12"])
    table.lay(field)
    assert due(table) == parts


def test_the_second_crystal_brings_no_part_and_the_fourth_the_finale():
    table = scene(dungeon=True)
    for field in ("G2", "N2", "Q6"):
        table.do(c.PutTile(field, "NESW", 1))
    assert due(table) == [Part.WATER]
    table.do(c.PutTile("N10", "NESW", 1))
    assert due(table) == [Part.WATER, Part.FINALE]


def test_finishing_today_ends_the_game_and_leaves_the_rest_of_the_story_to_read():
    table = scene()
    assert table.do(c.FinishToday()) == (e.GameEnded(Ending.FINISHED_EARLY),)
    rest = [Part.TWO, Part.THREE, Part.FOUR, Part.WATER, Part.FINALE]
    assert due(table) == rest
    for part in rest:
        table.do(c.FinishStory(part))
    assert table.kinds() == []


def test_a_practice_game_has_no_story():
    table = Table(new_game(2, "secret", practice=True))
    for command in (c.BeginTurn(), c.PutTile("I5", "NS", 1), c.FinishToday()):
        table.do(command)
        assert due(table) == []
