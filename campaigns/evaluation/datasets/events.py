"""What happened on the board, as everyone at the table saw it."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.evaluation.datasets import base
from campaigns.evaluation.datasets.base import Column, Dataset, Row
from campaigns.evaluation.scope import Scope, consenting, in_campaign
from campaigns.tables.models import Seat, Step
from rules.labyrinth import events

_PUBLIC = {
    each.type_name()
    for each in vars(events).values()
    if isinstance(each, type) and issubclass(each, events.TableEvent)
}
_DETAILS = ("field", "threat", "item", "ending")
"""An allow-list: none of these says anything of another seat."""
_OF_THE_STEP = ("pk", "table", "table__group", "table__group__name", "turn", "created_at")
_OF_THE_SEAT = ("enrolment", "enrolment__player", "enrolment__player__name")


def _standing_steps(scope: Scope) -> QuerySet[Step]:
    steps = Step.objects.filter(in_campaign(), table__group__in=scope.groups())
    return steps.filter(kind=Step.Kind.COMMAND, undone=False)


def _events(steps: QuerySet[Any], _paths: list[str]) -> Iterator[Row]:
    rows = list(steps.values(*_OF_THE_STEP, "seat", "events"))
    tables = {row["table"] for row in rows}
    seats = Seat.objects.filter(consenting("enrolment__player"), table__in=tables)
    sitters = {
        (seat["table"], seat["number"]): seat
        for seat in seats.values("table", "number", *_OF_THE_SEAT)
    }
    nobody = dict.fromkeys(_OF_THE_SEAT)
    for step in rows:
        for position, event in enumerate(step["events"], start=1):
            seat = event.get("seat", step["seat"])
            sitter = nobody if seat is None else sitters.get((step["table"], seat))
            if sitter and event["type"] in _PUBLIC:
                details = {name: event.get(name) for name in _DETAILS}
                yield step | sitter | details | {"position": position, "event": event["type"]}


EVENTS = Dataset(
    "events",
    _("Game events"),
    _("One row for each event on the board that the whole table saw."),
    _standing_steps,
    ("step_id", "position"),
    (
        Column("step_id", "integer", _("The step's number. It rises with time."), "pk"),
        Column("position", "integer", _("The event's place in its step.")),
        base.link("enrolment_id", "participants", "enrolment"),
        *base.person("enrolment__player"),
        *base.group("table__group"),
        base.campaign("table"),
        base.meeting_number("turn"),
        Column("happened_at", "datetime", _("When it was recorded."), "created_at"),
        Column("event", "string", _("What happened, as a code such as tile_laid.")),
        Column("field", "string", _("The field of the board.")),
        Column("threat", "string", _("The code of the threat that was drawn.")),
        Column("item", "string", _("The item's code.")),
        Column("ending", "string", _("How the campaign ended.")),
    ),
    _events,
    weight=15,
)
