"""A player's seals. None is stored: each is worked out from what was said of one mission."""

from dataclasses import dataclass
from datetime import datetime
from itertools import zip_longest

from django.db.models import Min, Q, QuerySet
from django.utils.safestring import SafeString

from campaigns.meetings.models import Outcome
from campaigns.missions.models import Assignment
from campaigns.passport import lore
from campaigns.passport.wax import draw_seal
from campaigns.people.models import Enrolment


@dataclass(frozen=True)
class Seal:
    """One mission that was tried. It knows nothing of how that went."""

    assignment: Assignment
    earned_at: datetime
    page: lore.Page | None
    """None once the tale is over."""
    ends_tale: bool

    @property
    def picture(self) -> SafeString:
        return draw_seal(self.assignment.mission.key, self.assignment.card)


def seals_of(enrolments: QuerySet[Enrolment]) -> list[Seal]:
    """Returns the seals that one player earned in these groups, oldest first.

    Any report, answer at a desk, stamp or verdict earns one, except an excused week. A mission that
    was swapped or undone afterwards keeps its seal.
    """
    tried, pages = _tried(enrolments), lore.pages()
    return [
        Seal(assignment, earned_at, page, ends_tale=page == pages[-1])
        for (earned_at, assignment), page in zip_longest(tried, pages[: len(tried)])
    ]


def _tried(enrolments: QuerySet[Enrolment]) -> list[tuple[datetime, Assignment]]:
    """Returns each mission that was tried, with the time when that was first known."""
    given = Assignment.objects.filter(enrolment__in=enrolments, table__practice=False)
    dated = given.select_related("mission").annotate(
        reported=Min("reports__created_at"),
        confirmed=Min("confirmations__created_at"),
        came=Min("tried_visits__created_at"),
        judged=Min("verdicts__meeting__began_at", filter=~Q(verdicts__outcome=Outcome.EXCUSED)),
    )
    tried: list[tuple[datetime, Assignment]] = []
    for each in dated.order_by("pk"):
        if times := [
            time for time in (each.reported, each.confirmed, each.came, each.judged) if time
        ]:
            tried.append((min(times), each))
    return sorted(tried, key=lambda pair: pair[0])
