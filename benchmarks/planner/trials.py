"""One campaign of each experiment. Both ask the product's own `forecast`."""

from time import process_time

from msgspec import Struct

from benchmarks.planner.groups import Group
from rules.forecast.levers import pulled_at_start
from rules.forecast.planner import Detail, Question, forecast
from rules.forecast.rollout import meetings_held
from rules.labyrinth.commands import AnnounceChange
from rules.labyrinth.state import Ending

TERM = 12
MOMENTS = 8
"""A forecast is made after 0 to 7 meetings, by turns."""
MOST_MEETINGS = 60
TIMED_EVERY = 5
"""One term in so many plays every lever, as the product does. That changes no advice."""


class Prediction(Struct, frozen=True, tag=True):
    seed: int
    held: int
    low: int
    high: int
    median: int
    end: int
    seconds: float


class Term(Struct, frozen=True, tag=True):
    seed: int
    end_without_advice: int
    end: int
    changes: int
    slowest_forecast: float


def _question(group: Group, seed: int, *, started: bool) -> Question:
    return Question(group.state, started, group.record, group.minutes, TERM, seed)


def _play_out(group: Group) -> int:
    """The meeting at which the group really wins."""
    while not group.state.ending and meetings_held(group.state) < MOST_MEETINGS:
        group.meet()
    return meetings_held(group.state) if group.state.ending is Ending.WON else MOST_MEETINGS + 1


def prediction(seed: int) -> Prediction | None:
    """None if the group has won before the forecast is due."""
    group, held = Group(seed), seed % MOMENTS
    for _ in range(held):
        group.meet()
        if group.state.ending:
            return None
    began = process_time()
    outlook = forecast(_question(group, seed, started=held > 0), Detail.OUTLOOK).outlook
    seconds = process_time() - began
    return Prediction(seed, held, *outlook.interval, outlook.median, _play_out(group), seconds)


def term(seed: int) -> Term:
    """The host takes the recommended lever whenever there is one."""
    group, changes, slowest = Group(seed), 0, 0.0
    detail = Detail.ADVICE if seed % TIMED_EVERY else Detail.CHOICES
    # After the last meeting but one, no change could be announced in time.
    for held in range(TERM - 1):
        if group.state.ending:
            break
        question, lever = _question(group, seed, started=held > 0), None
        # A forecast recommends this lever or none, so without one its futures can be spared.
        if question.sizing().advice():
            began = process_time()
            lever = forecast(question, detail).recommended
            slowest = max(slowest, process_time() - began)
        if lever and held:
            group.do(AnnounceChange(lever.change))
        elif lever:
            group.state = pulled_at_start(group.state, lever)
        changes += lever is not None
        group.meet()
    return Term(seed, _play_out(Group(seed)), _play_out(group), changes, slowest)
