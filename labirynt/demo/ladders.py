"""Invented ladders for the demo's players, and one mission that two of them do together."""

from campaigns.games.labyrinth.access import state_of
from campaigns.missions.drawing import missions_for
from campaigns.missions.ladder.standing import goals_of
from campaigns.missions.models import Mission, Suiting
from campaigns.people.access import groups_of, members
from campaigns.people.models import Group, Staff
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.visitors import as_host
from labirynt.demo.autopilot import Autopilot
from rules.labyrinth.commands import AssignTogether

Level = Mission.Level
LADDERS: tuple[tuple[int, list[str]], ...] = (
    (Level.ASKING, ["asking"]),
    (Level.BEING_THERE, ["asking", "company"]),
    (Level.UNPLANNED, ["errands", "surprises"]),
    (Level.BEING_THERE, ["finding"]),
    (Level.ASKING, ["talking"]),
    (Level.ASKING, ["needs", "planning"]),
    (Level.ASKING, ["asking", "talking"]),
    (Level.ASKING, []),
)
"""By place in the group. The first two are also given the goal of asking for help."""


def set_ladders(group: Group) -> None:
    """Call it before the group plays, so that its missions follow."""
    for enrolment, (level, skills) in zip(members(group), LADDERS, strict=False):
        Suiting.objects.create(player=enrolment.player, level=level, skills=skills)


def tie_goals(host: Staff) -> None:
    for group in groups_of(host):
        for enrolment in members(group):
            first_goal = min(goals_of(enrolment), default=None)
            Suiting.objects.filter(player=enrolment.player).update(goal=first_goal)


def pair_last_two(pilot: Autopilot) -> None:
    seats = tuple(mage.seat for mage in state_of(pilot.table).active[-2:])
    shared = missions_for(pilot.table.group).filter(together=True, special=False)
    command = AssignTogether(seats, shared.earliest("level", "pk").key)
    apply_command(pilot.table, as_host(pilot.host), command)
