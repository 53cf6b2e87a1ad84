"""Where a player stands on their ladder, and what they have practised."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.missions.drawing import suiting_of
from campaigns.missions.hooks import goal_titles
from campaigns.missions.models import Assignment, Suiting
from campaigns.missions.skills import skill_name
from campaigns.people.models import Enrolment, Player
from rules.labyrinth.state import Verdict

LATEST_MISSIONS = 4
"""A chosen skill has not come up if none of so many latest missions practises it."""


class Practice(NamedTuple):
    skill: str
    done: int
    """How many completed missions practised it."""
    is_chosen: bool
    has_not_come_up: bool

    @property
    def name(self) -> str:
        return skill_name(self.skill)


@dataclass(frozen=True)
class Standing:
    suiting: Suiting
    practised: list[Practice]
    """The chosen skills, then the others that were practised, most often first."""

    @property
    def chosen(self) -> list[Practice]:
        return [each for each in self.practised if each.is_chosen]

    @property
    def others(self) -> list[Practice]:
        return [each for each in self.practised if not each.is_chosen]


def goals_of(enrolment: Enrolment) -> dict[int, str]:
    return {number: title for find in goal_titles for number, title in find(enrolment).items()}


def history_in(*enrolments: Enrolment) -> QuerySet[Assignment]:
    """Returns the missions that this group's hosts may know of: its own, and those left behind."""
    players = [each.player_id for each in enrolments]
    theirs = Assignment.objects.filter(enrolment__player__in=players)
    known = theirs.filter(Q(enrolment__in=enrolments) | Q(enrolment__left_at__isnull=False))
    return known.exclude(status=Assignment.Status.VOID)


def standing_of(player: Player, history: QuerySet[Assignment]) -> Standing:
    """Counts by the catalogue's skills, since a card frozen before 0.3.0 has none."""
    suiting = suiting_of(player)
    outcomes = [verdict.value for verdict in Verdict if verdict.counts_as_done]
    completed = history.filter(verdicts__outcome__in=outcomes)
    done = Counter(key for keys in _skills_in(completed) for key in keys)
    latest = _skills_in(history)[:LATEST_MISSIONS]
    come_up = {key for keys in latest for key in keys}
    chosen = [
        Practice(key, done[key], True, bool(latest) and key not in come_up)
        for key in suiting.skills
    ]
    others = [
        Practice(key, count, False, False)
        for key, count in done.most_common()
        if key not in suiting.skills
    ]
    return Standing(suiting, chosen + others)


def _skills_in(assignments: QuerySet[Assignment]) -> list[list[str]]:
    """Returns each mission's skills, newest first."""
    newest_first = assignments.order_by("-given_at", "-pk")
    return list(newest_first.values_list("mission__skills", flat=True))
