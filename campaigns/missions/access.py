"""Which missions and assignments a person may see."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns import codes
from campaigns.missions import catalogue
from campaigns.missions.models import Assignment, Mission
from campaigns.people import access as people
from campaigns.people.models import Desk, Organisation, Player, Staff
from campaigns.tables.models import Table


def missions_of(organisation: Organisation) -> QuerySet[Mission]:
    if not organisation.missions.exists():
        catalogue.stock(organisation)
    return organisation.missions.all()


def _assignments() -> QuerySet[Assignment]:
    return Assignment.objects.select_related("table", "enrolment__player", "enrolment__group")


def held_at(table: Table) -> QuerySet[Assignment]:
    return _assignments().filter(table=table, status=Assignment.Status.HELD)


def assignments_of_player(player: Player) -> QuerySet[Assignment]:
    own = _assignments().filter(enrolment__player=player, enrolment__left_at=None)
    return own.exclude(status=Assignment.Status.VOID).order_by("pk")


def assignment_of_player(player: Player, assignment_id: int) -> Assignment:
    return get_object_or_404(assignments_of_player(player), pk=assignment_id)


def assignments_of_host(host: Staff) -> QuerySet[Assignment]:
    return _assignments().filter(table__group__in=people.groups_of(host)).order_by("pk")


def assignment_of_host(host: Staff, assignment_id: int) -> Assignment:
    return get_object_or_404(assignments_of_host(host), pk=assignment_id)


def assignment_by_code(desk: Desk, typed: str) -> Assignment | None:
    """Any of the organisation's libraries can look up any of its codes."""
    ours = _assignments().filter(table__group__organisation=desk.library.organisation_id)
    return ours.filter(code=codes.tidy(typed)).first()
