"""People come and go (rules 24 and 25), and get walled in (rule 4)."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.labyrinth import commands, events, items, move, pool, turn
from rules.labyrinth.board import CHAMBER, Path
from rules.labyrinth.draft import Draft
from rules.labyrinth.grid import BIT, Field, beside
from rules.labyrinth.markers import remove_tile
from rules.labyrinth.routes import Survey, Walker
from rules.labyrinth.state import (
    AFTER_ATTENDANCE,
    CHAIRS,
    Mage,
    Phase,
    Presence,
    Standing,
    State,
    Verdict,
)
from rules.labyrinth.teams import adopt_joins, join
from rules.protocol import Command, Seat


def options(state: State) -> Iterator[Command]:
    """What the host can do about who is in the room and in the game."""
    active = state.active
    for mage in active:
        if state.turn.phase in AFTER_ATTENDANCE:
            yield from _presence_options(state, mage)
        if len(active) > 1:
            yield commands.PauseMage(mage.seat)
            yield commands.WithdrawMage(mage.seat)
    for mage in state.mages:
        if mage.standing is Standing.PAUSED:
            yield commands.WithdrawMage(mage.seat)
        if not mage.is_active and len(active) < CHAIRS:
            yield commands.ResumeMage(mage.seat)
    if len(active) < CHAIRS:
        yield commands.AddMage()


def _presence_options(state: State, mage: Mage) -> list[Command]:
    seat = mage.seat
    match mage.presence:
        case Presence.PRESENT:
            return [commands.TakeBreak(seat), commands.LeaveEarly(seat)]
        case Presence.ON_BREAK:
            return [commands.LeaveEarly(seat)]
        case Presence.LEFT_EARLY:
            return []
        case Presence.ABSENT if turn.owed(state, mage) and state.turn.phase is not Phase.REPORTS:
            return [commands.ArriveLate(seat, verdict) for verdict in Verdict]
        case _:
            return [commands.ArriveLate(seat)]


def _set_presence(game: Draft, seat: Seat, presence: Presence) -> None:
    game.change_mage(seat, presence=presence)
    game.emit(events.PresenceChanged(seat, presence))


def _pay_on_arrival(game: Draft, seat: Seat, verdict: Verdict | None) -> None:
    """Before the verdicts and the deal, a latecomer simply takes part in them."""
    phase = game.state.turn.phase
    mage = game.mage(seat)
    if phase is Phase.REPORTS:
        return
    if mage.judgement:
        # Paused and brought back in one meeting: the verdict stands, but the stack is gone.
        tiles = turn.tiles_earned(game.state, mage, None, None)
    else:
        tiles = turn.record_verdict(game, seat, turn.owed(game.state, mage), verdict)
    if phase is not Phase.DEAL:
        pool.deal_to(game, seat, tiles)


def arrive_late(game: Draft, command: commands.ArriveLate) -> None:
    game.change_mage(command.seat, late=True, has_chosen=False)
    _set_presence(game, command.seat, Presence.PRESENT)
    _pay_on_arrival(game, command.seat, command.verdict)


def take_break(game: Draft, command: commands.TakeBreak) -> None:
    _set_presence(game, command.seat, Presence.ON_BREAK)


def come_back(game: Draft, command: commands.ComeBack) -> None:
    _set_presence(game, command.seat, Presence.PRESENT)


def leave_early(game: Draft, command: commands.LeaveEarly) -> None:
    _set_presence(game, command.seat, Presence.LEFT_EARLY)


def add_mage(game: Draft, command: commands.AddMage) -> None:
    seat = len(game.state.mages) + 1
    newcomer = Mage(seat, chair=0, start=None, standing=Standing.PAUSED)
    game.change(mages=(*game.state.mages, newcomer))
    _sit_down(game, seat)


def resume_mage(game: Draft, command: commands.ResumeMage) -> None:
    _sit_down(game, command.seat)


def _sit_down(game: Draft, seat: Seat) -> None:
    state = game.state
    chair = min(set(range(1, CHAIRS + 1)) - {mage.chair for mage in state.active})
    start = _start_with_route(state, seat, chair)
    game.change_mage(seat, standing=Standing.ACTIVE, chair=chair, start=start)
    game.emit(events.MageJoined(seat))
    if state.turn.phase in AFTER_ATTENDANCE:
        game.change_mage(seat, presence=Presence.PRESENT)
        _pay_on_arrival(game, seat, None)


def _start_with_route(state: State, seat: Seat, chair: int) -> Field | None:
    """An empty start that is nobody's and has a route; the chair's own if it will do."""
    starts = state.board.ground.starts
    taken = {mage.start for mage in state.active}
    survey = Survey.of(state)
    for start in (starts[chair], *starts.values()):
        if start in taken or not BIT[start] & state.board.empty:
            continue
        trial = replace(survey, walkers=(*survey.walkers, Walker(seat, start, attending=True)))
        if trial.passages_for(seat).flood(BIT[start]) & trial.goals:
            return start
    return None


def pause_mage(game: Draft, command: commands.PauseMage) -> None:
    _stand_up(game, command.seat, Standing.PAUSED)


def withdraw_mage(game: Draft, command: commands.WithdrawMage) -> None:
    _stand_up(game, command.seat, Standing.WITHDRAWN)


def _stand_up(game: Draft, seat: Seat, standing: Standing) -> None:
    """The mage no longer counts. They keep their items, and their tiles become nobody's."""
    if game.mage(seat).is_active:
        _leave_path_behind(game, seat)
    game.change_mage(
        seat,
        standing=standing,
        start=None,
        ring_field=None,
        stack=(),
        mission=None,
        special_cards=0,
        special_offers=(),
        has_chosen=False,
    )
    game.emit(events.StandingChanged(seat, standing))


def _leave_path_behind(game: Draft, seat: Seat) -> None:
    board = game.state.board
    ownerless = -(game.state.paths_left_behind + 1)

    def renamed(paths: tuple[Path, ...]) -> tuple[Path, ...]:
        return tuple(sorted(ownerless if path == seat else path for path in paths))

    tiles = [replace(tile, path=ownerless) if tile.path == seat else tile for tile in board.tiles]
    board = replace(
        board,
        tiles=tuple(tiles),
        teams=tuple(sorted(map(renamed, board.teams))),
        arrived=renamed(board.arrived),
    )
    game.change(board=board, paths_left_behind=-ownerless)


def rescues(state: State) -> Iterator[tuple[Seat, tuple[Command, ...]]]:
    """For each mage who is stuck: a free Gauntlet or, if they have no tile, a path to join."""
    board = state.board
    survey = Survey.of(state)
    for mage in state.active:
        seat = mage.seat
        # Two mages who need the same last start each have a route, yet neither may lay there.
        stuck = survey.is_stranded(seat) or move.has_no_place(state, seat)
        if not stuck or board.has_arrived(seat):
            continue
        # Beyond the Gauntlet's usual reach, since the wall may stand around empty fields.
        walled_in = survey.passages_for(seat).flood(survey.sources(seat))
        fields = {
            *items.gauntlet_targets(state, mage),
            *items.corridors_in(board, walled_in | beside(walled_in)),
        }
        offers: list[Command] = [
            commands.FreeGauntlet(seat, field) for field in sorted(fields, key=BIT.__getitem__)
        ]
        if not board.fields_of(seat):
            paths = {tile.path for tile in board.tiles} - {CHAMBER, *board.team_of(seat)}
            offers += [commands.AttachMage(seat, path) for path in sorted(paths)]
        if offers:
            yield seat, tuple(offers)


def free_gauntlet(game: Draft, command: commands.FreeGauntlet) -> None:
    remove_tile(game, command.field)


def attach_mage(game: Draft, command: commands.AttachMage) -> None:
    board = game.state.board
    last = next(tile for tile in reversed(board.tiles) if tile.path == command.path)
    game.change_mage(command.seat, ring_field=last.field)
    game.emit(events.MageAttached(command.seat, command.path))
    adopt_joins(game, join(board, command.seat, command.path))
