"""What is known of a mission before it is judged."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.missions.models import Assignment
from campaigns.reports.models import Confirmation, Outcome, Report, Verdict


@dataclass(frozen=True)
class Evidence:
    assignment: Assignment
    attempt: int
    """The attempt that the next verdict will judge."""
    report: Report | None
    confirmation: Confirmation | None

    @property
    def suggestion(self) -> Outcome:
        """A confirmation outweighs a report. Help counts if either of them mentions it."""
        report, confirmation = self.report, self.confirmation
        if not (confirmation or (report and report.done)):
            return Outcome.NOT_DONE
        said_helped = report and report.done and report.help in (Report.Help.SOME, Report.Help.MUCH)
        seen_helped = confirmation and confirmation.with_help
        return Outcome.DONE_WITH_HELP if said_helped or seen_helped else Outcome.DONE


def gather(assignments: QuerySet[Assignment]) -> list[Evidence]:
    loaded = assignments.select_related("confirmation__library")
    return [_evidence(row) for row in loaded.prefetch_related("reports", "verdicts")]


def evidence_for(assignment: Assignment) -> Evidence:
    return gather(Assignment.objects.filter(pk=assignment.pk))[0]


def _evidence(assignment: Assignment) -> Evidence:
    verdicts: list[Verdict] = list(assignment.verdicts.all())
    attempt = len(verdicts) + 1
    report = next((each for each in assignment.reports.all() if each.attempt == attempt), None)
    return Evidence(assignment, attempt, report, getattr(assignment, "confirmation", None))
