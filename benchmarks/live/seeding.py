"""Sets up the tables that are wished for, in an empty installation."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.db import transaction
from django.test import Client

from benchmarks.live.plan import HOST, PLAYERS, Move, Plan, Seating, Wish
from campaigns.accounts.actions.devices import sign_in_player
from campaigns.accounts.actions.staff import add_staff
from campaigns.accounts.visitors import PLAYER_COOKIE
from campaigns.games.labyrinth.access import state_of
from campaigns.games.labyrinth.actions import sync_rows
from campaigns.games.labyrinth.actions.campaign import start_campaign
from campaigns.people import actions as people
from campaigns.people import consent
from campaigns.people.models import Organisation, Role, Staff
from campaigns.tables.access import SCREEN_COOKIE
from campaigns.tables.actions.screens import open_screen
from campaigns.tables.games import adapter_for, compress_state
from campaigns.tables.models import Screen, Step, Table
from rules import protocol
from rules.labyrinth import commands
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import Phase, State

NAMES = ("Ania", "Bartek", "Celina", "Darek", "Ela", "Filip", "Gosia", "Hubert")
MOVES_IN_RESERVE = 30


class Played(NamedTuple):
    move: Move
    command: protocol.Command
    events: Sequence[protocol.Event]
    state: State


@transaction.atomic
def seed(wishes: Sequence[Wish]) -> Plan:
    organisation = Organisation.objects.create(name="Invented Foundation")
    games: dict[int, list[Played]] = {}
    seatings = []
    for number, wish in enumerate(wishes):
        email = f"host{number}@example.org"
        host = add_staff(organisation, "Marta", email, [Role.Kind.HOST, Role.Kind.ADMIN])
        table, phones = _gather(host, secret=f"game {wish.game}")
        if wish.game not in games:
            games[wish.game] = list(_play_ahead(table, Random(wish.game)))
        game = games[wish.game]
        played = wish.played % (len(game) - MOVES_IN_RESERVE)
        while wish.until and type(game[played].command).__name__ != wish.until:
            played += 1
        _store(table, game[:played])
        _take_back(table, game[played], wish.taken_back)
        wall = f"{SCREEN_COOKIE}={open_screen(table, Screen.Kind.WALL).token}"
        seatings.append(Seating(table.pk, wish.game, played, _sign_in(host), wall, phones))
    return Plan({key: [each.move for each in game] for key, game in games.items()}, seatings)


def _gather(host: Staff, secret: str) -> tuple[Table, list[str]]:
    group = people.create_group(host, "Invented group")
    phones = []
    for name in NAMES[:PLAYERS]:
        # Tables with the same names would share more drawn parts than real ones do.
        player = people.enrol_player(group, f"{name} {group.pk}").player
        consent.give_consent(player)
        phones.append(f"{PLAYER_COOKIE}={sign_in_player(player).token}")
    return start_campaign(group, secret=secret), phones


def _sign_in(host: Staff) -> str:
    browser = Client()
    browser.force_login(host)
    return f"{settings.SESSION_COOKIE_NAME}={browser.cookies[settings.SESSION_COOKIE_NAME].value}"


def _play_ahead(table: Table, dice: Random) -> Iterator[Played]:
    """Chance is keyed by the table's secret, so the server will reach the very same states."""
    state = state_of(table)
    while awaited := LABYRINTH.waiting_for(state):
        actor = protocol.HOST if state.story.due else awaited[0]
        command = LABYRINTH.bot_command(state, actor, dice)
        prompt = next(each for each in LABYRINTH.prompts(state, actor) if each.accepts(command))
        completed = adapter_for(table).complete(table, state, command)
        state, events = LABYRINTH.apply(state, actor, completed)
        move = Move(
            sender=actor if isinstance(actor, int) else HOST,
            form=_form(prompt, command),
            state=LABYRINTH.write_state(state).decode(),
            takes_attendance=isinstance(command, commands.TakeAttendance),
        )
        yield Played(move, completed, events, state)


def _form(prompt: protocol.Prompt, command: protocol.Command) -> list[tuple[str, str]]:
    match command:
        case commands.TakeAttendance(present=present):
            fields = [("present", str(seat)) for seat in present]
        case commands.Judge(verdicts=verdicts):
            fields = [(f"verdict-{seat}", verdict.value) for seat, verdict in verdicts.items()]
        case commands.Lay():
            fields = [("seat", str(command.seat)), ("place", f"{command.field} {command.openings}")]
            fields += [] if command.end_move else [("then_items", "1")]
        case _:
            # The server adds the missions that can be drawn.
            sent = commands.EndMoves() if isinstance(command, commands.EndMoves) else command
            return [("offer", prompt.offer(sent))]
    return [("type", command.type_name()), ("prompt", prompt.id), *fields]


def _step(table: Table, played: Played, number: int, *, undone: bool = False) -> Step:
    return Step(
        table=table,
        number=number,
        kind=Step.Kind.COMMAND,
        parent=table.current,
        undone=undone,
        role="host",
        turn=played.state.turn.number,
        key=f"seeded-{number}",
        command=msgspec.to_builtins(played.command, str_keys=True),
        events=msgspec.to_builtins(played.events),
        state=compress_state(table, played.state),
        schema_version=LABYRINTH.schema_version,
    )


def _store(table: Table, game: Sequence[Played]) -> None:
    """Writes the log as playing would. The other rows follow only at each meeting's end."""
    for number, played in enumerate(game, start=1):
        table.current = _step(table, played, number)
        table.current.save()
        if played.state.turn.phase is Phase.BETWEEN or played is game[-1]:
            sync_rows.rewrite_rows(table, played.state)
    table.save(update_fields=["current"])


def _take_back(table: Table, played: Played, times: int) -> None:
    first = table.steps.count()
    undone = Step.objects.bulk_create(
        _step(table, played, first + 2 * index, undone=True) for index in range(times)
    )
    Step.objects.bulk_create(
        Step(
            table=table,
            number=step.number + 1,
            kind=Step.Kind.UNDO,
            parent=step,
            role="host",
            turn=step.turn,
            key=f"seeded-{step.number + 1}",
            schema_version=step.schema_version,
        )
        for step in undone
    )
