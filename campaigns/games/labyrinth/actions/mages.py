"""Changing a mage's name, mark and face. The name and face hold in all the group's games."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.games.labyrinth.access import faces_taken, marks_taken
from campaigns.tables.actions.locking import lock_table
from campaigns.tables.actions.screens import refresh_screens
from campaigns.tables.actions.seats import make_mages_distinct
from campaigns.tables.models import Seat


def _seats_of_mage(seat: Seat) -> QuerySet[Seat]:
    same_player = Seat.objects.filter(enrolment__seats=seat)
    return same_player.select_related("table").order_by("table")


def style_mage(seat: Seat, name: str, mark: str) -> None:
    with lock_table(seat.table) as table:
        # A paused mage may keep a mark that someone else has taken meanwhile.
        if mark != seat.mark and mark in marks_taken(seat):
            raise RefusedError(
                "mark_taken", _("Another mage has this mark. Choose a different one.")
            )
        seat.mage_name, seat.mark = name, mark
        seat.save(update_fields=["mage_name", "mark"])
        refresh_screens(table)
        for other in _seats_of_mage(seat).exclude(mage_name=name):
            other.mage_name = name
            other.save(update_fields=["mage_name"])
            refresh_screens(other.table)


def choose_face(seat: Seat, portrait: int) -> None:
    """Gives the mage this face at each of its tables. A bot that has it there gets another."""
    with lock_table(seat.table):
        if portrait != seat.portrait and portrait in faces_taken(seat):
            raise RefusedError(
                "face_taken", _("Another mage has this face. Choose a different one.")
            )
        for each in _seats_of_mage(seat).exclude(portrait=portrait):
            each.portrait = portrait
            each.save(update_fields=["portrait"])
            if each.table.seats.filter(enrolment=None, is_bot=True, portrait=portrait).exists():
                make_mages_distinct(list(each.table.seats.order_by("is_bot", "number")))
            refresh_screens(each.table)
