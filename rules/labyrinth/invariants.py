"""What can never be true of a state."""

from collections.abc import Iterator
from itertools import combinations

from rules.labyrinth import decisions, dungeon, inventory
from rules.labyrinth.board import Board
from rules.labyrinth.grid import BIT, mask_of
from rules.labyrinth.pieces import CRYSTALS, SHAPE_OF, Item
from rules.labyrinth.state import CHAIRS, PLAYING, Ending, Phase, State
from rules.labyrinth.teams import connect


def invariants(state: State) -> list[str]:
    """Names whatever is impossible in a state; empty for a sound one."""
    return [*_board(state), *_teams(state.board), *_mages(state), *_turn(state), *_altars(state)]


def _board(state: State) -> Iterator[str]:
    board = state.board
    if len(board.tile_at) != len(board.tiles):
        yield "two tiles share a field"
    blocked = board.ground.rock | board.ground.centre | mask_of(board.face_down)
    unsettled = {d.field for d in state.pending if isinstance(d, decisions.SettleTile)}
    settled = board
    for field in unsettled:
        settled = settled.without_tile(field)
    for tile in board.tiles:
        if BIT[tile.field] & blocked:
            yield f"the tile on {tile.field} lies on rock, the centre or an altar"
        if tile.openings not in SHAPE_OF:
            yield f"the tile on {tile.field} has no known shape"
        if tile.path > 0 and not (state.has_seat(tile.path) and state.mage(tile.path).is_active):
            yield f"the tile on {tile.field} belongs to a mage who is not playing"
        has_settled = not state.ending and tile.field not in unsettled
        if has_settled and connect(settled, tile.field) != settled:
            yield f"the tile on {tile.field} meets a path that it has not joined"


def _teams(board: Board) -> Iterator[str]:
    members = [path for team in board.teams for path in team]
    if len(members) != len(set(members)):
        yield "a path is in two teams"
    for team in board.teams:
        if len({board.has_arrived(path) for path in team}) > 1:
            yield "only part of a team has arrived"
    if board.dungeon and board.arrived:
        yield "someone has arrived in the Dungeon"


def _mages(state: State) -> Iterator[str]:
    active = state.active
    chairs = {mage.chair for mage in active}
    if not active or len(chairs) != len(active) or not chairs <= set(range(1, CHAIRS + 1)):
        yield "the active mages do not each have a chair"
    starts = [mage.start for mage in active if mage.start]
    if len(starts) != len(set(starts)):
        yield "two mages share a start"
    dropping = {d.seat for d in state.pending if isinstance(d, decisions.DropItems)}
    for index, mage in enumerate(state.mages, start=1):
        who = f"mage {mage.seat}"
        if mage.seat != index:
            yield f"{who} is out of order"
        if len(mage.items) != len(set(mage.items)) or Item.POTION in mage.items:
            yield f"{who} holds an item twice, or keeps a Potion"
        if inventory.is_overloaded(mage.items) and mage.seat not in dropping and not state.ending:
            yield f"{who} holds too many items"
        if not set(mage.fresh_items) <= set(mage.items):
            yield f"{who} has a fresh item that they do not hold"
        if mage.ring_field and mage.ring_field not in state.board.tile_at:
            yield f"{who} stands where no tile is"
        if mage.special_cards < 0:
            yield f"{who} owes a special card"
        if not mage.is_active and (mage.mission or mage.stack):
            yield f"{who} is not playing but holds a mission or tiles"


def _turn(state: State) -> Iterator[str]:
    turn = state.turn
    if state.mana < 0 or any(count < 0 for count in turn.pool.values()):
        yield "mana or the pool is below zero"
    if (turn.phase is Phase.FINISHED) != (state.ending is not None):
        yield "the phase and the ending disagree"
    moving = any(not isinstance(decision, decisions.DropItems) for decision in state.pending)
    if moving and turn.phase not in PLAYING:
        yield "a move is open outside the moves"
    if turn.phase is Phase.MOVES and not (state.pending or state.cardboard):
        yield "the moves wait for nobody"
    if any(announced.turn <= turn.number for announced in state.announcements):
        yield "an announced change is overdue"
    if set(state.story.due) & set(state.story.read):
        yield "a part of the story is both due and read"


def _altars(state: State) -> Iterator[str]:
    board = state.board
    if state.cardboard:
        if board.tiles or state.altars or state.mana or any(mage.stack for mage in state.mages):
            yield "part of a cardboard game is off the table"
        return
    if not board.dungeon:
        if state.altars or board.face_down:
            yield "there are altars in the Labyrinth"
        return
    crystals = [altar for altar in state.altars.values() if altar in CRYSTALS]
    if sorted(crystals) != sorted(CRYSTALS) or len(state.altars) > len(dungeon.ALTARS):
        yield "the altars are not four crystals and two empty ones at most"
    if not all(dungeon.are_apart(*pair) for pair in combinations(state.altars, 2)):
        yield "two altars are too close"
    turned = {tile.field for tile in board.tiles if tile.altar}
    if turned | set(board.face_down) != set(state.altars):
        yield "an altar is neither face down nor turned over"
    if (len(dungeon.crystals_found(board)) == len(CRYSTALS)) != (state.ending is Ending.WON):
        yield "the crystals and the win disagree"
