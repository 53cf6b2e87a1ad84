"""Library visits, worked out from confirmations, reports and verdicts."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import (
    BigIntegerField,
    Case,
    Count,
    DateField,
    Exists,
    F,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    When,
)
from django.db.models.functions import Cast, Coalesce, TruncDate

from campaigns.meetings.models import DONE, Outcome, Verdict
from campaigns.missions.models import Assignment
from campaigns.people.models import Library
from campaigns.reports.days import local_day
from campaigns.reports.models import Confirmation, Report, TriedVisit

WEEK = timedelta(days=7)

_ENROLMENT = "assignment__enrolment"
_PERSON = f"{_ENROLMENT}__player"
_HAS_PLACE = Q(library__isnull=False) | Q(elsewhere=True)
_HAS_DAY_AND_PLACE = _HAS_PLACE & Q(visited_on__isnull=False)


@dataclass(frozen=True)
class Visits:
    """One person in one library on one day.

    Either answer at a desk is a visit, and so is a report that gives the day and the place. A try
    with no confirmation or such report is one too if its card was stamped or the host judged it
    done, which is all that a laptop ever learns. If nobody gave its day, the day of the host's
    entry stands for the week, unless "Came and tried" has counted that try already.
    """

    counted: Q
    """Which rows count, as a condition on their `assignment`."""
    zone: ZoneInfo

    def rows(
        self, since: date | None, until: date | None, library: Library | None
    ) -> QuerySet[Any]:
        """Returns each visit once, as `day`, `person` and `place` (a library's id, or None)."""
        bounds = {"day__gte": since, "day__lte": until, "place": library and library.pk}
        wanted: dict[str, Any] = {lookup: value for lookup, value in bounds.items() if value}
        if library:
            wanted["assignment__in"] = _assignments_at(library)
        first, *others = (
            rows.annotate(person=F(_PERSON)).filter(**wanted).values("day", "person", "place")
            for rows in (
                self._at_desks(),
                self._tried(),
                self._reported(),
                self._stamped(),
                self._judged_done(),
            )
        )
        visits: QuerySet[Any] = first.union(*others)
        return visits

    def _at_desks(self) -> QuerySet[Any]:
        confirmed = Confirmation.objects.filter(self.counted, source=Confirmation.Source.DESK)
        return confirmed.annotate(day=local_day("created_at", self.zone), place=F("library"))

    def _tried(self) -> QuerySet[Any]:
        tried = TriedVisit.objects.filter(self.counted)
        return tried.annotate(day=local_day("created_at", self.zone), place=F("library"))

    def _reported(self) -> QuerySet[Any]:
        reports = Report.objects.filter(self.counted, _HAS_DAY_AND_PLACE)
        return reports.annotate(day=F("visited_on"), place=F("library"))

    def _stamped(self) -> QuerySet[Any]:
        reports = Report.objects.filter(
            assignment=OuterRef("assignment"), attempt=OuterRef("attempt")
        )
        stamps = Confirmation.objects.filter(self.counted, source=Confirmation.Source.STAMP)
        known = stamps.alias(known_day=Coalesce("visited_on", _day_in(reports)))
        tried = TriedVisit.objects.filter(
            assignment=OuterRef("assignment"), attempt=OuterRef("attempt")
        )
        uncounted = known.filter(Q(known_day__isnull=False) | ~Exists(tried))
        return self._with_day_and_place(uncounted, reports, "created_at", F("library"))

    def _judged_done(self) -> QuerySet[Any]:
        """Finds the tries that were judged done and have no confirmation.

        An excused week is not a try, so what was said in it belongs to the next try.
        """
        unfinished = Verdict.objects.filter(
            assignment=OuterRef("assignment"), outcome=Outcome.NOT_DONE
        )
        count = unfinished.values("assignment").annotate(count=Count("pk")).values("count")
        this_try = Q(assignment=OuterRef("assignment"), attempt__gt=OuterRef("earlier_tries"))
        reports = Report.objects.filter(this_try).order_by("-attempt")
        unconfirmed = (
            Verdict.objects.filter(self.counted, outcome__in=DONE)
            .alias(earlier_tries=Coalesce(Subquery(count), 0))
            .filter(~Exists(Confirmation.objects.filter(this_try)))
            .alias(known_day=_day_in(reports))
            .filter(Q(known_day__isnull=False) | ~Exists(TriedVisit.objects.filter(this_try)))
        )
        usual = Coalesce(f"{_ENROLMENT}__library", f"{_ENROLMENT}__group__library")
        return self._with_day_and_place(unconfirmed, reports, "meeting__began_at", usual)

    def _with_day_and_place(
        self, tries: QuerySet[Any], reports: QuerySet[Report], entered_at: str, usual_place: Any
    ) -> QuerySet[Any]:
        """Gives each try a day and a place, and drops those that are counted already."""
        placed = reports.filter(_HAS_PLACE)
        place = Case(
            When(Exists(placed), then=Subquery(placed.values("library")[:1])),
            default=usual_place,
            output_field=BigIntegerField(),
        )
        filled: QuerySet[Any] = (
            tries.filter(~Exists(reports.filter(_HAS_DAY_AND_PLACE)))
            .alias(entered_on=TruncDate(entered_at, tzinfo=self.zone))
            .filter(Q(known_day__isnull=False) | ~self._seen_by_another_group())
            .annotate(day=Coalesce("known_day", "entered_on"), place=place)
        )
        return filled

    def _seen_by_another_group(self) -> Q:
        """Whether the person's other missions show a visit in the week up to `entered_on`.

        Of two undated tries only the later enrolment's gives way, or each would hide the other.
        """
        week = Q(
            day__gt=Cast(OuterRef("entered_on") - WEEK, DateField()),
            day__lte=OuterRef("entered_on"),
        )
        theirs = Q(**{_PERSON: OuterRef(_PERSON)}) & ~Q(**{_ENROLMENT: OuterRef(_ENROLMENT)})
        # As a plain filter, SQLite would start from every counted enrolment, once for each try.
        is_counted = Case(When(self.counted, then=True), default=False)
        at_desk = When(
            source=Confirmation.Source.DESK, then=TruncDate("created_at", tzinfo=self.zone)
        )
        seen = (
            Confirmation.objects.alias(day=Case(at_desk, default="visited_on")),
            TriedVisit.objects.alias(day=TruncDate("created_at", tzinfo=self.zone)),
            Report.objects.filter(_HAS_PLACE).alias(day=F("visited_on")),
            Verdict.objects.filter(
                outcome__in=DONE, **{f"{_ENROLMENT}__lt": OuterRef(_ENROLMENT)}
            ).alias(day=TruncDate("meeting__began_at", tzinfo=self.zone)),
        )
        found = (Exists(rows.filter(theirs, is_counted, week)) for rows in seen)
        return Q(*found, _connector=Q.OR)


def _assignments_at(library: Library) -> QuerySet[Any]:
    """Finds by index the assignments that can have a visit there, so that no others are read."""
    assignments = Assignment.objects.order_by().values("pk")
    ways = ("confirmations", "tried_visits", "reports", "enrolment", "enrolment__group")
    first, *others = (assignments.filter(**{f"{way}__library": library}) for way in ways)
    return first.union(*others)


def _day_in(reports: QuerySet[Report]) -> Subquery:
    return Subquery(reports.exclude(visited_on=None).values("visited_on")[:1])
