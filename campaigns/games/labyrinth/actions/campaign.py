"""Beginning a campaign or a practice game, and reopening a meeting."""

import secrets

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaigns.core.errors import RefusedError
from campaigns.games.labyrinth import hooks
from campaigns.games.labyrinth.access import campaign_of, latest_terms, state_of
from campaigns.games.labyrinth.adapter import check_reopening
from campaigns.missions import catalogue
from campaigns.people import locks
from campaigns.people.access import members
from campaigns.people.models import Enrolment, Group, Staff
from campaigns.people.revocation import recheck_sockets
from campaigns.tables import history
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.actions.locking import lock_table
from campaigns.tables.actions.screens import refresh_screens, show_table_in_room
from campaigns.tables.actions.seats import make_mages_distinct, open_table
from campaigns.tables.actions.undo import undo_step
from campaigns.tables.models import Table
from campaigns.tables.refusals import stale_refusal
from campaigns.tables.visitors import as_host
from rules.labyrinth import commands
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.setup import MIN_PLAYERS, new_game
from rules.labyrinth.state import CHAIRS, Pay, Phase, Settings, State

PRACTICE_SETTINGS = Settings(book_price=1, gentle_threats=True, pay=Pay(first=7))
"""Enough tiles to reach the Book in one sitting."""
PRACTICE_BOTS = ("Miriam", "Idris")


@transaction.atomic
def start_campaign(group: Group, *, secret: str | None = None) -> Table:
    """Opens a new campaign with the group's players, and refuses while one is running.

    It keeps the last campaign's settings and mages.
    """
    locks.lock_open_group(group)
    previous = campaign_of(group)
    if previous and not state_of(previous).ending:
        raise RefusedError("already_running", _("This group already has a campaign under way."))
    players = list(members(group))
    if not MIN_PLAYERS <= len(players) <= CHAIRS:
        raise RefusedError("player_count", _("A campaign needs from 2 to 8 players."))
    catalogue.install_built_in_missions(group.organisation)
    state = _first_state(group, players, previous, secret or secrets.token_hex(32))
    table = open_table(group, LABYRINTH.name, state, players)
    if previous:
        _keep_mages(table, previous)
        refresh_screens(previous)
    show_table_in_room(table)
    return table


@transaction.atomic
def start_on_cardboard(group: Group, host: Staff) -> None:
    table = start_campaign(group)
    # After a campaign on cardboard, the next starts there by itself.
    if not state_of(table).cardboard:
        apply_command(table, as_host(host), commands.ChooseBoard(cardboard=True))


def preview_first_state(group: Group) -> State | None:
    """Returns the state that the group's next campaign would start with, if it could start now."""
    players = list(members(group))
    if not MIN_PLAYERS <= len(players) <= CHAIRS:
        return None
    return _first_state(group, players, campaign_of(group), secret="")


def _first_state(
    group: Group, players: list[Enrolment], previous: Table | None, secret: str
) -> State:
    """Builds a campaign's first state, with each player's private terms and the last settings."""
    state = new_game(len(players), secret)
    mages = tuple(
        replace(mage, terms=latest_terms(enrolment.player_id))
        for mage, enrolment in zip(state.mages, players, strict=True)
    )
    state = replace(state, mages=mages)
    if previous:
        earlier = state_of(previous)
        state = replace(state, settings=earlier.settings, cardboard=earlier.cardboard)
    for shape in hooks.first_state_shapers:
        state = shape(group, state)
    return state


def _keep_mages(table: Table, previous: Table) -> None:
    """Copies colours and marks from the last campaign. In a clash, the newcomer's change."""
    earlier = {seat.enrolment_id: seat for seat in previous.seats.filter(in_game=True)}
    seats = sorted(table.seats.all(), key=lambda seat: seat.enrolment_id not in earlier)
    for seat in seats:
        if old := earlier.get(seat.enrolment_id):
            seat.colour, seat.mark = old.colour, old.mark
            seat.save(update_fields=["colour", "mark"])
    make_mages_distinct(seats)


@transaction.atomic
def start_practice(enrolment: Enrolment) -> Table:
    """Opens a practice game against two bots, and deletes the player's last one."""
    Table.objects.filter(practice=True, game=LABYRINTH.name, seats__enrolment=enrolment).delete()
    recheck_sockets(enrolment.player)
    players = [enrolment, *(None for _name in PRACTICE_BOTS)]
    state = new_game(len(players), secrets.token_hex(32), PRACTICE_SETTINGS, practice=True)
    table = open_table(enrolment.group, LABYRINTH.name, state, players, practice=True)
    for number, name in enumerate(PRACTICE_BOTS, start=2):
        table.seats.filter(number=number).update(mage_name=name)
    return table


def reopen_meeting(table: Table, host: Staff, newest_step: int) -> None:
    """Undoes the closing of the last meeting, and whatever was played since.

    `newest_step` is the last step that the host's page showed. A stale page is refused.
    """
    with lock_table(table) as table:
        newest = history.step_to_undo(table)
        is_closed = state_of(table).turn.phase is Phase.BETWEEN
        if not (newest and newest.number == newest_step and is_closed):
            raise stale_refusal()
        # Checked before any undo, since undoing a later choice of mission would hide its report.
        check_reopening(table, newest.turn)
        for step in list(history.standing_play(table).filter(turn=newest.turn)):
            undo_step(table, host, step.number)
            if step.command and step.command["type"] == commands.CloseTurn.type_name():
                return
