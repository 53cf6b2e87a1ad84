"""The step up or down that a host is offered. It is never stored, so it follows the verdicts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.missions.drawing import suitings_of
from campaigns.missions.ladder.standing import history_in
from campaigns.missions.models import Mission, Suiting
from campaigns.people.models import Enrolment
from rules.labyrinth.state import Verdict

SUCCESSES_FOR_UP = 3
HARD_WEEKS_FOR_DOWN = 2
FELT_HARD = "hard"
"""The feeling in a player's report that makes a week hard, whatever the verdict."""


class Step(StrEnum):
    UP = "up"
    DOWN = "down"
    EASIER = "easier"
    """Below the first level, there is still the easier way."""


class Week(NamedTuple):
    """One judged try at a mission."""

    verdict: Verdict
    level: int
    felt_hard: bool

    @property
    def was_hard(self) -> bool:
        return self.felt_hard or self.verdict is Verdict.NOT_DONE

    @property
    def went_well(self) -> bool:
        return self.verdict is Verdict.DONE and not self.felt_hard


class Offer(NamedTuple):
    step: Step
    level: Mission.Level
    """Where accepting it leads."""

    @property
    def key(self) -> str:
        """What an answer names, so that a stale page cannot accept another offer."""
        return f"{self.step}-{self.level.value}"

    @property
    def question(self) -> str:
        questions = {
            Step.UP: _("Step up to “%(level)s”?"),
            Step.DOWN: _("Step down to “%(level)s”?"),
            Step.EASIER: _("Switch to the easier way?"),
        }
        return questions[self.step] % {"level": self.level.label}

    @property
    def reason(self) -> str:
        if self.step is Step.UP:
            return _("The last three missions at this level were done without help.")
        return _("The last two tries were not done, or felt hard to the player.")


def offer_for(enrolment: Enrolment) -> Offer | None:
    return offers_for([enrolment]).get(enrolment)


def offers_for(enrolments: Iterable[Enrolment]) -> dict[Enrolment, Offer | None]:
    """Returns the offer for each of one group's members, in three queries."""
    members = {each.player_id: each for each in enrolments if not each.left_at}
    suitings = suitings_of(list(members))
    weeks = _weeks_since_settled(members.values(), suitings)
    return {each: offer_after(weeks[player], suitings[player]) for player, each in members.items()}


def offer_after(weeks: list[Week], suiting: Suiting) -> Offer | None:
    """Returns what these weeks, oldest first, call for. An excused one says nothing."""
    level = suiting.level
    weeks = [week for week in weeks if week.verdict is not Verdict.EXCUSED]
    hard = [week for week in weeks[-HARD_WEEKS_FOR_DOWN:] if week.was_hard]
    if len(hard) == HARD_WEEKS_FOR_DOWN:
        if level > min(Mission.Level):
            return Offer(Step.DOWN, Mission.Level(level - 1))
        return None if suiting.easier else Offer(Step.EASIER, Mission.Level(level))
    # A success at a lower level neither counts nor breaks the run.
    telling = [week for week in weeks if week.level >= level or not week.went_well]
    successes = [week for week in telling[-SUCCESSES_FOR_UP:] if week.went_well]
    if len(successes) == SUCCESSES_FOR_UP and level < max(Mission.Level):
        return Offer(Step.UP, Mission.Level(level + 1))
    return None


def _weeks_since_settled(
    enrolments: Iterable[Enrolment], suitings: Mapping[int, Suiting]
) -> dict[int, list[Week]]:
    """Returns each player's weeks, by the player's id."""
    history = history_in(*enrolments)
    felt_hard = set(
        history.filter(reports__feeling=FELT_HARD).values_list("pk", "reports__attempt")
    )
    verdicts = history.values_list(
        "verdicts__meeting__began_at",
        "pk",
        "verdicts__outcome",
        "mission__level",
        "enrolment__player",
    )
    attempts: Counter[int] = Counter()
    weeks = defaultdict(list)
    for judged_at, assignment, outcome, level, player in sorted(row for row in verdicts if row[0]):
        attempts[assignment] += 1
        settled_at = suitings[player].settled_at
        if settled_at is None or judged_at > settled_at:
            is_hard = (assignment, attempts[assignment]) in felt_hard
            weeks[player].append(Week(Verdict(outcome), level, is_hard))
    return weeks
