"""A campaign whose board stays on the table (rule 29). The host says what has happened there."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.labyrinth import announcements, commands, events, inventory, story, threats
from rules.labyrinth.board import Board
from rules.labyrinth.draft import Draft
from rules.labyrinth.ending import end_game
from rules.labyrinth.pieces import Kind
from rules.labyrinth.state import Ending, Phase, State, StoryPart
from rules.protocol import Command

CARD_KINDS = (Kind.THREAT, Kind.ITEM, Kind.SPECIAL)


def board_options(state: State) -> Iterator[Command]:
    """A game can move to cardboard between meetings, but nobody can type a real board back in."""
    is_possible = state.turn.phase is Phase.BETWEEN and not state.cardboard
    if (is_possible or state.turn.phase is Phase.SETUP) and not state.practice:
        yield commands.ChooseBoard(not state.cardboard)


def choose_board(game: Draft, command: commands.ChooseBoard) -> None:
    state = game.state
    game.change(
        cardboard=command.cardboard,
        board=Board(state.board.rows, tiles=(), teams=(), arrived=(), dungeon=state.board.dungeon),
        mages=tuple(replace(mage, stack=(), ring_field=None, place=None) for mage in state.mages),
        altars={},
        mana=0,
    )
    announcements.forget(game, hint=False, way=None)
    game.emit(events.BoardChosen(command.cardboard))


def card_options(state: State) -> Iterator[Command]:
    for mage in state.present:
        yield from (commands.DrawCard(mage.seat, kind) for kind in CARD_KINDS)
        yield from (commands.ReturnItem(mage.seat, item) for item in mage.items)


def draw_card(game: Draft, command: commands.DrawCard) -> None:
    """A threat is only shown: the group settles it on the table."""
    seat = command.seat
    if command.kind is Kind.THREAT:
        game.emit(events.ThreatDrawn(seat, threats.pick_threat(game)))
        if game.mage(seat).immune:
            game.emit(events.PotionProtected(seat))
    elif command.kind is Kind.ITEM:
        inventory.draw_item(game, seat)
    else:
        inventory.draw_special(game, seat)


def return_item(game: Draft, command: commands.ReturnItem) -> None:
    inventory.remove_item(game, command.seat, command.item)
    game.emit(events.ItemDropped(command.seat, command.item))


def milestone_options(state: State) -> Iterator[Command]:
    told = {*state.story.due, *state.story.read}
    if state.board.dungeon:
        if told.isdisjoint(story.FIRST_ALTAR):
            yield from map(commands.CueStory, story.FIRST_ALTAR)
        yield commands.DeclareWin()
    else:
        parts = (StoryPart.TWO, StoryPart.THREE)
        yield from (commands.CueStory(part) for part in parts if part not in told)
        yield commands.OpenBook()


def cue_story(game: Draft, command: commands.CueStory) -> None:
    story.make_due(game, StoryPart.TWO, command.part)
    game.emit(events.StoryCued(command.part))


def declare_win(game: Draft, command: commands.DeclareWin) -> None:
    end_game(game, Ending.WON)
