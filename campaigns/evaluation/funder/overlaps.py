"""The submitted reports that count some of the same rows as a draft."""

from campaigns.evaluation.figures.sources import ATTENDANCE
from campaigns.evaluation.funder.disclosure import SMALLEST_SHOWN, Disclosure, Facts, from_meetings
from campaigns.evaluation.models import FunderReport
from campaigns.evaluation.scope import Scope


def overlapping(scope: Scope) -> list[FunderReport]:
    earlier = scope.organisation.funder_reports.exclude(since__gt=scope.until)
    if scope.since:
        earlier = earlier.filter(until__gte=scope.since)
    if scope.library:
        others = scope.organisation.libraries.exclude(pk=scope.library.pk)
        earlier = earlier.exclude(library__in=others)
    groups = set(scope.groups().values_list("pk", flat=True))
    return [
        report
        for report in earlier.select_related("library")
        if report.group_ids is None or groups.intersection(report.group_ids)
    ]


def is_too_close(scope: Scope, facts: Facts, told: Disclosure, report: FunderReport) -> bool:
    """Whether all that differs between a draft and a report may be about under five people.

    `facts` are the draft's true numbers, and `told` what it would say.
    """
    theirs = report.content.told
    # Those who have withdrawn or were erased have no rows now, and show only in this number.
    if all(abs(facts.people - each) >= SMALLEST_SHOWN for each in theirs["people"].possible):
        return False
    if apart := _people_counted_differently(scope, _scope_of(report)):
        return len(apart) < SMALLEST_SHOWN
    # The same meetings, so a figure has moved only through a correction or a change of consent.
    return any(told[key] != theirs[key] for key in from_meetings(facts))


def _scope_of(report: FunderReport) -> Scope:
    batch = None if report.group_ids is None else tuple(report.group_ids)
    return Scope(
        report.organisation, report.since, report.until, library=report.library, batch=batch
    )


def _people_counted_differently(one: Scope, other: Scope) -> set[int]:
    """Who has a place on a meeting's list in just one of the two. It stops once there are five."""
    people: set[int] = set()
    for counted, rest in ((one, other), (other, one)):
        places = ATTENDANCE.rows(counted).exclude(pk__in=ATTENDANCE.rows(rest).values("pk"))
        whose = places.order_by().values_list("enrolment__player", flat=True).distinct()
        people.update(whose[:SMALLEST_SHOWN])
    return people
