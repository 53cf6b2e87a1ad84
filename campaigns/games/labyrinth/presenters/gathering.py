"""Where the circle's parts fall in a turn, and the day's plan with them in it."""

from collections.abc import Callable, Mapping

from django.utils import timezone
from msgspec import Struct

from campaigns.circle.gathering import ROUNDS_IN, Gap, Gathering
from campaigns.circle.parts import CLOSING, OPENING, Round, rounds_of
from campaigns.games.labyrinth.presenters.status import IN_MEETING, PLAN
from campaigns.reports.evidence import Evidence
from campaigns.tables.models import Seat, Table
from rules.labyrinth.state import Phase
from rules.labyrinth.view import View

GAPS = {
    Phase.REPORTS: Gap.BEFORE_VERDICTS,
    Phase.DEAL: Gap.BEFORE_DEAL,
    Phase.MISSIONS: Gap.BEFORE_CLOSING,
    Phase.FINISHED: Gap.AFTER_THE_END,
}


class PlanStep(Struct, frozen=True):
    label: str
    is_past: bool
    is_current: bool


def gathering_at(
    table: Table,
    view: View,
    seats: Mapping[int, Seat],
    read_evidence: Callable[[], Mapping[int, Evidence]],
) -> Gathering | None:
    """Returns None, and makes no query, unless a part that is on can open in this phase."""
    gap = GAPS.get(view.phase)
    if table.practice or not (gap and rounds_of(table.group, ROUNDS_IN[gap])):
        return None
    meetings = table.meetings.filter(number=view.turn)
    if gap is Gap.AFTER_THE_END:
        meetings = meetings.filter(began_at__date=timezone.localdate())
    meeting = meetings.first()
    if meeting is None:
        return None
    at_table = (seats[mage.seat] for mage in view.mages if mage.active and mage.at_table)
    present = {seat.number: seat.enrolment_id for seat in at_table if seat.enrolment_id}
    evidence = {seat: each for seat, each in read_evidence().items() if seat in present}
    return Gathering(table, meeting, gap, present, evidence)


def day_plan(table: Table, view: View, open_part: Round | None) -> tuple[PlanStep, ...]:
    """Returns the meeting's steps, with the parts that are on. It is empty between meetings."""
    if view.phase not in IN_MEETING:
        return ()
    has_reports = view.turn > 0 or view.phase is Phase.REPORTS
    rounds = () if table.practice else rounds_of(table.group)
    parts = {
        each: (each.label, each is open_part)
        for each in rounds
        if has_reports or each is not Round.SHARING
    }
    attendance, *game = (
        (str(label), open_part is None and view.phase in phases)
        for label, phases in PLAN
        if has_reports or phases != (Phase.REPORTS,)
    )
    steps = [
        attendance,
        *(parts[each] for each in OPENING if each in parts),
        *game,
        *(parts[each] for each in CLOSING if each in parts),
    ]
    current = [is_current for _label, is_current in steps].index(True)
    return tuple(
        PlanStep(str(label), index < current, is_current)
        for index, (label, is_current) in enumerate(steps)
    )
