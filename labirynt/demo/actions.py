"""Readies the demo's groups for a visitor."""

from collections.abc import Callable
from random import Random

from campaigns.games.labyrinth.access import campaign_of, state_of
from campaigns.games.labyrinth.actions.campaign import start_campaign
from campaigns.people.models import Enrolment, Group
from campaigns.tables.actions.screens import refresh_screens
from campaigns.tables.models import Table
from labirynt.demo import seed
from labirynt.demo.autopilot import Autopilot
from rules.labyrinth.state import State


def seat_bots(group: Group, *, wanted: bool, person: Enrolment | None) -> None:
    """Gives every seat but `person`'s to a bot, or takes all seats back from the bots."""
    if table := campaign_of(group):
        table.seats.update(is_bot=wanted)
        table.seats.filter(enrolment=person).update(is_bot=False)
        refresh_screens(table)


def play_group_until(group: Group, is_there: Callable[[State], bool]) -> Table:
    """Plays the group's campaign on to the wanted state, in a new campaign if that one ends."""
    table = campaign_of(group) or start_campaign(group)
    for _attempt in range(2):
        if state_of(table).ending:
            table = start_campaign(group)
        pilot = Autopilot(table, seed.demo_host(), seed.demo_desk(), Random())
        pilot.play_until(lambda state: bool(state.ending) or is_there(state))
        table = pilot.table
    return table
