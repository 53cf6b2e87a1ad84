import pytest
from msgspec.structs import replace

from rules.labyrinth.board import LaidTile
from rules.labyrinth.invariants import invariants
from rules.labyrinth.pieces import Altar, Item, Kind
from rules.labyrinth.state import Announcement, Change, Ending, Phase, Standing, Story, StoryPart
from tests.rules.labyrinth.scenes import ALTARS, FOUR_ITEMS, scene

LABYRINTH = scene(paths={1: "D1"}).state
DUNGEON = scene(dungeon=True).state


def board(state=LABYRINTH, **changes):
    return replace(state, board=replace(state.board, **changes))


def tile(field, openings="NS", path=1):
    return board(tiles=(*LABYRINTH.board.tiles, LaidTile(field, openings, Kind.ROAD, path)))


def second_mage(**changes):
    first, second, third = LABYRINTH.mages
    return replace(LABYRINTH, mages=(first, replace(second, **changes), third))


def turn(**changes):
    return replace(LABYRINTH, turn=replace(LABYRINTH.turn, **changes))


BROKEN = [
    ("share a field", tile("D1")),
    ("lies on rock, the centre or an altar", tile("I6")),
    ("no known shape", tile("G3", "N")),
    ("belongs to a mage who is not playing", tile("G3", path=4)),
    ("has not joined", tile("D2", path=2)),
    ("in two teams", board(teams=((1, 2), (2, 3)))),
    ("only part of a team", board(teams=((1, 2),), arrived=(1,))),
    ("arrived in the Dungeon", board(DUNGEON, arrived=(1,))),
    ("each have a chair", second_mage(chair=1)),
    ("each have a chair", second_mage(chair=9)),
    ("share a start", second_mage(start="D1")),
    ("out of order", second_mage(seat=3)),
    ("an item twice", second_mage(items=(Item.EYE, Item.EYE))),
    ("keeps a Potion", second_mage(items=(Item.POTION,))),
    ("too many items", second_mage(items=(*FOUR_ITEMS, Item.BALL))),
    ("fresh item", second_mage(fresh_items=(Item.EYE,))),
    ("stands where no tile is", second_mage(ring_field="G3")),
    ("owes a special card", second_mage(special_cards=-1)),
    ("not playing but holds", second_mage(standing=Standing.PAUSED)),
    ("below zero", replace(LABYRINTH, mana=-1)),
    ("below zero", turn(pool={Kind.ROAD: -1})),
    ("the phase and the ending", replace(LABYRINTH, ending=Ending.WON)),
    ("outside the moves", turn(phase=Phase.MISSIONS)),
    ("wait for nobody", replace(LABYRINTH, pending=())),
    ("overdue", replace(LABYRINTH, announcements=(Announcement(1, Change(basic=6)),))),
    ("both due and read", replace(LABYRINTH, story=Story((StoryPart.ONE,), (StoryPart.ONE,)))),
    ("altars in the Labyrinth", replace(LABYRINTH, altars=ALTARS)),
    ("not four crystals", replace(DUNGEON, altars=ALTARS | {"G1": Altar.EMPTY})),
    ("too close", replace(DUNGEON, altars=ALTARS | {"H1": Altar.EMPTY})),
    ("neither face down nor turned", board(DUNGEON, face_down=())),
    ("the crystals and the win", replace(DUNGEON, ending=Ending.WON)),
]


@pytest.mark.parametrize(("complaint", "state"), BROKEN, ids=[words for words, _ in BROKEN])
def test_each_invariant_names_the_state_that_breaks_it(complaint, state):
    assert any(complaint in found for found in invariants(state))
