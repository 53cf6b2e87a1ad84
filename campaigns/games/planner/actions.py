"""Setting a term, and taking the planner's suggestion."""

from datetime import date, time, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.games.planner.finale import store_finale
from campaigns.games.planner.models import Term
from campaigns.games.planner.situation import situation_of
from campaigns.meetings.actions.series import schedule_weekly
from campaigns.people import locks
from campaigns.people.models import Group, Staff
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.actions.screens import refresh_group_screens
from campaigns.tables.visitors import as_host


@transaction.atomic
def set_term(group: Group, last_day: date, minutes: int) -> None:
    Term.objects.filter(group=group, last_day__lt=timezone.localdate()).update(known_pace=None)
    Term.objects.update_or_create(group=group, defaults={"last_day": last_day, "minutes": minutes})
    store_finale(group)
    refresh_group_screens(group)


@transaction.atomic
def remove_term(group: Group) -> None:
    Term.objects.filter(group=group).delete()
    refresh_group_screens(group)


@transaction.atomic
def schedule_term(group: Group, first_day: date, at: time, count: int, minutes: int | None) -> None:
    """Sets weekly dates, and a term that ends with the last of them. With no minutes, no term."""
    schedule_weekly(group, first_day, at, count)
    if minutes:
        set_term(group, first_day + timedelta(weeks=count - 1), minutes)
    else:
        remove_term(group)


def no_such_suggestion() -> RefusedError:
    return RefusedError("no_such_lever", _("The forecast offers no such change."), status=400)


@transaction.atomic
def take_suggestion(group: Group, host: Staff, basis: str) -> None:
    """Applies the command that the planner suggests: Velen's help, or another first board.

    `basis` must be that of the present advice, so a stale or second tap is refused.
    """
    locks.lock_organisation(group.organisation_id)
    situation = situation_of(group)
    if situation is None or situation.basis != basis:
        raise RefusedError("stale", _("That forecast is out of date, so nothing has changed."))
    if not (situation.table and situation.advice and situation.advice.suggestion):
        raise no_such_suggestion()
    apply_command(situation.table, as_host(host), situation.advice.suggestion)
