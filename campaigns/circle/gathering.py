"""A meeting as the circle sees it: which part is open, who is there, and what is on the wall."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cached_property

from django.utils import timezone

from campaigns.circle.models import Circle, Mood, Rehearsal, Share
from campaigns.circle.parts import CLOSING, OPENING, Round, rounds_of
from campaigns.meetings.models import Meeting
from campaigns.reports.evidence import Evidence
from campaigns.tables import history
from campaigns.tables.models import Table


class Gap(Enum):
    """A point in the game's turn at which parts can open."""

    BEFORE_VERDICTS = auto()
    BEFORE_DEAL = auto()
    BEFORE_CLOSING = auto()
    AFTER_THE_END = auto()


ROUNDS_IN = {
    Gap.BEFORE_VERDICTS: OPENING,
    # The verdicts are passed over when nobody has a mission, and then there is nothing to share.
    Gap.BEFORE_DEAL: (Round.CHECK_IN,),
    Gap.BEFORE_CLOSING: CLOSING,
    Gap.AFTER_THE_END: (Round.CHECK_OUT,),
}


def shares_on(evidence: Mapping[int, Evidence]) -> dict[int, Share]:
    """Returns what each seat has chosen to show of its mission's current try."""
    seats = {(each.assignment.pk, each.attempt): seat for seat, each in evidence.items()}
    rows = Share.objects.filter(assignment__in=[pk for pk, _attempt in seats])
    return {
        seats[row.assignment_id, row.attempt]: row
        for row in rows
        if (row.assignment_id, row.attempt) in seats and not row.is_empty
    }


@dataclass
class Gathering:
    """The game fills it in. The open part follows from the rows, so undo needs no help."""

    table: Table
    meeting: Meeting
    gap: Gap
    present: Mapping[int, int]
    """The enrolment of each seat that is at the table."""
    evidence: Mapping[int, Evidence]
    """The mission that each of those seats holds."""

    @cached_property
    def circle(self) -> Circle:
        """Unsaved until something has happened in it."""
        return Circle.objects.filter(meeting=self.meeting).first() or Circle(meeting=self.meeting)

    @property
    def day(self) -> date:
        return timezone.localdate(self.meeting.began_at)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return rounds_of(self.table.group, ROUNDS_IN[self.gap])

    @property
    def waiting(self) -> list[Round]:
        return [each for each in self.rounds if each not in self.circle.passed]

    @cached_property
    def awaits_closing(self) -> bool:
        """Whether the closing parts wait for the host to go on from new missions or the finale."""
        step_id = self.circle.closing_began_at_id
        if self.gap is Gap.AFTER_THE_END:
            return step_id != self.table.current_id
        if self.gap is not Gap.BEFORE_CLOSING:
            return False
        return not (step_id and history.standing_steps(self.table).filter(pk=step_id).exists())

    @property
    def open(self) -> Round | None:
        return None if self.awaits_closing else next(iter(self.waiting), None)

    @property
    def previous(self) -> Round | None:
        """The part to which the host can go back."""
        before = self.rounds[: self.rounds.index(self.open)] if self.open else self.rounds
        return before[-1] if before and not self.awaits_closing else None

    @cached_property
    def moods(self) -> dict[int, Mood.Picture]:
        """Each seat's answer in the open part."""
        rows = Mood.objects.filter(
            enrolment__in=self.present.values(),
            day=self.day,
            turn=self.meeting.number,
            part=self.open or "",
        )
        given = dict(rows.values_list("enrolment", "picture"))
        return {seat: Mood.Picture(given[pk]) for seat, pk in self.present.items() if pk in given}

    @cached_property
    def shares(self) -> dict[int, Share]:
        return shares_on(self.evidence)

    @cached_property
    def rehearsals(self) -> dict[int, Rehearsal]:
        rows = Rehearsal.objects.filter(circle__meeting=self.meeting)
        offers = {row.assignment_id: row for row in rows}
        held = {seat: each.assignment.pk for seat, each in self.evidence.items()}
        return {seat: offers[pk] for seat, pk in held.items() if pk in offers}

    @property
    def seat_on_show(self) -> int | None:
        """Whose share or rehearsal is on the wall. It lasts while they agree, and are there."""
        circle = self.circle
        if circle.shown_in != self.open:
            return None
        willing = self.shares if self.open is Round.SHARING else self.rehearsals
        shown = (seat for seat in willing if self.evidence[seat].assignment.pk == circle.on_show_id)
        return next(shown, None)
