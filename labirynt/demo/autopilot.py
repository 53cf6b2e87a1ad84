"""Plays a campaign for the demo, through the same actions as people use."""

from collections.abc import Callable, Collection
from random import Random

from campaigns.games.labyrinth.access import state_of
from campaigns.missions.access import assignments_held_at
from campaigns.people.models import Desk, Staff
from campaigns.reports import actions as reports
from campaigns.reports.evidence import gather_evidence
from campaigns.reports.models import Report
from campaigns.tables.access import tables_with_state
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.models import Table
from campaigns.tables.visitors import as_host
from rules.labyrinth import commands
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import Phase, State, Verdict
from rules.protocol import HOST, Command

SUCCESS_RATE = 0.8
HARD_SUCCESS_RATE = 0.3
REPORT_RATE = 0.85
DESK_RATE = 0.65


class Autopilot:
    def __init__(
        self, table: Table, host: Staff, desk: Desk, dice: Random, hard: Collection[int] = ()
    ) -> None:
        """`hard` holds the ids of missions that players mostly leave undone."""
        self.table, self.host, self.desk, self.dice, self.hard = table, host, desk, dice, hard
        self.thriving: Collection[int] = ()
        """The ids of enrolments whose missions all go well, without help."""

    def play_until(self, is_there: Callable[[State], bool]) -> State:
        """Stops at the first state that `is_there`, or once the finale has been read."""
        while True:
            self.table = tables_with_state().get(pk=self.table.pk)
            state = state_of(self.table)
            if is_there(state) or not LABYRINTH.waiting_for(state):
                return state
            if state.turn.phase is Phase.BETWEEN and not state.story.due:
                self.live_the_week()
            apply_command(self.table, as_host(self.host), self._command(state))

    def _command(self, state: State) -> Command:
        actor = HOST if state.story.due else LABYRINTH.waiting_for(state)[0]
        command = LABYRINTH.bot_command(state, actor, self.dice)
        if not isinstance(command, commands.Judge):
            return command
        seats = dict(self.table.seats.values_list("enrolment", "number"))
        suggested = {
            seats[each.assignment.enrolment_id]: Verdict(each.suggestion)
            for each in gather_evidence(assignments_held_at(self.table))
        }
        return commands.Judge({seat: suggested[seat] for seat in command.verdicts})

    def live_the_week(self, *, skip: int = 0) -> None:
        """Most players do their mission. The first `skip` of them have yet to go."""
        dice = self.dice
        for evidence in gather_evidence(assignments_held_at(self.table).order_by("enrolment"))[
            skip:
        ]:
            if evidence.report or evidence.confirmation:
                continue
            assignment = evidence.assignment
            is_hard = assignment.mission_id in self.hard
            done = dice.random() < (HARD_SUCCESS_RATE if is_hard else SUCCESS_RATE)
            helped = dice.choices(Report.Help.values, (6, 3, 1))[0]
            if assignment.enrolment_id in self.thriving:
                reports.confirm(assignment, self.desk, with_help=False)
                continue
            if done and dice.random() < DESK_RATE:
                reports.confirm(assignment, self.desk, with_help=helped != Report.Help.NONE)
            if dice.random() < REPORT_RATE:
                feeling = dice.choices(Report.Feeling.values, (6, 3, 1) if done else (1, 4, 4))[0]
                reports.write_report(
                    assignment,
                    {
                        "done": done,
                        "help": helped,
                        "feeling": feeling,
                        "library": self.desk.library,
                    },
                )
