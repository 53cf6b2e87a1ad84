"""The campaign that a printout is made from."""

from typing import NamedTuple

from campaigns.games.labyrinth.access import campaign_of, state_of
from campaigns.games.labyrinth.actions.campaign import preview_first_state
from campaigns.people.models import Group
from campaigns.tables.models import Table
from rules.labyrinth.setup import MIN_PLAYERS, new_game
from rules.labyrinth.state import State


def campaign_on_screens(group: Group) -> Table | None:
    """Returns the group's latest campaign, or None if its board is on cardboard and so unknown."""
    table = campaign_of(group)
    return table if table and not state_of(table).cardboard else None


def state_for_the_kit(group: Group) -> State:
    """Returns the running campaign's state, for its maps and settings, or else the next one's."""
    table = campaign_of(group)
    if table and not (state := state_of(table)).ending:
        return state
    return preview_first_state(group) or new_game(MIN_PLAYERS, "")


class Printable(NamedTuple):
    board: bool
    state_sheet: bool


def find_printable(group: Group) -> Printable:
    """Returns which printouts of the group's latest campaign can be made now."""
    table = campaign_on_screens(group)
    return Printable(
        board=table is not None, state_sheet=bool(table and not state_of(table).ending)
    )
