"""The only way to fetch a row for a person. What is not theirs is a 404, as if it did not exist."""

from datetime import timedelta
from typing import TypeVar

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns import codes, tokens
from campaigns.people.models import (
    ApiToken,
    Desk,
    DeskInvitation,
    Device,
    Enrolment,
    Group,
    Keyed,
    Library,
    MeetingDate,
    Organisation,
    Player,
    Role,
    Staff,
)

KeyedT = TypeVar("KeyedT", bound=Keyed)
MEETING_LENGTH = timedelta(hours=3)


def by_token(rows: QuerySet[KeyedT], token: str) -> KeyedT | None:
    row_id = tokens.row_id_in(token)
    row = None if row_id is None else rows.filter(pk=row_id).first()
    return row if row and tokens.same_secret(row.token, token) else None


def first_account_token() -> str | None:
    """The secret of the link that makes the first account, for as long as there is none."""
    return None if Staff.objects.exists() else tokens.make_token("first-account", 0, "")


def invited_staff(token: str) -> Staff | None:
    return by_token(Staff.objects.filter(invited_until__gt=timezone.now()), token)


def staff_by_api_token(token: str) -> Staff | None:
    row = by_token(ApiToken.objects.select_related("staff"), token)
    return row.staff if row else None


def player_by_card(token: str) -> Player | None:
    return by_token(Player.objects.select_related("organisation"), token)


def device_by_token(token: str) -> Device | None:
    return by_token(Device.objects.select_related("player__organisation"), token)


def desk_by_token(token: str) -> Desk | None:
    desks = Desk.objects.filter(revoked_at=None).select_related("library__organisation")
    return by_token(desks, token)


def open_invitations() -> QuerySet[DeskInvitation]:
    invitations = DeskInvitation.objects.filter(used_at=None, expires_at__gt=timezone.now())
    return invitations.select_related("library")


def invitation_by_code(typed: str) -> DeskInvitation | None:
    code = codes.tidy(typed)
    return next((each for each in open_invitations() if tokens.same_secret(each.code, code)), None)


def organisation_of(staff: Staff, kind: Role.Kind | None = None) -> Organisation:
    """Where the person works, in this role if one is given."""
    for role in staff.held_roles:
        if kind in (None, role.kind):
            return role.organisation
    raise Http404


def members_of(organisation: Organisation, kind: Role.Kind | None = None) -> QuerySet[Staff]:
    roles = organisation.roles.filter(kind=kind) if kind else organisation.roles.all()
    return Staff.objects.filter(pk__in=roles.values("staff")).order_by("name", "pk")


def colleague(admin: Staff, staff_id: int) -> Staff:
    return get_object_or_404(members_of(organisation_of(admin, Role.Kind.ADMIN)), pk=staff_id)


def groups_of(host: Staff) -> QuerySet[Group]:
    hosting_in = [role.organisation_id for role in host.held_roles if role.kind == Role.Kind.HOST]
    groups = Group.objects.filter(hosts=host, organisation__in=hosting_in)
    return groups.select_related("organisation", "library")


def group_of(host: Staff, group_id: int) -> Group:
    return get_object_or_404(groups_of(host), pk=group_id)


def enrolment_of(host: Staff, enrolment_id: int) -> Enrolment:
    enrolments = Enrolment.objects.filter(group__in=groups_of(host))
    return get_object_or_404(enrolments.select_related("player", "group"), pk=enrolment_id)


def members(group: Group) -> QuerySet[Enrolment]:
    return group.enrolments.filter(left_at=None).select_related("player")


def current_enrolment(player: Player) -> Enrolment | None:
    enrolments = player.enrolments.filter(left_at=None)
    return enrolments.select_related("group__library", "player").last()


def libraries_of(staff: Staff) -> QuerySet[Library]:
    return Library.objects.filter(organisation=organisation_of(staff))


def library_of(staff: Staff, library_id: int) -> Library:
    return get_object_or_404(libraries_of(staff), pk=library_id)


def coming_dates() -> QuerySet[MeetingDate]:
    """A meeting stays "next" while it may still be going on."""
    still_on = timezone.now() - MEETING_LENGTH
    return MeetingDate.objects.filter(starts_at__gt=still_on, cancelled=False)


def changed_dates(group: Group) -> QuerySet[MeetingDate]:
    """Meetings that were moved or cancelled, for as long as either day is still to come."""
    still_on = timezone.now() - MEETING_LENGTH
    changed = group.dates.filter(Q(cancelled=True) | Q(moved_from__isnull=False))
    return changed.filter(Q(starts_at__gt=still_on) | Q(moved_from__gt=still_on))
