"""What was delivered: exact for any size of group, in all and by group, month and library."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime

from django.db.models import Count, QuerySet
from django.utils import timezone

from campaigns.evaluation.figures import definitions as counts
from campaigns.evaluation.funder.content import Totals
from campaigns.evaluation.models import Grant
from campaigns.evaluation.scope import Scope, consenting
from campaigns.meetings.lengths import meeting_minutes
from campaigns.meetings.models import Attendance


def scope_of(grant: Grant, since: date | None = None, until: date | None = None) -> Scope:
    """Returns the grant's groups, over its whole period unless other days are given."""
    groups = tuple(grant.groups.values_list("pk", flat=True))
    return Scope(grant.organisation, since or grant.since, until or grant.until, batch=groups)


def uncounted_attendances(scope: Scope) -> QuerySet[Attendance]:
    """Returns the times that someone came who has no consent to evaluation."""
    without_consent = scope.everyone().filter(~consenting())
    return scope.register().filter(present=True, enrolment__in=without_consent)


@dataclass
class Delivered:
    people: set[int] = field(default_factory=set)
    meetings: int = 0
    untimed_meetings: int = 0
    meeting_minutes: int = 0
    support_minutes: int = 0
    present: int = 0
    expected: int = 0
    done: int = 0


class Delivery:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.total = Delivered()
        self.by_group: dict[int, Delivered] = defaultdict(Delivered)
        self.by_month: dict[date, Delivered] = defaultdict(Delivered)
        self.visitors: dict[int | None, list[int]] = defaultdict(list)
        """For each library, a person for each visit. None is any library that is not listed."""
        self._add_meetings()
        self._add_attendance()
        done = counts.DONE.rows(scope).values_list("assignment__enrolment__group")
        for group, number in done.annotate(Count("pk")):
            self.by_group[group].done = number
            self.total.done += number
        for visit in counts.VISITS.rows(scope):
            self.visitors[visit["place"]].append(visit["person"])

    @property
    def visits(self) -> int:
        return sum(map(len, self.visitors.values()))

    @property
    def totals(self) -> Totals:
        total = self.total
        return Totals(len(total.people), total.meetings, total.present, total.support_minutes)

    def uncounted_people(self) -> int:
        return uncounted_attendances(self.scope).values("enrolment__player").distinct().count()

    def _sums(self, group: int, began_at: datetime) -> tuple[Delivered, ...]:
        month = timezone.localdate(began_at, self.scope.zone).replace(day=1)
        return self.total, self.by_group[group], self.by_month[month]

    def _add_meetings(self) -> None:
        meetings = self.scope.meetings().annotate(length=meeting_minutes())
        for group, began_at, minutes in meetings.values_list("table__group", "began_at", "length"):
            for sums in self._sums(group, began_at):
                sums.meetings += 1
                sums.untimed_meetings += minutes is None
                sums.meeting_minutes += minutes or 0

    def _add_attendance(self) -> None:
        places = counts.EXPECTED.rows(self.scope).values_list(
            "enrolment__group", "meeting__began_at", "enrolment__player", "present", "minutes"
        )
        for group, began_at, player, present, minutes in places:
            for sums in self._sums(group, began_at):
                sums.expected += 1
                if present:
                    sums.present += 1
                    sums.support_minutes += minutes
                    sums.people.add(player)
