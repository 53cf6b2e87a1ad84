"""Carries the host's arrangements (players, settings, announcements) over an undo (rule 26)."""

from msgspec.structs import asdict, replace

from rules.labyrinth import announcements, commands, engine, room, turn
from rules.labyrinth.draft import Draft
from rules.labyrinth.state import Settings, State

ARRANGEMENTS = frozenset(
    command.type_name()
    for command in (
        commands.AddMage,
        commands.PauseMage,
        commands.WithdrawMage,
        commands.ResumeMage,
        commands.ChangeTerms,
        commands.ChangeSettings,
        commands.AnnounceChange,
        commands.WithdrawChange,
    )
)


def carry_arrangements(onto: State, *, since: State, today: State) -> State:
    """The state `onto`, with all that was arranged between `since` and `today`."""
    if since == today:
        return onto
    game = Draft(onto)
    game.change(settings=_carry_settings(onto.settings, since.settings, today.settings))
    _carry_announcements(game, since, today)
    _carry_mages(game, today)
    turn.reprice(game)
    engine.play_on(game)
    return game.state


def _carry_settings(onto: Settings, since: Settings, today: Settings) -> Settings:
    """Returns today's settings, but with `onto`'s pay and price where the host changed neither."""
    pay = {
        name: value
        for name, value in asdict(today.pay).items()
        if value != getattr(since.pay, name)
    }
    book_price = onto.book_price if today.book_price == since.book_price else today.book_price
    return replace(today, pay=replace(onto.pay, **pay), book_price=book_price)


def _carry_announcements(game: Draft, since: State, today: State) -> None:
    touched = {each.turn for each in set(since.announcements) ^ set(today.announcements)}
    standing = [each for each in game.state.announcements if each.turn not in touched]
    carried = Draft(today)
    if today.board.dungeon != game.state.board.dungeon or game.state.cardboard:
        # Help is for one board. With the Book shut again, it would give the next away (rule 20).
        announcements.forget(carried, hint=False, way=None)
    standing += [each for each in carried.state.announcements if each.turn in touched]
    game.change(announcements=tuple(sorted(standing, key=lambda each: each.turn)))


def _carry_mages(game: Draft, today: State) -> None:
    while len(game.state.mages) < len(today.mages):
        room.add_seat(game)
    # Those who have left go first, since a newcomer may need their chair.
    for mage in sorted(today.mages, key=lambda mage: mage.is_active):
        game.change_mage(mage.seat, terms=mage.terms)
        if game.mage(mage.seat).standing is mage.standing:
            continue
        if mage.is_active:
            came = mage.has_attended and today.turn.number == game.state.turn.number
            room.sit_down(game, mage.seat, chair=mage.chair, is_in_the_room=came)
        else:
            room.stand_up(game, mage.seat, mage.standing)
