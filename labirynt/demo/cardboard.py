"""A group whose board is on the table. Its meetings have no moves, so they are quick to play."""

from random import Random

from campaigns.games.labyrinth.actions.campaign import start_campaign
from campaigns.missions.actions.editing import choose_set, save_set
from campaigns.missions.models import MissionSet
from campaigns.people.models import Desk, Group, Staff
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.visitors import as_host
from labirynt.demo.autopilot import Autopilot
from rules.labyrinth.commands import ChooseBoard
from rules.labyrinth.state import Phase, State

MEETINGS_HELD = 7
THRIVING = "Zosia"
HARD = ("ask-about-your-subject", "share-a-picture")
OTHERS = (
    *("find-the-desk", "find-the-opening-hours", "find-the-letter-m", "find-a-notice"),
    *("choose-a-cover", "search-the-catalogue", "borrow-a-book", "put-a-book-back"),
    *("greet-a-librarian", "borrow-a-pencil", "stay-for-a-while", "wait-in-the-queue"),
)


def play_on_cardboard(group: Group, host: Staff, desk: Desk) -> Autopilot:
    """Plays seven meetings with a small set of missions, so that each is tried often."""
    missions = group.organisation.missions
    chosen = MissionSet(organisation=group.organisation, author=host)
    members = missions.filter(key__in=HARD + OTHERS) | missions.filter(special=True)
    save_set(chosen, "Krótki zestaw (demo)", members, shared=False)
    choose_set(group, chosen)
    table = start_campaign(group, secret="demo cardboard")
    apply_command(table, as_host(host), ChooseBoard(cardboard=True))
    hard = set(missions.filter(key__in=HARD).values_list("pk", flat=True))
    pilot = Autopilot(table, host, desk, Random("cardboard"), hard)
    # The host is offered a step up for this player.
    pilot.thriving = [group.enrolments.get(player__name=THRIVING).pk]
    pilot.play_until(_is_in_its_last_meeting)
    return pilot


def _is_in_its_last_meeting(state: State) -> bool:
    is_due = state.turn.number == MEETINGS_HELD - 1 and state.turn.phase is Phase.MOVES
    return is_due and not state.story.due
