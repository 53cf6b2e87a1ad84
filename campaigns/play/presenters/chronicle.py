"""A campaign step by step, as one viewer may see it."""

from dataclasses import dataclass
from typing import Any

from campaigns.play.presenters import board, narration, status
from campaigns.play.presenters.cast import cast_of
from campaigns.tables import history
from campaigns.tables.games import state_at
from campaigns.tables.models import StepNote, Table
from rules.labyrinth.game import LABYRINTH
from rules.protocol import HOST, WALL, Event, Viewer


@dataclass(frozen=True)
class Entry:
    step_id: int
    turn: int
    happened: list[Event]


def _entries(table: Table, viewer: Viewer) -> list[Entry]:
    entries = []
    for step_id, turn, data in history.standing_steps(table).values_list("pk", "turn", "events"):
        if seen := narration.visible(LABYRINTH.read_events(data), viewer):
            entries.append(Entry(step_id, turn, seen))
    return entries


def page(table: Table, viewer: Viewer, asked: str) -> dict[str, Any]:
    """Entries are numbered for the viewer alone, so that no gap tells of a private step."""
    entries = _entries(table, viewer)
    if not entries:
        return {"table": table}
    is_number = asked.isascii() and asked.isdecimal() and len(asked) < 9
    position = min(max(int(asked), 1), len(entries)) if is_number else len(entries)
    entry = entries[position - 1]
    view = LABYRINTH.view(state_at(table, table.steps.get(pk=entry.step_id)), WALL)
    cast = cast_of(table.seats.select_related("enrolment__player"))
    meetings: dict[int, int] = {}
    for index, each in enumerate(entries, start=1):
        meetings.setdefault(each.turn + 1, index)
    return {
        "table": table,
        "position": position,
        "count": len(entries),
        "meeting": entry.turn + 1,
        "meetings": meetings,
        "picture": board.picture(view, cast),
        "goal": status.goal(view),
        "sentences": [narration.sentence(event, cast) for event in entry.happened],
        "card": narration.card_in(entry.happened, viewer),
        "note": StepNote.objects.filter(step=entry.step_id).first() if viewer == HOST else None,
    }
