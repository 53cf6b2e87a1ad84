"""Brings a campaign's rows into line with its state, after every step, undo and redo."""

from typing import Any

from django.db.models import Q

from campaigns.missions.actions import Hand, assignments_at, follow_hands
from campaigns.people.actions import set_membership
from campaigns.people.consent import is_barred
from campaigns.people.revocation import recheck_sockets
from campaigns.play.access import unasked_riddles
from campaigns.play.models import Signal, Suggestion
from campaigns.reports import minutes
from campaigns.tables import history
from campaigns.tables.access import seats_at
from campaigns.tables.actions import set_apart
from campaigns.tables.games import state_at
from campaigns.tables.models import Seat, Step, Table
from rules.labyrinth import commands
from rules.labyrinth.state import Mage, Phase, Presence, Standing, State

MEETING_OVER = (Phase.BETWEEN, Phase.FINISHED)


def follow(table: Table, state: State) -> None:
    step = table.current
    assert step
    # An undo or a redo makes an older step current, and has not come from that step's parent.
    is_new = history.latest_step(table) == step
    if not (is_new and step.parent and _recorded(state_at(table, step.parent)) == _recorded(state)):
        rewrite(table, state)
    if is_new:
        _mark_riddle_asked(table, step)


def _recorded(state: State) -> object:
    """All that `rewrite` reads of a state. A move on the board changes none of it."""
    mages = [
        (mage.standing, mage.presence, mage.late, mage.judgement, _hand(mage))
        for mage in state.mages
    ]
    return state.turn.number, state.turn.phase in MEETING_OVER, state.ending, mages


def rewrite(table: Table, state: State) -> None:
    seats = seats_at(table.pk)
    _follow_seats(table, state, seats)
    mages = {
        seat.enrolment_id: state.mage(seat.number)
        for seat in seats
        if seat.in_game and seat.enrolment_id
    }
    hands = {enrolment: _hand(mage) for enrolment, mage in mages.items()}
    follow_hands(table, hands, state.turn.number, game_over=state.ending is not None)
    minutes.follow(table, state.turn.number, _minutes(table, state, mages))
    _clear_signals(table, state)


def _follow_seats(table: Table, state: State, seats: list[Seat]) -> None:
    for seat in seats:
        in_game = state.has_seat(seat.number)
        if seat.in_game != in_game:
            seat.in_game = in_game
            seat.save(update_fields=["in_game"])
            # The seat may go to another newcomer next.
            seat.signals.all().delete()
            Suggestion.objects.filter(seat=seat).delete()
            if seat.enrolment:
                recheck_sockets(seat.enrolment.player)
        # After the end, who stays in the group is for the host to say.
        if in_game and seat.enrolment and not state.ending:
            plays = state.mage(seat.number).standing is not Standing.WITHDRAWN
            # The last mage cannot leave the board, but their player can leave the group.
            if not (plays and seat.enrolment.left_at and is_barred(seat.enrolment.player_id)):
                set_membership(seat.enrolment, member=plays)
    _keep_apart(
        table, [seat for seat in seats if seat.in_game and state.mage(seat.number).is_active]
    )


def _keep_apart(table: Table, seats: list[Seat]) -> None:
    """A returning mage may find their colour or mark taken. Whoever has stayed keeps theirs."""
    if len({seat.colour for seat in seats}) == len({seat.mark for seat in seats}) == len(seats):
        return
    step = history.latest_step(table)
    subject = step if step.kind == Step.Kind.COMMAND else step.parent
    returning = subject.seat if subject else None
    set_apart(sorted(seats, key=lambda seat: seat.number == returning))


def _hand(mage: Mage) -> Hand:
    held = (mage.mission.serial, mage.mission.id) if mage.mission else None
    return Hand(mage.missions_taken, held)


def _minutes(table: Table, state: State, mages: dict[int, Mage]) -> minutes.Minutes | None:
    """None until attendance is taken: only then does a turn count as a meeting."""
    if not any(mage.has_attended for mage in state.mages):
        return None
    attendance = {
        enrolment: {
            "present": mage.has_attended,
            "late": mage.late,
            "left_early": mage.presence is Presence.LEFT_EARLY,
        }
        for enrolment, mage in mages.items()
        if mage.is_active or mage.has_attended
    }
    closed = state.turn.phase in MEETING_OVER
    return minutes.Minutes(closed, attendance, _verdicts(table, mages))


def _verdicts(table: Table, mages: dict[int, Mage]) -> dict[int, dict[str, Any]]:
    rows = assignments_at(table.pk)
    assignments = {(row.enrolment_id, row.serial, row.mission.key): row.pk for row in rows}
    verdicts = {}
    for enrolment, mage in mages.items():
        earned = mage.judgement
        if earned and earned.mission and earned.verdict:
            assignment = assignments[enrolment, earned.mission.serial, earned.mission.id]
            verdicts[assignment] = {"outcome": earned.verdict.value, "tiles": earned.tiles}
    return verdicts


def _clear_signals(table: Table, state: State) -> None:
    signals = Signal.objects.filter(seat__table=table)
    away = [mage.seat for mage in state.mages if mage.has_attended and not mage.is_present]
    gone = [mage.seat for mage in state.mages if not mage.is_active]
    if state.turn.phase in MEETING_OVER:
        signals.delete()
    elif away or gone:
        granted = Q(kind=Signal.Kind.BREAK, seat__number__in=away)
        signals.filter(granted | Q(seat__number__in=gone)).delete()


def _mark_riddle_asked(table: Table, step: Step) -> None:
    is_answer = step.command and step.command["type"] == commands.JudgeAnswer.type_name()
    if is_answer and (riddle := unasked_riddles(table.group).first()):
        riddle.asked_in = step
        riddle.save(update_fields=["asked_in"])
