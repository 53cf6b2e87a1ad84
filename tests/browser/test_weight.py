"""Bytes on the wire, headers and framing included. `pytest -s` prints the figures."""

import pytest
from django.urls import reverse

from rules.labyrinth.dungeon import crystals_found
from rules.labyrinth.state import Phase
from tests.browser.room import catch_up, go_live, press, tile_in_hand
from tests.world import World

pytestmark = pytest.mark.browser
EIGHT = ("Agnieszka", "Bartłomiej", "Celina", "Dobrosława", "Eugeniusz", "Filip", "Gosia", "Żaneta")


@pytest.mark.parametrize(
    "page_name", ["my_board", pytest.param("my_mission", marks=pytest.mark.long)]
)
def test_a_players_first_load_is_under_250_kb(room, relay, page_name):
    room.world.play_to(Phase.MOVES, turn=1)
    # Polish needs the second font file.
    phone = room.blank_phone(1, through=relay, locale="pl-PL")
    go_live(phone, reverse(page_name))
    phone.wait_for_load_state("networkidle")
    fonts = phone.evaluate("[...document.fonts].map((font) => font.status)")
    print(f"\nFirst load of {page_name}: {relay.downloaded} bytes")
    assert fonts == ["loaded", "loaded"]
    assert relay.downloaded < 250_000


@pytest.mark.long
def test_an_update_of_a_late_and_crowded_board_is_under_5_kb(room, relay):
    world = room.world = World(EIGHT)
    room.play_to_tile(lambda state, tile: len(crystals_found(state.board)) == 3)
    state = world.state
    watcher = next(mage.seat for mage in state.present if mage.seat != tile_in_hand(state).seat)
    host = room.host()
    phone = room.phone(watcher, through=relay, locale="pl-PL")
    socket = relay.websockets[-1]
    first_view = socket.downloaded

    updates = []
    for control in ["#undo"] * 5 + ["#redo"] * 5:
        before = socket.downloaded
        catch_up(phone, press(host.locator(control)))
        updates.append(socket.downloaded - before)
    print(f"\n{len(state.board.tiles)} tiles. First view: {first_view} bytes. Updates: {updates}")
    assert len(state.board.tiles) >= 30
    assert 0 < max(updates) < 5000
