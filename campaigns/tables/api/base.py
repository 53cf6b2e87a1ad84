"""What every endpoint of a table shares: admitting the caller, and answering with their view.

The schema is public, so views, commands and events are described only as open objects (rule 20).
"""

from typing import Any

import msgspec
from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema_field
from rest_framework import serializers
from rest_framework.response import Response

from campaigns.accounts.callers import HOST, PLAYER, TABLET, WALL
from campaigns.accounts.endpoints import Endpoint
from campaigns.core.api.bodies import Shape
from campaigns.people.models import Device, Staff
from campaigns.tables import access, history
from campaigns.tables.games import adapter_for, current_state
from campaigns.tables.models import Screen, Seat, Table
from campaigns.tables.views.admission import KEY_PATTERN
from campaigns.tables.visitors import Visitor

AT_TABLE = (HOST, PLAYER, WALL, TABLET)
OPEN_OBJECT = {"type": "object", "additionalProperties": True}
PROMPT = {
    "type": "object",
    "description": "One open decision.",
    "required": ["id", "kind", "seat", "options", "forms"],
    "properties": {
        "id": {"type": "string"},
        "kind": {"type": "string"},
        "seat": {"type": "integer", "nullable": True, "description": "Null for the host."},
        "options": {"type": "array", "items": OPEN_OBJECT, "description": "Ready commands."},
        "forms": {
            "type": "array",
            "items": {"type": "string"},
            "description": "Types of command whose values the sender fills in.",
        },
    },
}
KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    pattern=f"^{KEY_PATTERN}$",
    description="A random value. A request that repeats one is refused, and changes nothing.",
)


@extend_schema_field({**OPEN_OBJECT, "properties": {"prompts": {"type": "array", "items": PROMPT}}})
class ViewField(serializers.JSONField):
    pass


class PublicSeat(Shape):
    number = serializers.IntegerField()
    player = serializers.CharField(source="enrolment.player.name", default="")
    mage_name = serializers.CharField()
    colour = serializers.IntegerField()
    mark = serializers.ChoiceField(Seat.Mark.values)
    portrait = serializers.IntegerField(help_text="The mage's face, from 1 to 16.")
    is_bot = serializers.BooleanField()


class TableView(Shape):
    id = serializers.IntegerField()
    game = serializers.CharField()
    revision = serializers.IntegerField(help_text="It rises with every change.")
    paused = serializers.BooleanField()
    seat = serializers.IntegerField(allow_null=True, help_text="The caller's own.")
    seats = PublicSeat(many=True)
    view = ViewField(help_text="What the caller may know. `prompts` lists what they may do.")
    undo = serializers.IntegerField(allow_null=True, help_text="For hosts: the step to undo.")
    redo = serializers.IntegerField(allow_null=True, help_text="For hosts: the step to redo.")


def view_for(table: Table, visitor: Visitor) -> dict[str, Any]:
    """Returns the visitor's view as JSON-like data, with only the prompts that they may answer."""
    adapter, state = adapter_for(table), current_state(table)
    view: dict[str, Any] = msgspec.to_builtins(adapter.rules.view(state, visitor.viewer))
    if table.paused and not visitor.rights.is_host:
        view["prompts"] = []
    elif visitor.rights.acts_for_mover:
        # Of the movers' views, only their prompts reach the shared screen.
        seats = adapter.shared_seats(state)
        prompts = [each for seat in seats for each in adapter.rules.prompts(state, seat)]
        view["prompts"] = msgspec.to_builtins(prompts)
    return view


class TableEndpoint(Endpoint):
    def enter(self, table_id: int) -> tuple[Table, Visitor]:
        """Admits the caller to the table. Raises Http404."""
        match self.caller.holder:
            case Staff() as host:
                return access.as_host_of(host, table_id)
            case Device() as device:
                return access.as_player_at(device.player, table_id)
            case Screen() as screen if screen.table_id == table_id:
                return access.as_screen(screen)
        raise Http404

    def show(self, table_id: int, status: int = 200) -> Response:
        """Answers with the table as it is now, read afresh."""
        table, visitor = self.enter(table_id)
        is_host = visitor.rights.is_host
        undo = history.step_to_undo(table) if is_host else None
        redo = history.step_to_redo(table) if is_host else None
        shown = {
            "id": table.pk,
            "game": table.game,
            "revision": table.revision,
            "paused": table.paused,
            "seat": visitor.seat,
            "seats": table.seats.filter(in_game=True).select_related("enrolment__player"),
            "view": view_for(table, visitor),
            "undo": undo.number if undo else None,
            "redo": redo.number if redo else None,
        }
        return self.answer(TableView, shown, status)
