"""What is known of a mission before it is judged."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.meetings.models import Outcome
from campaigns.missions.models import Assignment
from campaigns.reports.models import Confirmation, Report, TriedVisit

STAMP_DAYS = 28


@dataclass(frozen=True)
class Evidence:
    """The report and the confirmation on a mission's current try."""

    assignment: Assignment
    attempt: int
    """The attempt that the next verdict will judge."""
    report: Report | None
    confirmation: Confirmation | None
    has_late_report: bool = False
    """The report on the attempt before came after its verdict."""
    tried: TriedVisit | None = None
    """The latest "Came and tried" on this try, unless the mission has been confirmed."""

    @property
    def suggestion(self) -> Outcome:
        """The verdict that fits: done if either says so, with help if either mentions help."""
        report, confirmation = self.report, self.confirmation
        if not (confirmation or (report and report.done)):
            return Outcome.NOT_DONE
        said_helped = report and report.done and report.help in (Report.Help.SOME, Report.Help.MUCH)
        seen_helped = confirmation and confirmation.with_help
        return Outcome.DONE_WITH_HELP if said_helped or seen_helped else Outcome.DONE

    @property
    def seems_done(self) -> bool:
        """Whether the player or the library says that the mission is done."""
        return self.suggestion != Outcome.NOT_DONE

    @property
    def is_clear(self) -> bool:
        """Whether someone says if the mission is done, and nobody says otherwise.

        After "Came and tried" the host asks, unless the player too says that it is not done.
        """
        said_done = self.report.done if self.report else None
        if self.tried:
            return said_done is False
        return said_done is not False if self.confirmation else said_done is not None

    @property
    def stamp_days(self) -> list[date]:
        """The days that a stamp may be dated with, latest first."""
        today = timezone.localdate()
        held_for = (today - timezone.localdate(self.assignment.given_at)).days
        days = {today - timedelta(days=back) for back in range(min(held_for, STAMP_DAYS) + 1)}
        if self.confirmation and self.confirmation.visited_on:
            days.add(self.confirmation.visited_on)
        return sorted(days, reverse=True)


def gather_evidence(assignments: QuerySet[Assignment]) -> list[Evidence]:
    loaded = assignments.prefetch_related(
        "reports", "verdicts", "confirmations__library", "tried_visits"
    )
    return [
        sort_out(
            row,
            len(row.verdicts.all()),
            row.reports.all(),
            row.confirmations.all(),
            row.tried_visits.all(),
        )
        for row in loaded
    ]


def evidence_for(assignment: Assignment) -> Evidence:
    return gather_evidence(Assignment.objects.filter(pk=assignment.pk))[0]


def sort_out(
    assignment: Assignment,
    verdicts: int,
    reports: Iterable[Report],
    confirmations: Iterable[Confirmation],
    tried_visits: Iterable[TriedVisit],
) -> Evidence:
    """Picks what speaks of the coming attempt from all that was said of one mission.

    Each try starts unconfirmed. A closed mission has no coming try: its last confirmation stands.
    """
    attempt = verdicts + 1
    by_attempt = {report.attempt: report for report in reports}
    is_closed = assignment.status == Assignment.Status.CLOSED
    # Undoing a verdict leaves a confirmation that came after it one attempt ahead.
    standing = [each for each in confirmations if is_closed or each.attempt >= attempt]
    confirmation = max(standing, key=lambda each: each.attempt, default=None)
    has_late_report = verdicts in by_attempt and by_attempt[verdicts].is_late
    visits = [each for each in tried_visits if is_closed or each.attempt >= attempt]
    tried = None if confirmation else max(visits, key=lambda each: each.pk, default=None)
    return Evidence(
        assignment, attempt, by_attempt.get(attempt), confirmation, has_late_report, tried
    )
