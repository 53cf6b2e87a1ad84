"""A meeting's phases around the moves (rules 6 to 9). None of them looks at the board."""

from msgspec.structs import replace

from rules.labyrinth import announcements, commands, events, pool, story
from rules.labyrinth.draft import Draft
from rules.labyrinth.state import (
    Judgement,
    Mage,
    Mission,
    Phase,
    Presence,
    State,
    StoryPart,
    Turn,
    Verdict,
)
from rules.protocol import IllegalCommandError, Seat


def begin_turn(game: Draft, command: commands.BeginTurn) -> None:
    turn = game.state.turn
    number = turn.number if turn.phase is Phase.SETUP else turn.number + 1
    game.change(turn=Turn(number, Phase.ATTENDANCE), mages=tuple(map(_rested, game.state.mages)))
    story.make_due(game, StoryPart.ONE)
    game.emit(events.TurnBegan(number))
    announcements.bring_in(game)


def _rested(mage: Mage) -> Mage:
    return replace(
        mage,
        presence=Presence.ABSENT,
        judgement=None,
        late=False,
        has_played=False,
        fresh_items=(),
        has_chosen=False,
        place=None,
        first_judgement=None,
        withheld=(),
    )


def take_attendance(game: Draft, command: commands.TakeAttendance) -> None:
    seats = set(command.present)
    if not seats:
        raise IllegalCommandError("nobody_present")
    if not seats <= {mage.seat for mage in game.state.active}:
        raise IllegalCommandError("no_such_mage")
    for seat in seats:
        game.change_mage(seat, presence=Presence.PRESENT)
    game.emit(events.AttendanceTaken(tuple(sorted(seats))))
    game.change_turn(phase=Phase.REPORTS)
    if not to_judge(game.state):
        judge(game, commands.Judge({}))


def owed(state: State, mage: Mage) -> Mission | None:
    """The mission that a mage reports on. Turn 0 has no reports, whatever the host assigned."""
    return mage.mission if state.turn.number else None


def to_judge(state: State) -> list[Seat]:
    return [mage.seat for mage in state.attending if owed(state, mage) and not mage.judgement]


def judge(game: Draft, command: commands.Judge) -> None:
    if set(command.verdicts) != set(to_judge(game.state)):
        raise IllegalCommandError("verdicts_incomplete")
    for mage in game.state.attending:
        if not mage.judgement:
            record_verdict(game, mage.seat, owed(game.state, mage), command.verdicts.get(mage.seat))
    game.change_turn(phase=Phase.DEAL)


def tiles_earned(state: State, mage: Mage, mission: Mission | None, verdict: Verdict | None) -> int:
    pay = mage.terms.pay or state.settings.pay
    if mission is None or verdict is None:
        tiles = pay.first
    elif verdict.counts_as_done:
        tiles = pay.special if mission.special else pay.basic
    else:
        tiles = pay.not_done
    return max(tiles, state.settings.minimum_deal)


def record_verdict(
    game: Draft, seat: Seat, mission: Mission | None, verdict: Verdict | None
) -> int:
    """Notes what a mage has earned, and returns that number. A done mission leaves their hand."""
    mage = game.mage(seat)
    tiles = tiles_earned(game.state, mage, mission, verdict)
    game.change_mage(seat, judgement=Judgement(mission, verdict, tiles))
    if mission and verdict:
        game.emit(events.Judged(seat, verdict))
        if verdict.counts_as_done:
            game.change_mage(seat, completed=(*mage.completed, mission.id))
            if mage.mission == mission:
                game.change_mage(seat, mission=None)
    return tiles


def reprice(game: Draft) -> None:
    """Until the deal is made, what each mage has earned follows the settings."""
    if game.state.turn.phase is not Phase.DEAL:
        return
    for mage in game.state.mages:
        if earned := mage.judgement:
            tiles = tiles_earned(game.state, mage, earned.mission, earned.verdict)
            game.change_mage(mage.seat, judgement=replace(earned, tiles=tiles))


def deal(game: Draft, command: commands.Deal) -> None:
    game.change_turn(pool=pool.pool_for_turn(game.state), phase=Phase.MOVES)
    game.emit(events.TilesDealt())
    for mage in game.state.attending:
        assert mage.judgement
        pool.deal_to(game, mage.seat, mage.judgement.tiles)


def close_turn(game: Draft, command: commands.CloseTurn) -> None:
    """The pool is put away, the Potion wears off, and unplayed tiles wait for the next deal."""
    mages = tuple(
        replace(mage, immune=False, special_cards=0, special_offers=(), turned_cards=())
        for mage in game.state.mages
    )
    game.change(mages=mages, turn=Turn(game.state.turn.number, Phase.BETWEEN))
    game.emit(events.TurnClosed(game.state.turn.number))
