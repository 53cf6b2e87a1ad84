"""Where each of a host's groups stands."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Max, Prefetch, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.games.labyrinth.access import campaigns
from campaigns.games.labyrinth.presenters import status
from campaigns.meetings.access import next_dates
from campaigns.meetings.models import MeetingDate
from campaigns.missions.models import Assignment
from campaigns.people.models import Group
from campaigns.reports.evidence import Evidence, gather_evidence
from campaigns.tables.games import current_state
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import Phase
from rules.labyrinth.view import View
from rules.protocol import WALL

ARRIVING = timedelta(hours=1)
"""How long before a meeting players may be in the room."""


@dataclass(frozen=True)
class Standing:
    """One group's size, next date, campaign and reports, as the lists of groups show them."""

    group: Group
    players: int
    next_date: MeetingDate | None
    view: View | None
    evidence: list[Evidence]

    @property
    def in_meeting(self) -> bool:
        return self.view is not None and self.view.phase in status.IN_MEETING

    @property
    def is_gathering(self) -> bool:
        """Whether its meeting is on or about to start, so that players may see the laptop."""
        if self.in_meeting:
            return True
        date = self.next_date
        return date is not None and date.starts_at - ARRIVING <= timezone.now()

    @property
    def is_finished(self) -> bool:
        return self.view is not None and self.view.ending is not None

    @property
    def label(self) -> str:
        view = self.view
        if view is None:
            return _("Being set up")
        if view.phase is Phase.SETUP:
            return _("Ready to begin")
        if view.ending:
            return _("Finished")
        number = {"number": view.turn + 1}
        return (
            _("Meeting %(number)d is on") if self.in_meeting else _("After meeting %(number)d")
        ) % number

    @property
    def goal(self) -> str:
        view = self.view
        if view is None or view.phase is Phase.SETUP:
            return ""
        if view.board.dungeon:
            return status.goal(view)
        active = [mage.seat for mage in view.mages if mage.active]
        counts = {"arrived": sum(map(view.board.has_arrived, active)), "all": len(active)}
        return _("In the Chamber: %(arrived)d of %(all)d") % counts

    @property
    def reported(self) -> int:
        return sum(each.report is not None for each in self.evidence)

    @property
    def confirmed(self) -> int:
        return sum(each.confirmation is not None for each in self.evidence)


def list_standings(groups: QuerySet[Group]) -> list[Standing]:
    """Returns where each group stands, in a fixed number of queries."""
    latest = (
        campaigns().filter(group__in=groups).order_by().values("group").annotate(last=Max("pk"))
    )
    tables = {table.group_id: table for table in campaigns().filter(pk__in=latest.values("last"))}
    held = Assignment.objects.filter(table__group__in=groups, status=Assignment.Status.HELD)
    evidence: dict[int, list[Evidence]] = {}
    for each in gather_evidence(held):
        evidence.setdefault(each.assignment.table_id, []).append(each)
    counted = groups.annotate(size=Count("enrolments", filter=Q(enrolments__left_at=None)))
    result = []
    dated = counted.prefetch_related(Prefetch("dates", next_dates()))
    for group in dated.order_by("sort_key", "pk"):
        table = tables.get(group.pk)
        view = LABYRINTH.view(current_state(table), WALL) if table else None
        next_date = next(iter(group.dates.all()), None)
        result.append(
            Standing(
                group, group.size, next_date, view, evidence.get(table.pk, []) if table else []
            )
        )
    return result


def by_urgency(standing: Standing) -> tuple[bool, bool, float]:
    """A sort key: a meeting that is on first, then the nearest date, finished campaigns last."""
    date = standing.next_date
    return (
        not standing.in_meeting,
        standing.is_finished,
        date.starts_at.timestamp() if date else float("inf"),
    )
