"""Writing missions and sets, and choosing who draws what. Given missions never change."""

import secrets
from collections.abc import Iterable
from typing import Any

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.missions.cards import Card
from campaigns.missions.models import CARD_COLUMNS, Mission, MissionSet, SetChoice
from campaigns.people.access import organisation_of
from campaigns.people.models import Group, Staff
from campaigns.tables.actions.screens import refresh_screens
from campaigns.tables.models import Table


def create_mission(author: Staff, card: Card, origin: Mission.Origin, imported_as: str) -> Mission:
    return Mission.objects.create(
        organisation=organisation_of(author),
        # Steps keep keys for good, and must hold no free text.
        key=secrets.token_hex(8),
        author=author,
        origin=origin,
        imported_as=imported_as,
        **_columns_of(card),
    )


def _columns_of(card: Card) -> dict[str, Any]:
    return {name: msgspec.to_builtins(getattr(card, name)) for name in CARD_COLUMNS}


@transaction.atomic
def write_mission(author: Staff, card: Card, sets: Iterable[MissionSet] = ()) -> Mission:
    mission = create_mission(author, card, Mission.Origin.WRITTEN, "")
    mission.sets.set(sets)
    return mission


@transaction.atomic
def edit_mission(mission: Mission, card: Card) -> None:
    Mission.objects.filter(pk=mission.pk).update(**_columns_of(card))
    # One that is on offer is on someone's screen, and they must take what they read.
    _refresh_campaigns(Group.objects.filter(organisation=mission.organisation_id))


def _refresh_campaigns(groups: Iterable[Group]) -> None:
    for table in Table.objects.filter(group__in=groups, practice=False):
        refresh_screens(table)


def set_retired(mission: Mission, *, retired: bool) -> None:
    Mission.objects.filter(pk=mission.pk).update(retired=retired)


@transaction.atomic
def save_set(
    mission_set: MissionSet, name: str, missions: Iterable[Mission], *, shared: bool
) -> None:
    """Saves a set. Its retired missions stay in it, so that restoring one puts it back."""
    mission_set.name, mission_set.shared = name, shared
    mission_set.save()
    mission_set.missions.set([*missions, *mission_set.missions.filter(retired=True)])


@transaction.atomic
def delete_set(mission_set: MissionSet) -> None:
    if mission_set.choices.exists():
        raise RefusedError("set_in_use", _("A group draws from this set, so it cannot be deleted."))
    mission_set.delete()


def choose_set(group: Group, mission_set: MissionSet | None) -> None:
    if mission_set:
        SetChoice.objects.update_or_create(group=group, defaults={"mission_set": mission_set})
    else:
        SetChoice.objects.filter(group=group).delete()
