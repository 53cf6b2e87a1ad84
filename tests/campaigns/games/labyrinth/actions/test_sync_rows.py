"""The rows that the evaluation reads follow the state, through undo and redo too."""

from itertools import islice

import pytest

from campaigns.meetings.models import Attendance, Verdict
from campaigns.reports.models import Report
from campaigns.tables import history
from campaigns.tables.games import state_at
from rules.labyrinth import commands
from rules.labyrinth.state import Phase, Presence, Standing
from tests.campaigns.games.labyrinth.walks import Walk
from tests.campaigns.tables.driving import open_prompt, redo, undo

CLOSED = (Phase.BETWEEN, Phase.FINISHED)


class Ledger:
    """Works out every row from the standing steps alone."""

    def __init__(self):
        self.states, self.codes, self.reports = {}, {}, set()

    def check(self, table, state):
        line = []
        for step in history.standing_play(table).reverse():
            if step.pk not in self.states:
                self.states[step.pk] = [state_at(table, step.parent), state_at(table, step)]
            line += self.states[step.pk]
        line.append(state)
        seats = list(table.seats.filter(in_game=True).select_related("enrolment"))
        self.check_seats(state, seats)
        numbers = {seat.enrolment_id: seat.number for seat in seats}
        self.check_meetings(table, line, numbers)
        self.check_assignments(table, state, line, numbers)
        reports = set(Report.objects.values_list("pk", flat=True))
        assert reports >= self.reports
        self.reports = reports

    def check_seats(self, state, seats):
        assert [(seat.number, seat.enrolment.left_at is not None) for seat in seats] == [
            (mage.seat, mage.standing is Standing.WITHDRAWN) for mage in state.mages
        ]
        active = [seat for seat in seats if state.mage(seat.number).is_active]
        assert len({seat.colour for seat in active}) == len(active)
        assert len({seat.mark for seat in active}) == len(active)

    def check_meetings(self, table, line, numbers):
        held = [each for each in line if any(mage.has_attended for mage in each.mages)]
        latest = {each.turn.number: each for each in held}
        in_the_room = {each.turn.number: each for each in held if each.turn.phase not in CLOSED}
        assert {row.number: bool(row.closed_at) for row in table.meetings.all()} == {
            turn: each.turn.phase in CLOSED for turn, each in latest.items()
        }
        rows = Attendance.objects.values_list(
            "meeting__number", "enrolment", "present", "late", "left_early"
        )
        register = {(turn, numbers[who]): tuple(rest) for turn, who, *rest in rows}
        assert {key: row for key, row in register.items() if row[0]} == {
            (turn, mage.seat): (True, mage.late, mage.presence is Presence.LEFT_EARLY)
            for turn, each in in_the_room.items()
            for mage in each.mages
            if mage.has_attended
        }
        at_the_start = {each.turn.number: each for each in reversed(held)}
        assert set(register) >= {
            (turn, mage.seat) for turn, each in at_the_start.items() for mage in each.active
        }
        rows = Verdict.objects.values_list(
            "meeting__number", "assignment__enrolment", "assignment__serial", "outcome", "tiles"
        )
        assert {(turn, numbers[who], *rest) for turn, who, *rest in rows} == {
            (turn, mage.seat, earned.mission.serial, earned.verdict, earned.tiles)
            for turn, each in latest.items()
            for mage in each.mages
            if (earned := mage.judgement) and earned.verdict
        }

    def check_assignments(self, table, state, line, numbers):
        expected = {}
        for each in line:
            for mage in each.mages:
                if mage.mission:
                    key = (mage.seat, mage.mission.serial, mage.mission.id)
                    is_held = state.mage(mage.seat).mission == mage.mission
                    holding = "not_due" if state.ending else "held"
                    expected[key] = holding if is_held else "closed"
        found, codes = {}, {}
        for who, serial, mission, status, code in table.assignments.values_list(
            "enrolment", "serial", "mission__key", "status", "code"
        ):
            codes[who, serial, mission] = code
            if status != "void":
                found[numbers[who], serial, mission] = status
        assert found == expected
        assert codes.items() >= self.codes.items()
        self.codes = codes


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 12))]
)
def test_the_rows_equal_the_state_after_every_step_undo_and_redo(world, seed):
    ledger = Ledger()
    for table, state in islice(Walk(world, seed, unruly_steps=4000, hurry=0.5), 160 * min(seed, 3)):
        ledger.check(table, state)
    assert Verdict.objects.exists()
    world.act(commands.FinishToday())
    ledger.check(world.table, world.state)
    for take in (undo, redo):
        take(world)
        ledger.check(world.table, world.state)
    for _ in range(5):
        if history.step_to_undo(world.table).command["type"] != "close_turn":
            undo(world)
            ledger.check(world.table, world.state)


def test_a_riddle_is_used_up_by_its_answer_and_by_nothing_else(world):
    world.play_until(lambda state: open_prompt(state, "riddle"))
    first = world.group.riddles.create(question="First?")
    answer = world.act(commands.JudgeAnswer(right=True))
    undo(world)
    assert "First?" in world.as_host().get(f"/groups/{world.group.pk}/").text
    redo(world)
    first.refresh_from_db()
    assert first.asked_in == answer

    first.delete()
    world.act(commands.TakeBreak(3))
    later = world.group.riddles.create(question="Later?")
    undo(world)
    later.refresh_from_db()
    assert later.asked_in is None
