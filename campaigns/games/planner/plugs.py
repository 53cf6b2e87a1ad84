"""Plugs the planner into the hooks of the Labyrinth and of the calendar."""

from campaigns.core.panels import Panel
from campaigns.games.labyrinth import hooks
from campaigns.games.planner import presenters, sizing
from campaigns.games.planner.finale import store_finale
from campaigns.games.planner.situation import situation_of
from campaigns.meetings.hooks import dates_changed
from campaigns.people.models import Group
from rules.forecast.fitting import SHORTEST_JOURNEY


def _load_warning(group: Group) -> dict[str, object] | None:
    situation = situation_of(group)
    note = presenters.note_on(situation) if situation else None
    if not (situation and note and note.is_warning):
        return None
    return {"group": group, "note": note, "basis": situation.basis}


def _load_weeks_left(group: Group) -> dict[str, object]:
    situation = situation_of(group)
    if situation is None or not situation.days_left:
        return {"group": group}
    return {
        "group": group,
        "meetings_left": presenters.count_meetings_left(situation),
        "has_time_for_journey": len(situation.days_left) >= SHORTEST_JOURNEY,
    }


dates_changed.plug_in(store_finale)
hooks.first_state_shapers.plug_in(sizing.size_first_board)
hooks.dungeon_choosers.plug_in(sizing.choose_dungeon)
hooks.between_meetings.plug_in(sizing.remember_pace)
hooks.between_meetings.plug_in(lambda table: store_finale(table.group_id))
hooks.between_meetings_panels.plug_in(Panel("games/planner/parts/on_dashboard.html", _load_warning))
hooks.finished_panels.plug_in(Panel("games/planner/parts/on_finished.html", _load_weeks_left))
