"""Where a mage's marker stands (rule 5), and taking a tile from under it."""

from rules.labyrinth import events
from rules.labyrinth.draft import Draft
from rules.labyrinth.grid import Field
from rules.labyrinth.state import Mage, State


def marker_of(state: State, mage: Mage) -> Field | None:
    """None for a mage in the Chamber, and for one who is not on the board at all."""
    if not mage.is_active or state.board.has_arrived(mage.seat):
        return None
    if mage.ring_field:
        return mage.ring_field
    for tile in reversed(state.board.tiles):
        if tile.path == mage.seat:
            return tile.field
    return mage.start


def remove_tile(game: Draft, field: Field) -> None:
    """Takes a tile off the board, if it is still there. Teams and arrivals stand."""
    if field not in game.state.board.tile_at:
        return
    game.change(board=game.state.board.without_tile(field))
    for mage in game.state.mages:
        if mage.ring_field == field:
            game.change_mage(mage.seat, ring_field=None)
    game.emit(events.TileRemoved(field))
