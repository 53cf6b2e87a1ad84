"""Brings the tour's group to each point of a week and a meeting, from wherever visitors left it.

Each function takes the player whom the tour follows, who has the first seat.
"""

from django.utils import timezone

from campaigns.circle.actions.rounds import pass_round
from campaigns.circle.parts import Round
from campaigns.games.labyrinth.access import running_campaign
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.inbox.access import unseen_by
from campaigns.inbox.actions.sending import tell_hosts
from campaigns.inbox.phrases import Phrase
from campaigns.missions.models import Assignment
from campaigns.people.models import Enrolment
from campaigns.reports.actions import confirm
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.actions.locking import lock_table
from campaigns.tables.actions.screens import refresh_screens
from campaigns.tables.visitors import as_host
from labirynt.demo import seed
from labirynt.demo.actions import play_group_until
from rules.labyrinth import commands
from rules.labyrinth.state import Phase, State
from rules.protocol import Command


def held_by(player: Enrolment) -> Assignment:
    return player.assignments.filter(status=Assignment.Status.HELD).latest("pk")


def _scene(player: Enrolment) -> Scene:
    table, _state = running_campaign(player.group)
    return Scene(table)


def _act(player: Enrolment, command: Command) -> None:
    apply_command(_scene(player).table, as_host(seed.demo_host()), command)


def _hold_mission(player: Enrolment) -> Assignment:
    def is_there(state: State) -> bool:
        return seed.is_between_meetings(state) and bool(state.mage(seed.FIRST_SEAT).mission)

    play_group_until(player.group, is_there)
    return held_by(player)


def before_the_visit(player: Enrolment) -> None:
    """Leaves the player holding a mission that nobody has reported or confirmed, and no news."""
    assignment = _hold_mission(player)
    assignment.confirmations.all().delete()
    assignment.tried_visits.all().delete()
    assignment.reports.all().delete()
    unseen_by(player.player).update(seen_at=timezone.now())
    refresh_screens(assignment.table)


def waiting_for_an_answer(player: Enrolment) -> None:
    assignment = _hold_mission(player)
    if not player.needs.filter(dealt_at=None).exists():
        tell_hosts(player, "", trouble=Phrase.UNCLEAR, assignment=assignment)


def after_the_visit(player: Enrolment) -> None:
    confirm(_hold_mission(player), seed.demo_desk(), with_help=False)


def at_check_in(player: Enrolment) -> None:
    """Begins the next meeting, with everyone there."""
    group = player.group
    group.check_in = group.sharing_round = True
    group.save(update_fields=["check_in", "sharing_round"])
    after_the_visit(player)
    _act(player, commands.BeginTurn())
    _table, state = running_campaign(group)
    for part in state.story.due:
        _act(player, commands.FinishStory(part))
    _act(player, commands.TakeAttendance(tuple(mage.seat for mage in state.active)))


def at_sharing(player: Enrolment) -> None:
    table = play_group_until(player.group, lambda state: True)
    now = Scene(table).gathering
    if not (now and now.open is Round.CHECK_IN and seed.FIRST_SEAT in now.evidence):
        at_check_in(player)
    with lock_table(_scene(player).table) as table:
        now = Scene(table).gathering
        assert now
        pass_round(now, Round.CHECK_IN)


def with_a_tile(player: Enrolment) -> None:
    play_group_until(player.group, seed.awaits_first_seat)


def at_a_moment(player: Enrolment) -> None:
    """Plays on until a move brings something that fills the wall."""

    def is_there(state: State) -> bool:
        return not state.story.due and _scene(player).highlights is not None

    play_group_until(player.group, is_there)


def at_the_draw(player: Enrolment) -> None:
    def is_there(state: State) -> bool:
        mage = state.mage(seed.FIRST_SEAT)
        is_to_choose = mage.is_present and not mage.has_chosen
        return state.turn.phase is Phase.MISSIONS and is_to_choose and not state.story.due

    play_group_until(player.group, is_there)
