"""The example turn of the printed rulebook, played with nothing but commands."""

from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.pieces import Item, Kind, Threat
from rules.labyrinth.state import Verdict
from tests.rules.labyrinth.scenes import decks, meeting, only

SECRET = "example-2300565"
"""Found by search: the first of "example-0", "example-1", … that deals the printed turn."""


def test_the_printed_example_turn():
    table = meeting(8, specials=(2, 5), secret=SECRET)
    table.do(c.Judge(dict.fromkeys(range(1, 9), Verdict.DONE) | {6: Verdict.NOT_DONE}))
    pool = table.view().host.pool
    assert pool == {Kind.ROAD: 26, Kind.SPECIAL: 5, Kind.THREAT: 10, Kind.ITEM: 8}
    table.do(c.Deal())
    assert table.tiles == [5, 7, 5, 5, 7, 1, 5, 5]

    assert (table.mover, table.in_hand.kind) == (1, Kind.ROAD)
    table.lay()

    assert e.ItemDrawn(2, Item.ELIXIR) in table.lay()
    assert c.UseElixir(2, 2) in table.options("items")
    assert not only(table.options("items"), c.GiveItem)
    table.do(c.EndMove(2))

    assert (table.mage(3).items, len(table.mage(3).stack)) == ((), 4)
    assert e.ThreatDrawn(3, Threat.KOBOLD) in table.lay()
    assert table.tiles[2] == 3

    play_quietly(table, 4)
    assert e.SpecialDrawn(5) in table.lay()

    play_quietly(table, 6)
    assert table.tiles[5] == 0

    play_quietly(table, 7)
    assert e.ItemDrawn(8, Item.BALL) in table.lay()
    table.do(c.UseBall(8, 6))
    assert (table.mover, table.tiles[5]) == (1, 1)

    for seat in range(1, 6):
        play_quietly(table, seat)
    assert table.mover == 6

    table.do(c.EndMoves(decks()))
    assert only(table.options("mission", viewer=5), c.TakeSpecial)


def play_quietly(table, seat):
    """A move that the rulebook does not describe."""
    assert table.mover == seat
    table.lay()
    while table.mover == seat:
        table.do(table.view().prompts[0].options[0])
