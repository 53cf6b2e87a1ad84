"""Changes that players hear of a whole meeting before they hold (rule 27)."""

from msgspec.structs import replace

from rules.labyrinth import commands, events, velen
from rules.labyrinth.draft import Draft
from rules.labyrinth.state import MOST_TILES, Announcement, Change, Phase, Settings, State
from rules.protocol import IllegalCommandError


def first_turn_for(state: State) -> int:
    """When a change that is announced now would hold: after the next whole meeting."""
    return 1 if state.turn.phase is Phase.SETUP else state.turn.number + 2


def changed(settings: Settings, change: Change) -> Settings:
    pay = settings.pay
    return replace(
        settings,
        pay=replace(pay, basic=change.basic or pay.basic, special=change.special or pay.special),
        book_price=change.book_price or settings.book_price,
    )


def settings_before(state: State, turn: int) -> Settings:
    """The settings once all that is announced for earlier turns has come."""
    settings = state.settings
    for announced in state.announcements:
        if announced.turn < turn:
            settings = changed(settings, announced.change)
    return settings


def can_help(state: State, change: Change) -> bool:
    """Whether this help suits the stage and would change the board, with no other on its way."""
    turn = first_turn_for(state)
    is_coming = any(each.change.is_help and each.turn < turn for each in state.announcements)
    suits = change.hint == state.board.dungeon and not state.cardboard
    return suits and not is_coming and velen.would_help(state, change.way)


def announce(game: Draft, command: commands.AnnounceChange) -> None:
    """It takes the place of whatever was announced for the same turn."""
    state, change = game.state, command.change
    amounts = (change.basic, change.special, change.book_price, change.way)
    if not all(amount is None or 1 <= amount <= MOST_TILES for amount in amounts):
        raise IllegalCommandError("amount_out_of_range")
    if change.is_help and not can_help(state, change):
        raise IllegalCommandError("not_now")
    if change.book_price and state.board.dungeon:
        raise IllegalCommandError("not_now")
    announced = Announcement(first_turn_for(state), change)
    before = settings_before(state, announced.turn)
    is_idle = changed(before, change) == before and not change.is_help
    if is_idle or announced in state.announcements:
        raise IllegalCommandError("no_change")
    standing = (*_without(state, announced.turn), announced)
    game.change(announcements=tuple(sorted(standing, key=lambda each: each.turn)))
    game.emit(events.ChangeAnnounced(announced.turn, change))


def withdraw(game: Draft, command: commands.WithdrawChange) -> None:
    game.change(announcements=_without(game.state, command.turn))
    game.emit(events.ChangeWithdrawn(command.turn))


def _without(state: State, turn: int) -> tuple[Announcement, ...]:
    return tuple(each for each in state.announcements if each.turn != turn)


def bring_in(game: Draft) -> None:
    """At the beginning of a turn, what was announced for it begins to hold."""
    for announced in game.state.announcements:
        if announced.turn == game.state.turn.number:
            game.change(
                settings=changed(game.state.settings, announced.change),
                announcements=_without(game.state, announced.turn),
            )
            game.emit(events.ChangeBegan(announced.change))
            if announced.change.is_help:
                velen.show_way(game, announced.change.way)


def forget(game: Draft, **cleared: bool | None) -> None:
    """Drops the part of each announced change that can no longer mean anything."""
    rest = [
        replace(each, change=replace(each.change, **cleared)) for each in game.state.announcements
    ]
    game.change(announcements=tuple(each for each in rest if each.change != Change()))
