"""Saving what a host readies before a meeting."""

from collections.abc import Iterable

from django.db import transaction

from campaigns.games.labyrinth.models import Riddle
from campaigns.people.models import Group
from campaigns.tables.actions.screens import refresh_group_screens


@transaction.atomic
def save_preparation(group: Group, new_riddle: Riddle | None, removed_ids: Iterable[str]) -> None:
    """Adds a riddle if there is one, and deletes the removed riddles."""
    if new_riddle:
        new_riddle.save()
    group.riddles.filter(pk__in=removed_ids).delete()
    refresh_group_screens(group)
