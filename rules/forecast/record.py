"""What a forecast knows of a group's past meetings."""

from msgspec import Struct

from rules.labyrinth.advice import ranker
from rules.labyrinth.commands import Lay
from rules.labyrinth.decisions import PlaceTile
from rules.labyrinth.move import placements_for
from rules.labyrinth.state import State
from rules.protocol import Seat

LAYINGS_KEPT = 100


class Meeting(Struct, frozen=True):
    came: dict[Seat, bool]
    did_mission: dict[Seat, bool]
    moves: int
    move_seconds: float
    other_seconds: float
    """Attendance, reports, the story and new missions."""


class Laying(Struct, frozen=True):
    was_best: bool
    """No placement left fewer tiles to a goal."""
    best_share: float
    """How often a blind choice would have been as good."""


class Record(Struct, frozen=True):
    """Oldest first."""

    meetings: tuple[Meeting, ...] = ()
    layings: tuple[Laying, ...] = ()


def meeting(closing: State, move_seconds: float, other_seconds: float) -> Meeting:
    """From the state in which a meeting was closed."""
    did_mission = {
        mage.seat: mage.judgement.verdict.counts_as_done
        for mage in closing.active
        if mage.judgement and mage.judgement.verdict
    }
    came = {mage.seat: mage.has_attended for mage in closing.active}
    return Meeting(came, did_mission, closing.turn.moves, move_seconds, other_seconds)


def laying(before: State, lay: Lay) -> Laying:
    """Judges a tile by what the whole table could see when it was laid."""
    decision = before.pending[0]
    assert isinstance(decision, PlaceTile)
    found = placements_for(before, decision)
    rank = ranker(found.survey)
    ranks = {(each.field, each.openings): rank(each)[:2] for each in found.legal}
    best = min(ranks.values())
    share = sum(each == best for each in ranks.values()) / len(ranks)
    return Laying(ranks.get((lay.field, lay.openings)) == best, share)
