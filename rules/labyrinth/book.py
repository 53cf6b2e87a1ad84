"""Opening the Book (rules 19 and 21)."""

from rules.labyrinth import announcements, commands, dungeon, events, move, pool, sizes, story
from rules.labyrinth.board import Board, read_map
from rules.labyrinth.decisions import BankOrBuild
from rules.labyrinth.draft import Draft
from rules.labyrinth.ending import end_game
from rules.labyrinth.state import PLAYING, Ending, State, StoryPart


def price(state: State) -> int:
    return state.settings.book_price * len(state.active)


def funds(state: State) -> int:
    return state.mana + sum(len(mage.stack) for mage in state.active)


def can_open(state: State) -> bool:
    if state.turn.phase not in PLAYING:
        return False
    between_moves = all(isinstance(decision, BankOrBuild) for decision in state.pending)
    return (
        between_moves
        and all(state.board.has_arrived(mage.seat) for mage in state.active)
        and funds(state) >= price(state)
    )


def open_book(game: Draft, command: commands.OpenBook) -> None:
    move.abandon(game)
    left_over = funds(game.state) - price(game.state)
    game.emit(events.BookOpened())
    if game.state.practice:
        end_game(game, Ending.WON)
        return
    announcements.forget(game, book_price=None, way=None)
    if command.size is not None:
        sizes.size_dungeon(game, command.size)
    _enter_dungeon(game)
    if not game.state.cardboard:
        _deal_back(game, left_over)
    story.make_due(game, StoryPart.TWO, StoryPart.THREE, StoryPart.FOUR)


def _enter_dungeon(game: Draft) -> None:
    rows = game.state.kit.dungeon
    altars = (
        {}
        if game.state.cardboard
        else dungeon.hide_altars(rows, game.state.chance, short=game.state.kit.short)
    )
    board = Board(rows, tiles=(), teams=(), arrived=(), dungeon=True, face_down=tuple(altars))
    game.change(board=board, altars=altars, mana=0)
    game.change_turn(last_chair=0)
    starts = read_map(rows).starts
    for mage in game.state.mages:
        start = starts[mage.chair] if mage.is_active else None
        game.change_mage(mage.seat, start=start, ring_field=None, stack=(), place=None)


def _deal_back(game: Draft, tiles: int) -> None:
    """One tile at a time by chair, seven at most each."""
    attending = game.state.attending
    for index, mage in enumerate(attending):
        share = min(len(range(index, tiles, len(attending))), pool.FULL_STACK)
        if share:
            pool.deal_to(game, mage.seat, share)
