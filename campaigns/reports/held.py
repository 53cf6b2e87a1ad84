"""The evidence for every mission held at a table."""

from campaigns.meetings.models import Verdict
from campaigns.missions.models import Assignment
from campaigns.reports.evidence import Evidence, sort_out
from campaigns.reports.models import Confirmation, Report, TriedVisit
from campaigns.tables.models import Table


def evidence_at(table: Table) -> list[Evidence]:
    """Returns what `gather_evidence` would for the held missions, without its prefetching."""
    held = Assignment.objects.filter(table=table.pk, status=Assignment.Status.HELD)
    assignments = list(held)
    ids = [assignment.pk for assignment in assignments]
    judged = list(Verdict.objects.filter(assignment__in=ids).values_list("assignment", flat=True))
    reports = list(Report.objects.filter(assignment__in=ids))
    confirmations = list(Confirmation.objects.filter(assignment__in=ids))
    tried_visits = list(TriedVisit.objects.filter(assignment__in=ids))
    return [
        sort_out(
            assignment,
            judged.count(assignment.pk),
            [each for each in reports if each.assignment_id == assignment.pk],
            [each for each in confirmations if each.assignment_id == assignment.pk],
            [each for each in tried_visits if each.assignment_id == assignment.pk],
        )
        for assignment in assignments
    ]
