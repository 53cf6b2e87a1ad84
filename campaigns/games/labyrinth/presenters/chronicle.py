"""A campaign step by step, as one viewer may see it."""

from typing import Any

from campaigns.games.labyrinth.presenters import board, narration, status
from campaigns.tables.access import seats_at
from campaigns.tables.cast import cast_of
from campaigns.tables.chronicle import page_of
from campaigns.tables.models import StepNote, Table
from rules.protocol import HOST, Viewer


def page(table: Table, viewer: Viewer, asked: str) -> dict[str, Any]:
    shown = page_of(table, viewer, asked)
    if shown is None:
        return {"table": table}
    cast = cast_of(seats_at(table.pk))
    return {
        "table": table,
        "page": shown,
        "position": shown.position,
        "count": shown.count,
        "meeting": shown.step.turn + 1,
        "meetings": {turn + 1: position for turn, position in shown.turns.items()},
        "view": shown.view,
        "picture": board.picture(shown.view, cast),
        "company": [cast[mage.seat] for mage in shown.view.mages if mage.active],
        "goal": "" if shown.view.ending else status.goal(shown.view),
        "sentences": [narration.sentence(event, cast) for event in shown.happened],
        "card": narration.card_in(shown.happened, viewer),
        "note": StepNote.objects.filter(step=shown.step).first() if viewer == HOST else None,
    }
