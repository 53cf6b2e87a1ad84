"""A running campaign's expected finale, stored so that a list of groups needs no arithmetic."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from campaigns.games.planner.models import Term
from campaigns.games.planner.presenters import note_on
from campaigns.games.planner.situation import Situation, Status, situation_of
from campaigns.people.models import Group
from rules.forecast.advice import Timing, timing_of


class Finale(NamedTuple):
    timing: Timing
    meeting: int
    last_meeting: int
    day: date | None
    """None if that meeting is after the term."""


def expected_finales(groups: Iterable[Group], today: date) -> dict[int, Finale]:
    """Returns each group's finale by its id, in one query.

    Each is as forecast after the last meeting, or at the last change of the term or the dates.
    A group is left out if it has no term or no running campaign, or plays on cardboard.
    """
    terms = Term.objects.filter(group__in=groups, finale_meeting__isnull=False)
    return {term.group_id: _stored_finale(term, today) for term in terms}


def _stored_finale(term: Term, today: date) -> Finale:
    assert term.finale_meeting is not None
    meeting, last = term.finale_meeting, term.last_meeting
    if max(term.last_day, term.finale_day or term.last_day) < today:
        return Finale(Timing.LATE, max(meeting, last + 1), last, None)
    return Finale(timing_of(meeting, last), meeting, last, term.finale_day)


def store_finale(group: Group | int) -> None:
    """Brings the stored finale up to date. During a meeting, the last one stands."""
    situation = situation_of(group)
    if situation is None or situation.status is Status.IN_MEETING:
        return
    meeting = _finale_meeting(situation)
    days = dict(enumerate(situation.days_left, start=situation.meetings_held + 1))
    Term.objects.filter(pk=situation.term.pk).update(
        finale_meeting=meeting,
        finale_day=meeting and days.get(meeting),
        last_meeting=situation.last_meeting,
        has_warning=meeting is not None and note_on(situation).is_warning,
    )


def _finale_meeting(situation: Situation) -> int | None:
    state = situation.state
    if not (situation.table and state) or state.cardboard or situation.is_of_earlier_campaign:
        return None
    return situation.advice.finale if situation.advice else situation.last_meeting + 1
