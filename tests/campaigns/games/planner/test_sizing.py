"""The Dungeon is sized as the Book opens, once."""

import pytest

from campaigns.core.errors import RefusedError
from campaigns.games.planner.actions import remove_term
from campaigns.tables.actions.undo import undo_step
from rules.labyrinth import book, commands
from rules.labyrinth.setup import standard_kit
from rules.labyrinth.sizes import dungeons
from tests.campaigns.games.planner.terms import set_term


def test_the_term_decides_the_size_and_an_undo_does_not_draw_it_again(world):
    set_term(world, 2)
    before = world.play_until(book.can_open)
    assert before.kit.dungeon == standard_kit().dungeon
    world.act(commands.OpenBook(13))
    first = world.state
    assert first.board.rows == dungeons()[2]
    undo_step(world.table, world.host, world.table.current.number)
    assert world.state.kit == before.kit
    set_term(world, 12)
    world.act(commands.OpenBook())
    assert (world.state.board, world.state.altars) == (first.board, first.altars)


def test_a_term_that_is_removed_leaves_the_printed_dungeon(world):
    set_term(world, 2)
    world.play_until(book.can_open)
    remove_term(world.group)
    world.act(commands.OpenBook(13))
    assert world.state.board.rows == standard_kit().dungeon


def test_the_book_is_refused_before_the_first_meeting(world):
    set_term(world, 12)
    world.start()
    with pytest.raises(RefusedError):
        world.act(commands.OpenBook())
