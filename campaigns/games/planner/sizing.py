"""Sizes a campaign's boards to its group's term (rule 28)."""

from campaigns.games.labyrinth.access import state_of
from campaigns.games.planner.models import Term
from campaigns.games.planner.situation import situation_of
from campaigns.people.models import Group
from campaigns.tables.models import Table
from rules.forecast.fitting import fitting_dungeon, fitting_labyrinth
from rules.forecast.pace import pace_of
from rules.labyrinth.sizes import with_labyrinth
from rules.labyrinth.state import State


def size_first_board(group: Group, state: State) -> State:
    """Returns a new campaign's first state on the board that fits the meetings left, if any are."""
    situation = situation_of(group)
    if not (situation and situation.days_left):
        return state
    return with_labyrinth(state, fitting_labyrinth(situation.course(state)))


def choose_dungeon(table: Table, state: State) -> int | None:
    """Returns the size of the Dungeon that fits, or None for a campaign without a term."""
    situation = situation_of(table.group_id)
    if situation is None or situation.is_of_earlier_campaign:
        return None
    return fitting_dungeon(situation.course(state))


def remember_pace(table: Table) -> None:
    """Keeps a finished campaign's pace, by which a second journey in the same term is sized."""
    situation = situation_of(table.group_id)
    if situation and situation.latest and not situation.table:
        pace = pace_of(situation.course(state_of(situation.latest)))
        Term.objects.filter(pk=situation.term.pk).update(known_pace=pace)
