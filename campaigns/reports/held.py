"""The evidence for every mission held at a table. Each move's dashboard needs it."""

from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery

from campaigns.missions.models import Assignment
from campaigns.prepared import Prepared
from campaigns.reports.evidence import Evidence
from campaigns.reports.models import Report, Verdict
from campaigns.tables.models import Table


@Prepared
def _held(table_id: int) -> QuerySet[Any]:
    verdicts = Verdict.objects.filter(assignment=OuterRef("pk")).order_by().values("assignment")
    held = Assignment.objects.filter(table=table_id, status=Assignment.Status.HELD)
    counted = held.annotate(judged=Subquery(verdicts.annotate(count=Count("pk")).values("count")))
    return counted.select_related("confirmation__library")


@Prepared
def _reports(table_id: int) -> QuerySet[Report]:
    return Report.objects.filter(
        assignment__table=table_id, assignment__status=Assignment.Status.HELD
    )


def evidence_at(table: Table) -> list[Evidence]:
    """As `gather(held_at(table))`, in a tenth of the time."""
    reports = {(report.assignment_id, report.attempt): report for report in _reports(table.pk)}
    found = []
    for assignment in _held(table.pk):
        attempt = (assignment.judged or 0) + 1
        report = reports.get((assignment.pk, attempt))
        found.append(
            Evidence(assignment, attempt, report, getattr(assignment, "confirmation", None))
        )
    return found
