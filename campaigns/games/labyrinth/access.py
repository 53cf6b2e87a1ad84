"""Reads a group's or a player's campaign, and the rows around it."""

import msgspec
from django.db.models import F, Q, QuerySet
from django.http import Http404

from campaigns.games.labyrinth.models import Riddle
from campaigns.people.access import current_enrolment
from campaigns.people.models import Enrolment, Group, Player
from campaigns.tables import access as tables
from campaigns.tables.games import current_state
from campaigns.tables.models import Seat, Step, Table
from rules.labyrinth.commands import ChangeTerms
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import State, Terms


def campaigns() -> QuerySet[Table]:
    """Returns the tables of all campaigns, oldest first, without practice games."""
    return tables.tables_with_state().filter(game=LABYRINTH.name, practice=False).order_by("pk")


def campaign_of(group: Group) -> Table | None:
    """Returns the group's latest campaign, running or finished."""
    return campaigns().filter(group=group).last()


def state_of(table: Table) -> State:
    """Returns a campaign's present state. Raises Http404 for another game's table."""
    if table.game != LABYRINTH.name:
        raise Http404
    state: State = current_state(table)
    return state


def running_campaign(group: Group) -> tuple[Table, State]:
    """Returns the group's unfinished campaign and its state, or raises Http404."""
    table = find_running_campaign(group)
    if table is None:
        raise Http404
    return table, state_of(table)


def is_superseded(table: Table) -> bool:
    """Returns whether the group has begun a newer campaign than this one."""
    return not table.practice and campaigns().filter(group=table.group_id, pk__gt=table.pk).exists()


def campaign_seats(player: Player) -> QuerySet[Seat]:
    seats = tables.seats_of(player).filter(table__game=LABYRINTH.name, table__practice=False)
    return seats.select_related("table__current", "table__group").order_by("table")


def current_seat(player: Player) -> Seat | None:
    """Returns the player's latest seat in the group that their phone shows."""
    return campaign_seats(player).filter(enrolment=current_enrolment(player)).last()


def latest_seat(enrolment: Enrolment) -> Seat | None:
    """Returns the player's seat in the last campaign that they played with this group."""
    seats = enrolment.seats.filter(table__game=LABYRINTH.name, table__practice=False, in_game=True)
    return seats.order_by("table").last()


def finished_seats(player: Player) -> list[Seat]:
    """Returns the player's seats in finished campaigns, oldest first. Each earns a certificate."""
    return [seat for seat in campaign_seats(player) if state_of(seat.table).ending]


def practice_seat(player: Player) -> Seat | None:
    seats = tables.seats_of(player).filter(table__game=LABYRINTH.name, table__practice=True)
    return seats.order_by("table").last()


def unasked_riddles(group: Group) -> QuerySet[Riddle]:
    return group.riddles.filter(Q(asked_in=None) | Q(asked_in__undone=True))


def latest_terms(player_id: int) -> Terms:
    """Returns the private settings that a host last gave the player, in any group."""
    theirs = Step.objects.filter(
        table__seats__enrolment__player=player_id, table__seats__number=F("seat")
    )
    changes = theirs.filter(command__type=ChangeTerms.type_name(), undone=False)
    command = changes.order_by("pk").values_list("command", flat=True).last()
    return msgspec.convert(command, ChangeTerms).terms if command else Terms()


def find_running_campaign(group: Group) -> Table | None:
    table = campaign_of(group)
    return table if table and not state_of(table).ending else None


def marks_taken(seat: Seat) -> set[str]:
    """Returns the marks of the other active mages at this seat's table."""
    active = [mage.seat for mage in state_of(seat.table).active if mage.seat != seat.number]
    return set(seat.table.seats.filter(number__in=active).values_list("mark", flat=True))


def faces_taken(seat: Seat) -> set[int]:
    """Returns the faces of the group's other members at this seat's table."""
    members = seat.table.seats.filter(enrolment__isnull=False, enrolment__left_at=None)
    return set(members.exclude(pk=seat.pk).values_list("portrait", flat=True))
