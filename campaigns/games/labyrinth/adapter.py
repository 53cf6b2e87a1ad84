"""Plugs Labirynt into tables."""

from typing import Any

import msgspec
from django.db.models import Max, Q
from django.http import QueryDict
from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaigns.core.errors import RefusedError
from campaigns.games.labyrinth import hooks
from campaigns.games.labyrinth.access import is_superseded
from campaigns.games.labyrinth.actions import sync_rows
from campaigns.games.labyrinth.actions.seating import withdraw_deserted_mages
from campaigns.games.labyrinth.presenters.live import CampaignRenderer
from campaigns.games.labyrinth.refusals import SENTENCES
from campaigns.missions.access import assignments_held_at, missions_in_use
from campaigns.missions.drawing import drawable_missions
from campaigns.people import consent
from campaigns.people.models import Staff
from campaigns.reports.evidence import gather_evidence
from campaigns.tables.hooks import Renderer
from campaigns.tables.models import Step, Table
from rules.labyrinth import commands
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.prompts import next_step
from rules.labyrinth.state import Deck, Phase, State, Verdict
from rules.labyrinth.turn import to_judge
from rules.protocol import Command, Seat


class LabyrinthAdapter:
    rules = LABYRINTH
    page_parts = {"head": "tables/styles.html", "root": "games/labyrinth/parts/live_root.html"}

    def turn_of(self, state: State) -> int:
        return state.turn.number

    def read_form(self, fields: QueryDict) -> Any:
        kind = fields.get("type")
        if kind == commands.TakeAttendance.type_name():
            return {"type": kind, "present": [int(seat) for seat in fields.getlist("present")]}
        if kind == commands.Judge.type_name():
            verdicts = {
                name.removeprefix("verdict-"): fields[name]
                for name in fields
                if name.startswith("verdict-")
            }
            return {"type": kind, "verdicts": verdicts}
        field, _space, openings = fields.get("place", "").partition(" ")
        data: dict[str, Any] = {"type": kind, "seat": int(fields.get("seat", "")), "field": field}
        if kind == commands.Lay.type_name():
            data |= {"openings": openings, "end_move": "then_items" not in fields}
        return data

    def complete(self, table: Table, state: State, command: Command) -> Command:
        if state.ending:
            _refuse_if_superseded(table)
        match command:
            case commands.EndMoves():
                return commands.EndMoves(() if table.practice else _decks(table))
            case commands.TurnCards(seat=seat) | commands.DrawMission(seat=seat):
                return replace(command, decks=_changed_decks(table, state, seat))
            case commands.DrawForAll():
                return commands.DrawForAll(_changed_decks(table, state))
            case commands.DrawMissingMission(seat=seat):
                deck = next(iter(_decks(table, seat)), Deck(seat, ()))
                return commands.DrawMissingMission(seat, deck.basic, deck.ranks[: len(deck.basic)])
            case commands.TakeAttendance() if table.practice:
                return commands.TakeAttendance(tuple(mage.seat for mage in state.active))
            case commands.OpenBook():
                return commands.OpenBook(None if table.practice else _dungeon_size(table, state))
            case commands.JudgeAnswer() if table.practice:
                return commands.JudgeAnswer(right=True)
            case commands.AssignMission(mission=key) | commands.AssignTogether(mission=key):
                # Looked up here, since a database raises an error on some characters.
                catalogue = _catalogue(table)
                if key not in catalogue:
                    raise RefusedError("no_such_mission", self.explain("no_such_mission"))
                return replace(command, special=catalogue[key])
            case commands.Judge(verdicts=verdicts) if not table.practice:
                # The last mage stays when their player is erased, with no mission to look at.
                nameless = table.seats.filter(enrolment=None, number__in=to_judge(state))
                excused = {each.number: Verdict.EXCUSED for each in nameless}
                return commands.Judge(excused | verdicts)
            case commands.ResumeMage(seat=seat) if not table.practice:
                if seat in _barred_seats(table):
                    raise consent.refusal_to_return()
                if table.seats.filter(number=seat, enrolment=None).exists():
                    raise RefusedError("needs_player", _("Add a newcomer on the Players page."))
            case commands.AddMage():
                if not table.seats.filter(number=len(state.mages) + 1, in_game=True).exists():
                    raise RefusedError("needs_player", _("Add a newcomer on the Players page."))
        return command

    def record_state(self, table: Table, state: State) -> None:
        if not table.practice:
            sync_rows.sync_after_step(table, state)
            if state.turn.phase in (Phase.SETUP, Phase.BETWEEN, Phase.FINISHED):
                for notify in hooks.between_meetings:
                    notify(table)

    def check_undo(self, table: Table, step: Step) -> None:
        """Rule 26: into the last turn only, and only while nobody has reported on its missions."""
        _refuse_if_superseded(table)
        if step.command and step.command["type"] == commands.CloseTurn.type_name():
            check_reopening(table, step.turn)

    def after_undo(self, table: Table, host: Staff) -> None:
        """A player may have left the group after the end that is now undone."""
        withdraw_deserted_mages(table, host)

    def check_redo(self, table: Table, step: Step) -> None:
        _refuse_if_superseded(table)

    def shared_seats(self, state: State) -> list[Seat]:
        """Only moves are made on the tablet: missions are private."""
        if not (state.pending or state.turn.phase is Phase.LAST_CALL):
            return []
        return list(dict.fromkeys(prompt.seat for prompt in next_step(state) if prompt.seat))

    def explain(self, code: str) -> str:
        return str(SENTENCES[code])

    def renderer(self, table: Table, earlier: Renderer | None = None) -> Renderer:
        return CampaignRenderer(table, earlier)


def check_reopening(table: Table, turn: int) -> None:
    if turn < table.steps.aggregate(latest=Max("turn"))["latest"] - 1:
        raise RefusedError("too_long_ago", _("Undo goes back as far as the last meeting only."))
    # Given in that turn, or judged in it and kept. An absent player's mission is neither.
    its_missions = assignments_held_at(table).filter(
        Q(turn=turn) | Q(verdicts__meeting__number=turn)
    )
    if any(evidence.report for evidence in gather_evidence(its_missions)):
        message = _(
            "A player has already reported on a new mission, so the last meeting stays closed. "
            "Use a correction instead."
        )
        raise RefusedError("already_reported", message)


def _refuse_if_superseded(table: Table) -> None:
    if is_superseded(table):
        raise RefusedError("superseded", _("The group has begun a newer campaign."))


def _dungeon_size(table: Table, state: State) -> int | None:
    """Returns the size that fits now or, after an undo, the one that the group has already seen."""
    openings = table.steps.filter(command__type=commands.OpenBook.type_name()).order_by("number")
    if undone := openings.values_list("command", flat=True).first():
        return msgspec.convert(undone, commands.OpenBook).size
    return next(filter(None, (choose(table, state) for choose in hooks.dungeon_choosers)), None)


def _barred_seats(table: Table) -> list[int]:
    seats = table.seats.filter(consent.barred_filter("enrolment__player"))
    return list(seats.values_list("number", flat=True))


def _catalogue(table: Table) -> dict[str, bool]:
    """Whether each mission is special, by its key."""
    return dict(missions_in_use(table.group.organisation).values_list("key", "special"))


def _decks(table: Table, only: Seat | None = None) -> tuple[Deck, ...]:
    seated = table.seats.filter(in_game=True).values_list("number", "enrolment__player")
    players = {seat: player for seat, player in seated if only in (None, seat)}
    left = drawable_missions(table.group, players.values(), playing_at=table)
    return tuple(Deck(seat, *left[player]) for seat, player in players.items())


def _changed_decks(table: Table, state: State, seat: Seat | None = None) -> tuple[Deck, ...]:
    """Returns one seat's deck, or everyone's, where a ladder has changed since the moves ended."""
    return tuple(deck for deck in _decks(table, seat) if deck not in state.turn.decks)
