"""Fetching a table for a host, a player or a screen. Pages, the API and sockets all ask here."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import BigIntegerField, QuerySet
from django.http import Http404, HttpRequest

from campaigns.accounts import visitors
from campaigns.accounts.access import admitted_devices, by_token
from campaigns.core import tokens
from campaigns.core.plain_sql import select_rows, select_value
from campaigns.people import access as people
from campaigns.people.models import Group, Organisation, Player, Staff
from campaigns.tables.models import Screen, Seat, Signal, Step, Table
from campaigns.tables.visitors import Credential, Surface, Visitor, as_host

SCREEN_COOKIE = "labirynt_screen"
_TABLE_WITH_STATE = """
    FROM tables_table
    LEFT JOIN tables_step ON tables_step.id = tables_table.current_id
    JOIN people_group ON people_group.id = tables_table.group_id
    JOIN people_organisation ON people_organisation.id = people_group.organisation_id
    WHERE tables_table.id = %s
"""
_NUMBER_OF_TAKEN_SEAT = """
    SELECT seat.number FROM tables_seat seat
    JOIN people_enrolment enrolment ON enrolment.id = seat.enrolment_id
    WHERE seat.table_id = %s AND enrolment.player_id = %s
    AND seat.in_game AND enrolment.left_at IS NULL
"""


class Ticket(NamedTuple):
    """The token with which a phone or a screen was admitted to a table."""

    table_id: int
    token: str


def tables_with_state() -> QuerySet[Table]:
    """Returns all tables, each loaded with its current step and its group."""
    return Table.objects.select_related("current", "group__organisation")


def find_table(table_id: int) -> Table | None:
    """Returns one of `tables_with_state`, or None if there is no such table."""
    if table_id > BigIntegerField.MAX_BIGINT:
        return None
    rows = select_rows((Table, Step, Group, Organisation), _TABLE_WITH_STATE, table_id)
    if rows is None:
        return None
    table: Table
    table, step, group, organisation = rows
    group.organisation = organisation
    table.current, table.group = step, group
    return table


def load_table(table_id: int) -> Table:
    table = find_table(table_id)
    if table is None:
        raise Http404
    return table


def tables_of(host: Staff) -> QuerySet[Table]:
    """Returns the tables of the host's groups, without players' practice games."""
    return tables_with_state().filter(group__in=people.groups_of(host), practice=False)


def tables_watched_by_hosts(group: Group) -> QuerySet[Table]:
    """Returns the group's tables that are open on a host's screen."""
    return group.tables.filter(connections__surface=Surface.HOST).distinct()


def _taken_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(enrolment__isnull=False, enrolment__left_at=None, in_game=True)


def seats_of(player: Player | int) -> QuerySet[Seat]:
    return _taken_seats().filter(enrolment__player=player)


def seats_at(table_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table_id).select_related("enrolment__player")


def as_host_of(host: Staff, table_id: int) -> tuple[Table, Visitor]:
    """Admits a host to a table of one of her groups. Raises Http404."""
    table = load_table(table_id)
    if table.practice or not people.groups_of(host).filter(pk=table.group_id).exists():
        raise Http404
    return table, as_host(host)


def as_player_at(
    player: Player, table_id: int, surface: Surface = Surface.BOARD
) -> tuple[Table, Visitor]:
    """Admits a player to a table at which they have a seat. Raises Http404."""
    table = load_table(table_id)
    seat = select_value(_NUMBER_OF_TAKEN_SEAT, table_id, player.pk)
    if seat is None:
        raise Http404
    return table, Visitor(surface, seat, player)


def screens_of(group: Group) -> QuerySet[Screen]:
    return Screen.objects.filter(table__group=group).order_by("pk")


def screen_by_token(token: str) -> Screen | None:
    return by_token(Screen.objects.all(), token)


def screen_of(request: HttpRequest) -> Screen | None:
    return screen_by_token(request.COOKIES.get(SCREEN_COOKIE, ""))


def as_screen(screen: Screen) -> tuple[Table, Visitor]:
    return load_table(screen.table_id), Visitor(Surface(screen.kind), holder=screen)


def admit_to_table(request: HttpRequest, table_id: int, surface: str) -> tuple[Table, Visitor]:
    """Admits a request to a table by its cookies, as `surface` requires. Raises Http404."""
    if surface not in list(Surface):
        raise Http404
    credential = Surface(surface).rights.credential
    if credential is Credential.STAFF_SESSION and (staff := visitors.staff_of(request)):
        return as_host_of(staff, table_id)
    if credential is Credential.PLAYER_CARD and (device := visitors.device_of(request)):
        return as_player_at(device.player, table_id, Surface(surface))
    screen = screen_of(request)
    if screen and (screen.table_id, screen.kind) == (table_id, surface):
        return as_screen(screen)
    raise Http404


def ticket_in(cookies: dict[str, str], table_id: int, surface: str) -> Ticket | None:
    """Returns an admitted page's ticket. A host has none: her session is checked in full."""
    names = {Credential.PLAYER_CARD: visitors.PLAYER_COOKIE, Credential.SCREEN_LINK: SCREEN_COOKIE}
    name = names.get(Surface(surface).rights.credential)
    return Ticket(table_id, cookies.get(name, "")) if name else None


def still_valid(tickets: Collection[Ticket]) -> dict[Ticket, int]:
    """Returns the tickets that would still be admitted, each with its table's revision.

    Pass only tickets that `admit_to_table` has accepted before. It takes four queries for any
    number of them.
    """
    tables = {ticket.table_id for ticket in tickets}
    ids = {tokens.row_id_in(ticket.token) for ticket in tickets}
    devices = list(admitted_devices().filter(pk__in=ids))
    seats = _taken_seats().filter(table__in=tables)
    seated = defaultdict(list)
    for player_id, table_id in seats.values_list("enrolment__player", "table"):
        seated[player_id].append(table_id)
    valid = {Ticket(table, each.token) for each in devices for table in seated[each.player_id]}
    valid |= {Ticket(each.table_id, each.token) for each in Screen.objects.filter(pk__in=ids)}
    revisions = dict(Table.objects.filter(pk__in=tables).values_list("pk", "revision"))
    found = valid.intersection(tickets)
    return {ticket: revisions[ticket.table_id] for ticket in found if ticket.table_id in revisions}


def raised_signals() -> QuerySet[Signal]:
    """Returns the open requests for a break or for help. The caller must filter them by group."""
    raised = Signal.objects.filter(seat__table__practice=False, seat__in_game=True)
    return raised.select_related("seat__enrolment__player", "seat__table__group")
