"""Every write to groups, their members, and a staff member's own details."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.people import access
from campaigns.people.hooks import group_link_enders
from campaigns.people.models import (
    Enrolment,
    Group,
    Library,
    Role,
    Staff,
)
from campaigns.people.revocation import recheck_sockets


@transaction.atomic
def save_account(staff: Staff) -> None:
    """Saves the name and preferences that a form has put on a staff member."""
    staff.save()


def create_group(host: Staff, name: str) -> Group:
    organisation = access.organisation_of(host, Role.Kind.HOST)
    group = organisation.groups.create(name=name, sharing_round=True, knows_of_parts=True)
    group.hosts.add(host)
    return group


@transaction.atomic
def set_hosts(group: Group, hosts: Iterable[Staff]) -> None:
    """Replaces a group's hosts. If anyone is removed, the group's links are revoked."""
    before = set(group.hosts.all())
    group.hosts.set(hosts)
    if removed := before - set(group.hosts.all()):
        end_group_links(group)
        for former in removed:
            recheck_sockets(former)


def choose_library(group: Group, library: Library) -> None:
    group.library = library
    group.save(update_fields=["library"])


def note_cards_printed(group: Group) -> None:
    group.cards_printed_at = timezone.now()
    group.save(update_fields=["cards_printed_at"])


@transaction.atomic
def enrol_player(group: Group, name: str) -> Enrolment:
    return group.enrolments.create(player=group.organisation.players.create(name=name))


def set_membership(enrolment: Enrolment, *, member: bool) -> None:
    if enrolment.left_at and enrolment.group.archived_at:
        # Nobody enters an archived group, and whoever leaves it does not return when it does.
        if member or enrolment.left_at != enrolment.group.archived_at:
            return
        # Not the present time, which would make this their last group again.
        enrolment.left_at -= timedelta(microseconds=1)
    elif member == (enrolment.left_at is None):
        return
    else:
        enrolment.left_at = None if member else timezone.now()
    enrolment.save(update_fields=["left_at"])
    recheck_sockets(enrolment.player)


def show_on_phone(enrolment: Enrolment) -> None:
    enrolment.shown_at = timezone.now()
    enrolment.save(update_fields=["shown_at"])


def end_group_links(group: Group) -> None:
    """Revokes every link to a group, whoever made it, since all its hosts can read them."""
    for end in group_link_enders:
        end(group)
