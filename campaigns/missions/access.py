"""Which missions and assignments a person may see."""

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.core import codes
from campaigns.missions import catalogue
from campaigns.missions.models import Assignment, Mission, MissionSet
from campaigns.missions.skills import SKILLS, skill_name
from campaigns.people import access as people
from campaigns.people.models import Desk, Organisation, Player, Staff
from campaigns.tables.models import Table


def missions_of(organisation: Organisation) -> QuerySet[Mission]:
    """Returns all the organisation's missions, first installing or renewing the built-in ones.

    Retired ones are included, since a game may still have one on offer.
    """
    if not organisation.missions.filter(edition=catalogue.edition()).exists():
        catalogue.install_built_in_missions(organisation)
    return organisation.missions.all()


def missions_in_use(organisation: Organisation) -> QuerySet[Mission]:
    return missions_of(organisation).filter(retired=False)


def skills_of(organisation: Organisation) -> dict[str, str]:
    """Returns each skill's name by key: the built-in skills, then the organisation's own."""
    written = organisation.missions.filter(retired=False).exclude(origin=Mission.Origin.BUILT_IN)
    practised = {key for keys in written.values_list("skills", flat=True) for key in keys}
    return {key: skill_name(key) for key in (*SKILLS, *sorted(practised - set(SKILLS)))}


def mission_of(staff: Staff, mission_id: int) -> Mission:
    return get_object_or_404(missions_of(people.organisation_of(staff)), pk=mission_id)


def editable_missions(staff: Staff) -> QuerySet[Mission]:
    """Returns the person's own missions, or all for an admin, but never a built-in one."""
    own = missions_of(people.organisation_of(staff)).exclude(origin=Mission.Origin.BUILT_IN)
    return own if staff.is_admin else own.filter(author=staff)


def retirable_missions(staff: Staff) -> QuerySet[Mission]:
    missions = missions_of(people.organisation_of(staff))
    return missions.filter(Q(origin=Mission.Origin.BUILT_IN) | Q(pk__in=editable_missions(staff)))


def sets_of(staff: Staff) -> QuerySet[MissionSet]:
    """Returns the shared sets, the person's own, and those that their groups draw from."""
    visible = Q(shared=True) | Q(author=staff) | Q(choices__group__in=people.groups_of(staff))
    sets = people.organisation_of(staff).mission_sets
    return sets.filter(pk__in=sets.filter(visible)).select_related("author")


def set_of(staff: Staff, set_id: int) -> MissionSet:
    return get_object_or_404(sets_of(staff), pk=set_id)


def editable_sets(staff: Staff) -> QuerySet[MissionSet]:
    return sets_of(staff) if staff.is_admin else sets_of(staff).filter(author=staff)


def _assignments() -> QuerySet[Assignment]:
    return Assignment.objects.select_related("table", "enrolment__player", "enrolment__group")


def assignments_held_at(table: Table) -> QuerySet[Assignment]:
    return _assignments().filter(table=table, status=Assignment.Status.HELD)


def assignments_of_player(player: Player) -> QuerySet[Assignment]:
    own = _assignments().filter(enrolment__player=player, enrolment__left_at=None)
    return own.exclude(status=Assignment.Status.VOID).order_by("pk")


def history_of_player(player: Player) -> QuerySet[Assignment]:
    """Returns the player's missions from every group that they have been in."""
    own = _assignments().filter(enrolment__player=player)
    return own.exclude(status=Assignment.Status.VOID).order_by("pk")


def history_for_host(host: Staff) -> QuerySet[Assignment]:
    """Returns her players' missions in her groups, and in groups that they have left."""
    theirs = _assignments().filter(enrolment__player__in=people.players_of(host))
    in_hers = Q(enrolment__group__in=people.groups_on_record(host))
    return theirs.filter(in_hers | Q(enrolment__left_at__isnull=False)).order_by("pk")


def assignment_of_player(player: Player, assignment_id: int) -> Assignment:
    return get_object_or_404(assignments_of_player(player), pk=assignment_id)


def assignments_of_host(host: Staff) -> QuerySet[Assignment]:
    return _assignments().filter(enrolment__in=people.enrolments_of(host)).order_by("pk")


def assignment_of_host(host: Staff, assignment_id: int) -> Assignment:
    return get_object_or_404(assignments_of_host(host), pk=assignment_id)


def assignment_by_code(desk: Desk, typed: str) -> Assignment | None:
    """Finds the mission with a typed code anywhere in the desk's organisation."""
    ours = _assignments().filter(table__group__organisation=desk.library.organisation_id)
    return ours.filter(code=codes.tidy(typed), table__group__archived_at=None).first()
