"""One line of figures for each group or library, in a fixed number of queries."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Count, F, Min, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from campaigns.console.overview import loose_ends, shares
from campaigns.console.overview.shares import Course
from campaigns.evaluation.scope import Scope, consenting, of_standing_missions
from campaigns.games.planner.finale import Finale, expected_finales
from campaigns.people.access import members_of
from campaigns.people.models import Group, Library, Organisation, Role
from campaigns.reports.days import local_day
from campaigns.reports.models import Confirmation


@dataclass(frozen=True)
class Line:
    pk: int
    name: str
    attendance: Course
    done: Course


@dataclass(frozen=True)
class GroupLine(Line):
    has_host: bool
    finale: Finale | None
    lacking_consent: int
    lacking_consent_to_play: int
    overdue: int
    overdue_since: datetime | None
    message_since: datetime | None
    """When the oldest overdue message was written. The rest of what waits is runs of misses."""


@dataclass(frozen=True)
class LibraryLine(Line):
    groups: int


def _courses(
    organisation: Organisation, group_ids: Sequence[int]
) -> tuple[dict[int, Course], dict[int, Course]]:
    scope = Scope(organisation, batch=tuple(group_ids))
    meeting = shares.met_lately(scope)
    return (
        shares.courses_of(shares.ATTENDANCE, scope, meeting),
        shares.courses_of(shares.DONE, scope, meeting),
    )


def group_lines(organisation: Organisation, groups: QuerySet[Group]) -> list[GroupLine]:
    """Returns a line for each group, in the order of their names."""
    names = dict(groups.order_by("sort_key", "pk").values_list("pk", "name"))
    ids = list(names)
    attendance, done = _courses(organisation, ids)
    hosts = members_of(organisation, Role.Kind.HOST)
    hosted = set(groups.filter(hosts__in=hosts).values_list("pk", flat=True))
    finales = expected_finales(groups, timezone.localdate())
    lacking = list(loose_ends.lacking_consent(ids).values_list("group", "pk", "to_playing"))
    lack_any = Counter(group for group, _member, _to_playing in lacking)
    lack_playing = Counter(group for group, _member, to_playing in lacking if not to_playing)
    waits = _waits(organisation, ids)
    lines = []
    for pk, name in names.items():
        overdue, since, message_since = waits.get(pk, (0, None, None))
        line = GroupLine(
            pk=pk,
            name=name,
            attendance=attendance.get(pk, Course()),
            done=done.get(pk, Course()),
            has_host=pk in hosted,
            finale=finales.get(pk),
            lacking_consent=lack_any[pk],
            lacking_consent_to_play=lack_playing[pk],
            overdue=overdue,
            overdue_since=since,
            message_since=message_since,
        )
        lines.append(line)
    return lines


def _waits(
    organisation: Organisation, group_ids: Collection[int]
) -> dict[int, tuple[int, datetime | None, datetime | None]]:
    by_group = loose_ends.overdue(organisation, group_ids).values("enrolment__group")
    counted = by_group.annotate(
        count=Count("pk"),
        oldest=Min("since"),
        oldest_message=Min("since", filter=Q(message__isnull=False)),
    )
    return {
        each["enrolment__group"]: (each["count"], each["oldest"], each["oldest_message"])
        for each in counted
    }


def library_lines(organisation: Organisation, libraries: QuerySet[Library]) -> list[LibraryLine]:
    """Returns a line for each library, which adds up the current groups that go there."""
    groups = organisation.groups.filter(archived_at=None, library__in=libraries)
    library_of = dict(groups.values_list("pk", "library"))
    attendance, done = _courses(organisation, list(library_of))
    groups_of: dict[int, list[int]] = defaultdict(list)
    for group_id, library_id in library_of.items():
        groups_of[library_id].append(group_id)

    def together(courses: dict[int, Course], library_id: int) -> Course:
        return shares.pooled([courses.get(each, Course()) for each in groups_of[library_id]])

    return [
        LibraryLine(pk, name, together(attendance, pk), together(done, pk), len(groups_of[pk]))
        for pk, name in libraries.order_by("sort_key", "pk").values_list("pk", "name")
    ]


def confirmed_visits(organisation: Organisation, library_ids: Collection[int]) -> QuerySet[Any]:
    """Returns the visits that a desk or a stamp confirmed in current groups' latest campaigns.

    Each is one `person` at one `library` on one `day`, however many missions they did.
    """
    confirmations = Confirmation.objects.filter(
        of_standing_missions(),
        shares.in_latest_campaign("assignment__table"),
        consenting("assignment__enrolment__player"),
        assignment__table__group__archived_at=None,
        library__in=library_ids,
    )
    visits = confirmations.annotate(
        day=Coalesce("visited_on", local_day("created_at", Scope(organisation).zone)),
        person=F("assignment__enrolment__player"),
    )
    return visits.values_list("library", "day", "person").distinct()


def count_visits(organisation: Organisation, library_ids: Collection[int]) -> Counter[int]:
    visits = confirmed_visits(organisation, library_ids)
    return Counter(library for library, _day, _person in visits)
