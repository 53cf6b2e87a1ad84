"""Changing a group's name, hosts and library."""

from collections.abc import Iterable

from django.db import transaction

from campaigns.people import actions as people
from campaigns.people.models import Group, Library, Staff
from campaigns.tables.actions.screens import refresh_group_screens


@transaction.atomic
def save_name_and_hosts(group: Group, hosts: Iterable[Staff]) -> None:
    group.save()
    people.set_hosts(group, hosts)


@transaction.atomic
def change_library(group: Group, library: Library) -> None:
    """Makes it the group's library, saving it first if it is new, and refreshes the screens."""
    if library.pk is None:
        library.save()
    people.choose_library(group, library)
    refresh_group_screens(group)
