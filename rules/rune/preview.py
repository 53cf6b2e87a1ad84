"""What a card, a Master or a token would do at a place, worked out from what everyone sees."""

from msgspec import Struct

from rules.rune.cards import TURNS, Cell
from rules.rune.commands import Lay, Placement, PlaceToken
from rules.rune.placing import Fault, card_fault, master_fault, token_fault
from rules.rune.scoring import risen, scores
from rules.rune.state import Table
from rules.rune.survey import survey
from rules.rune.terms import Terms
from rules.rune.view import View


class Refused(Struct, frozen=True):
    code: str
    cells: tuple[Cell, ...]
    """The runes on the table that stand in the way."""


class Allowed(Struct, frozen=True):
    scores: tuple[int, ...]
    dice: tuple[int, ...]
    """As they would be if the turn ended there."""


def fault_of(table: Table, terms: Terms, move: Placement) -> Fault | None:
    if isinstance(move, Lay):
        is_turned = move.turns in TURNS
        return card_fault(survey(table), move.card, terms) if is_turned else Fault("bad_turns")
    if isinstance(move, PlaceToken):
        return token_fault(survey(table), move.cell, move.colour, terms)
    return master_fault(survey(table), move.cell)


def preview(view: View, move: Placement) -> Refused | Allowed:
    if fault := fault_of(view.table, view.terms, move):
        return Refused(fault.code, tuple(survey(view.table).cells(fault.cells)))
    after = survey(move.made_on(view.table))
    dice = risen(view.dice, after.runes) if view.dice else ()
    return Allowed(scores(after, len(view.players), dice), dice)
