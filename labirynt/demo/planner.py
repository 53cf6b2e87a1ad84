"""Terms for the demo's groups."""

from collections.abc import Iterable

from django.utils import timezone

from campaigns.games.planner.actions import set_term
from campaigns.meetings.access import coming_dates
from campaigns.people.models import Group

MINUTES = 45
MEETINGS_LEFT_AT_RISK = 4


def give_terms(*, at_risk: Group, others: Iterable[Group]) -> None:
    """Sets each group's term, and too short a one for `at_risk`. The groups need dates first."""
    for group in (at_risk, *others):
        dates = list(coming_dates().filter(group=group))
        last = dates[:MEETINGS_LEFT_AT_RISK][-1] if group == at_risk else dates[-1]
        set_term(group, timezone.localdate(last.starts_at), MINUTES)
