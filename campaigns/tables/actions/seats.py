"""Opening a table and seating players at it."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from campaigns.people.models import Enrolment, Group
from campaigns.tables.actions.steps import append_step, make_step_current
from campaigns.tables.games import compress_state
from campaigns.tables.models import PORTRAITS, Seat, Step, Table

COLOURS = range(1, 9)


@transaction.atomic
def open_table(
    group: Group,
    game: str,
    state: Any,
    players: Sequence[Enrolment | None],
    *,
    practice: bool = False,
) -> Table:
    """Creates a table in its first state, with seats from 1 up. None in `players` is a bot."""
    table = Table.objects.create(group=group, game=game, practice=practice)
    for number, enrolment in enumerate(players, start=1):
        add_seat(table, number, enrolment, beside=range(1, number))
    step = append_step(table, Step.Kind.SETUP, "host", state, state=compress_state(table, state))
    make_step_current(table, step, state)
    return table


def add_seat(table: Table, number: int, enrolment: Enrolment | None, beside: Sequence[int]) -> Seat:
    """Creates or resets a seat, with a face, a colour and a mark that no seat `beside` it has.

    A player keeps their mage's name from their last game, and its face where that is free.
    """
    others = list(table.seats.filter(number__in=beside))
    last = _last_seat(enrolment) if enrolment else None
    values = {
        "enrolment": enrolment,
        "is_bot": enrolment is None,
        "in_game": True,
        "mage_name": last.mage_name if last else "",
        "portrait": _portrait_for(table, last, others),
        "colour": min(set(COLOURS) - {seat.colour for seat in others}, default=COLOURS[0]),
        "mark": next(mark for mark in Seat.Mark if all(seat.mark != mark for seat in others)),
    }
    return table.seats.update_or_create(number=number, defaults=values)[0]


def _last_seat(enrolment: Enrolment) -> Seat | None:
    """Returns the player's newest seat in this group, or else in any."""
    seats = Seat.objects.filter(enrolment__player=enrolment.player_id).order_by("table")
    return seats.filter(enrolment=enrolment).last() or seats.last()


def _portrait_for(table: Table, last: Seat | None, others: Sequence[Seat]) -> int:
    """Returns the face of the `last` seat if it is free, or else one that is new to the group."""
    members = Seat.objects.filter(enrolment__group=table.group_id, enrolment__left_at=None)
    if last:
        members = members.exclude(enrolment=last.enrolment_id)
    in_group = set(members.values_list("portrait", flat=True))
    at_table = {seat.portrait for seat in others}
    is_at_home = last is not None and last.table.group_id == table.group_id
    if last and last.portrait not in (at_table if is_at_home else at_table | in_group):
        return last.portrait
    return min(PORTRAITS, key=lambda each: (each in at_table, each in in_group))


def make_mages_distinct(seats: Sequence[Seat]) -> None:
    """Gives a free colour, mark or face to each seat that shares one with an earlier seat."""
    features = (("colour", COLOURS), ("mark", Seat.Mark.values), ("portrait", PORTRAITS))
    for feature, choices in features:
        for index, seat in enumerate(seats):
            taken = [getattr(other, feature) for other in seats]
            if taken[index] in taken[:index]:
                setattr(seat, feature, next(each for each in choices if each not in taken))
                seat.save(update_fields=[feature])
