"""What is held on a person here: their mages and moves, in this game and the short ones."""

from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any

from django.db.models import F
from django.utils.translation import gettext_lazy as _

from campaigns.games.labyrinth.access import state_of
from campaigns.games.labyrinth.export_words import Narrator, describe_game, describe_terms
from campaigns.games.labyrinth.models import Riddle, StoryText
from campaigns.people.models import Player, Staff
from campaigns.people.personal_data import (
    WHEN,
    Coded,
    Column,
    Holding,
    Kept,
    Subject,
    TextPlace,
)
from campaigns.tables.models import Seat, Step, StepNote, Table
from rules.labyrinth.game import LABYRINTH
from rules.protocol import HOST, WALL


def _terms(seat: Seat) -> Coded:
    if not (seat.in_game and seat.table.game == LABYRINTH.name):
        return Coded({}, "")
    return describe_terms(state_of(seat.table).mage(seat.number).terms)


class Mages(Holding):
    """A player's seats. Erasure empties a seat and keeps it, since steps refer to its number."""

    about, position = Player, 130
    key, title, model, link = "mages", _("Mages"), Seat, "enrolment__player"
    columns = (
        Column("group", _("Group"), "table.group.name"),
        Column("game", _("Game"), lambda seat: describe_game(seat.table)),
        Column("practice", _("Practice game"), "table.practice"),
        Column("name", _("Name"), "mage_name"),
        Column("mark", _("Mark")),
        Column("portrait", _("Face")),
        Column("wants_quiet", _("Asks for quiet")),
        Column("terms", _("Private settings"), _terms, private=True),
    )

    def erase(self, subject: Subject) -> None:
        seats = self.stored(subject)
        Table.objects.filter(practice=True, seats__in=seats).delete()
        seats.update(mage_name="", wants_quiet=False, enrolment=None)

    def aliases(self, subject: Subject) -> Iterable[str]:
        return self.stored(subject).values_list("mage_name", flat=True)


class Moves(Kept):
    about, position = Player, 140
    key, title, model = "moves", _("Moves in the game"), Step
    columns = (
        WHEN,
        Column("command", _("Action")),
        Column("reason", _("Reasons for corrections"), private=True),
        Column("undone", _("Undone"), private=True),
    )

    def rows(self, subject: Subject) -> Iterable[Any]:
        for seat in Mages().stored(subject):
            steps = seat.table.steps.filter(seat=seat.number, kind=Step.Kind.COMMAND)
            # What a host did about a player can be private. An undone step may be another's.
            steps = steps.filter(role="player", undone=False) if subject.is_own else steps
            narrator = Narrator(seat.table, seat.number if subject.is_own else HOST, seat)
            for step in steps.defer("state").annotate(reason=F("note__text")).order_by("number"):
                yield SimpleNamespace(
                    created_at=step.created_at,
                    command=Coded(step.command, narrator.describe(step)),
                    reason=step.reason,
                    undone=step.undone,
                )

    def erase(self, subject: Subject) -> None:
        """Deletes the reasons for correcting their mage, which are about them even if unnamed."""
        for seat in Mages().stored(subject):
            StepNote.objects.filter(step__table=seat.table_id, step__seat=seat.number).delete()


class Steps(Kept):
    about, position = Staff, 100
    key, title = "moves", _("Moves in the game")
    model, link, within = Step, "staff", "table__group__organisation"
    columns = (WHEN, Column("action", _("Action")))

    def rows(self, subject: Subject) -> Iterable[Any]:
        steps = self.stored(subject).defer("state")
        tables = Table.objects.filter(pk__in=steps.values("table"))
        narrators = {table.pk: Narrator(table, WALL) for table in tables}
        for step in steps:
            words = narrators[step.table_id].describe(step)
            action = Coded((step.command or {}).get("type"), words)
            yield SimpleNamespace(created_at=step.created_at, action=action)


HOLDINGS = (Mages(), Moves(), Steps())
TEXT_PLACES = (
    TextPlace(_("Riddles"), Riddle, position=30, group="group"),
    TextPlace(_("The story"), StoryText, position=40, group="group", not_words=("part",)),
)
