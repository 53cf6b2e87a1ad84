"""People come and go (rules 24 and 25), and get walled in (rule 4)."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.labyrinth import commands, events, items, move, pool, turn
from rules.labyrinth.board import CHAMBER, Path
from rules.labyrinth.decisions import PlaceTile
from rules.labyrinth.draft import Draft
from rules.labyrinth.grid import BIT, Field, beside
from rules.labyrinth.markers import remove_tile
from rules.labyrinth.routes import Survey, Walker
from rules.labyrinth.state import (
    AFTER_ATTENDANCE,
    CHAIRS,
    PLAYING,
    Mage,
    Phase,
    Place,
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
        # Brought back to a board that has changed: the verdict stands, but the stack is gone.
        tiles = turn.tiles_earned(game.state, mage, None, None)
    else:
        # A mission that nobody has judged waits for the next meeting.
        mission = turn.owed(game.state, mage) if verdict else None
        tiles = turn.record_verdict(game, seat, mission, verdict)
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
    sit_down(game, add_seat(game))


def add_seat(game: Draft) -> Seat:
    """Adds a paused mage and returns their seat. The caller then calls `sit_down`."""
    seat = len(game.state.mages) + 1
    newcomer = Mage(seat, chair=0, start=None, standing=Standing.PAUSED)
    game.change(mages=(*game.state.mages, newcomer))
    return seat


def resume_mage(game: Draft, command: commands.ResumeMage) -> None:
    sit_down(game, command.seat)


def sit_down(game: Draft, seat: Seat, *, chair: int = 0, is_in_the_room: bool = True) -> None:
    """Makes a mage active, with their old mission, in their old place or else a newcomer's."""
    state, mage = game.state, game.mage(seat)
    free = set(range(1, CHAIRS + 1)) - {other.chair for other in state.active}
    wanted = mage.chair if mage.place else chair
    chair = wanted if wanted in free else min(free)
    game.change_mage(
        seat,
        standing=Standing.ACTIVE,
        chair=chair,
        start=_start_with_route(state, seat, chair),
        mission=mage.mission_set_aside,
        mission_set_aside=None,
        place=None,
    )
    game.emit(events.MageJoined(seat))
    if mage.place:
        _return_to_place(game, seat, mage.place)
    elif is_in_the_room and state.turn.phase in AFTER_ATTENDANCE:
        game.change_mage(seat, presence=Presence.PRESENT)
        _pay_on_arrival(game, seat, None)


def _return_to_place(game: Draft, seat: Seat, place: Place) -> None:
    """Gives back the path, stack and cards that a mage left, so a host's slip costs nothing."""
    _rename_path(game, place.path, seat)
    state, mage = game.state, game.mage(seat)
    taken = {other.start for other in state.active if other.seat != seat}
    is_free = place.start and place.start not in taken
    if is_free and (state.board.fields_of(seat) or place.start not in state.board.tile_at):
        game.change_mage(seat, start=place.start)
    game.change_mage(
        seat,
        ring_field=place.ring_field if place.ring_field in state.board.tile_at else None,
        stack=place.stack,
        special_cards=place.special_cards if state.turn.phase in PLAYING else 0,
    )
    if not mage.has_attended or place.was_dealt or state.turn.phase is Phase.REPORTS:
        return
    earned = mage.judgement
    tiles = earned.tiles if earned else turn.record_verdict(game, seat, None, None)
    if state.turn.phase is not Phase.DEAL:
        pool.deal_to(game, seat, tiles)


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
    stand_up(game, command.seat, Standing.PAUSED)


def withdraw_mage(game: Draft, command: commands.WithdrawMage) -> None:
    stand_up(game, command.seat, Standing.WITHDRAWN)


def stand_up(game: Draft, seat: Seat, standing: Standing) -> None:
    """The mage no longer counts. They keep their items, and their tiles become nobody's."""
    if game.mage(seat).is_active:
        _leave_place(game, seat)
    game.change_mage(seat, standing=standing)
    game.emit(events.StandingChanged(seat, standing))


def _leave_place(game: Draft, seat: Seat) -> None:
    state, mage = game.state, game.mage(seat)
    ownerless = -(state.paths_left_behind + 1)
    _rename_path(game, seat, ownerless)
    in_hand = [each for each in state.pending if isinstance(each, PlaceTile) and each.seat == seat]
    game.change(
        paths_left_behind=-ownerless,
        pending=tuple(each for each in state.pending if each not in in_hand),
    )
    place = Place(
        ownerless,
        mage.start,
        mage.ring_field,
        (*(each.tile for each in in_hand), *mage.stack),
        mage.special_cards,
        was_dealt=state.turn.phase not in (Phase.ATTENDANCE, Phase.REPORTS, Phase.DEAL),
    )
    game.change_mage(
        seat,
        place=place,
        start=None,
        ring_field=None,
        stack=(),
        mission=None,
        mission_set_aside=mage.mission,
        special_cards=0,
        special_offers=(),
        turned_cards=(),
    )


def _rename_path(game: Draft, old: Path, new: Path) -> None:
    board = game.state.board

    def renamed(paths: tuple[Path, ...]) -> tuple[Path, ...]:
        return tuple(sorted(new if path == old else path for path in paths))

    tiles = [replace(tile, path=new) if tile.path == old else tile for tile in board.tiles]
    board = replace(
        board,
        tiles=tuple(tiles),
        teams=tuple(sorted(map(renamed, board.teams))),
        arrived=renamed(board.arrived),
    )
    game.change(board=board)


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
