"""A forecast, and advice if the end is at risk."""

from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.forecast.habits import Beliefs, Usual
from rules.forecast.levers import Lever, Sizing, pulled
from rules.forecast.outlook import Outlook, Window
from rules.forecast.record import Record
from rules.forecast.redraw import redrawn
from rules.forecast.rollout import Future, Rollout, meetings_held
from rules.labyrinth.announcements import first_turn_for
from rules.labyrinth.state import State

RUNS = 50
LEVER_RUNS = 20
COMMANDS = 45_000
"""The most that the plain futures may take, and again all the levers: this bounds the work."""
MEETINGS_AHEAD = 30


class Patience(NamedTuple):
    tolerance: float
    """The share of futures that may miss before levers are tried."""
    least_gain: float
    """How many of them a lever must mend to be recommended."""


FAR = Patience(tolerance=0.5, least_gain=0.15)
NEAR = Patience(tolerance=0.07, least_gain=0.04)
MEETINGS_LEFT_WHEN_NEAR = 7
TOLERANCE_AT_START = 0.3
"""For a late end only, since the short campaign can be chosen at no other time."""
LATE_WEIGHT = 1.3
"""Missing the finale is worse than a spare meeting."""
LIKELY = 0.5


class Question(Struct, frozen=True):
    state: State
    """Between meetings, or before the first."""
    started: bool
    record: Record
    minutes: int
    last_meeting: int
    seed: int

    @property
    def patience(self) -> Patience:
        """Far from the end there is time to wait and see."""
        left = self.last_meeting - meetings_held(self.state)
        return NEAR if left <= MEETINGS_LEFT_WHEN_NEAR else FAR


class Risk(StrEnum):
    LATE = "late"
    EARLY = "early"


class Detail(Enum):
    """How much work a forecast does. Each adds to the one before, and changes none of it."""

    OUTLOOK = auto()
    ADVICE = auto()
    CHOICES = auto()
    """Levers for a late end that can still wait, in case the host would rather act now."""


class Option(Struct, frozen=True):
    lever: Lever
    outlook: Outlook
    """Not played far past the term, so only its shares mean anything."""
    recommended: bool
    reach: int
    """The latest end that more tiles in the term's last meetings could still bring in."""


class Forecast(Struct, frozen=True):
    outlook: Outlook
    held: int
    horizon: int
    """The last meeting that was played out. A later end stands for any later one."""
    usual: Usual
    risk: Risk | None = None
    options: tuple[Option, ...] = ()
    unchanged: Option | None = None
    """No lever, in the futures that the options were played in: what to compare them with."""

    @property
    def recommended(self) -> Lever | None:
        return next((each.lever for each in self.options if each.recommended), None)


def forecast(question: Question, detail: Detail = Detail.CHOICES) -> Forecast:
    state, window = question.state, Window.ending_at(question.last_meeting)
    beliefs = Beliefs(question.record, question.minutes)
    held = meetings_held(state)
    horizon = max(held + MEETINGS_AHEAD, window.last)
    futures = list(_futures(question, beliefs, state, horizon, RUNS, COMMANDS))
    outlook = Outlook.of([future.end for future in futures], window)
    plain = Forecast(outlook, held, horizon, beliefs.usual)
    has_just_decided = any(each.turn == first_turn_for(state) for each in state.announcements)
    if detail is Detail.OUTLOOK or has_just_decided:
        return plain
    sizing = Sizing(state, question.started, beliefs.usual, futures, window)
    out_of_reach = outlook.past(sizing.reach(Lever()))
    risk = _risk(question, outlook.early, out_of_reach)
    options = _options(question, beliefs, futures, sizing, risk) if risk else ()
    same_runs = Outlook.of([future.end for future in futures[:LEVER_RUNS]], window)
    unchanged = Option(Lever(), same_runs, recommended=False, reach=sizing.reach(Lever()))
    # A worry that nothing can mend is worth her time only if the finale will probably be missed.
    if out_of_reach > LIKELY or any(option.recommended for option in options):
        return replace(plain, risk=risk, options=options, unchanged=unchanged)
    if detail is Detail.CHOICES and outlook.late > LIKELY and risk is not Risk.EARLY:
        options = options or _options(question, beliefs, futures, sizing, Risk.LATE)
        choices = tuple(replace(each, recommended=False) for each in options)
        return replace(plain, options=choices, unchanged=unchanged)
    return plain


def _futures(
    question: Question, beliefs: Beliefs, state: State, horizon: int, runs: int, commands: int
) -> Iterator[Future]:
    """Run number N has the same habits and chance whatever the state, so levers compare fairly."""
    seats = [mage.seat for mage in state.active]
    for number in range(runs):
        seed = f"{question.seed}/{number}"
        dice = Random(seed)
        future = Rollout(redrawn(state, dice), beliefs.draw(seats, dice), seed).play(horizon)
        yield future
        commands -= future.commands
        if commands <= 0:
            return


def _risk(question: Question, early: float, late: float) -> Risk | None:
    if not question.started and late > TOLERANCE_AT_START:
        return Risk.LATE
    if max(late, early) <= question.patience.tolerance:
        return None
    return Risk.LATE if late >= early else Risk.EARLY


def _options(
    question: Question, beliefs: Beliefs, futures: Sequence[Future], sizing: Sizing, risk: Risk
) -> tuple[Option, ...]:
    state, started = question.state, question.started
    window = Window.ending_at(question.last_meeting)
    if started and first_turn_for(state) >= window.last:
        return ()
    levers = sizing.levers(sooner=risk is Risk.LATE)
    outlooks, gains = {}, {}
    for lever in levers:
        changed, reach = pulled(state, lever, started=started), sizing.reach(lever)
        runs, commands = min(LEVER_RUNS, len(futures)), COMMANDS // len(levers)
        played = _futures(question, beliefs, changed, reach, runs, commands)
        outlook = outlooks[lever] = Outlook.of([future.end for future in played], window)
        same_runs = Outlook.of([future.end for future in futures[: len(outlook.ends)]], window)
        gains[lever] = _misses(same_runs, sizing.reach(Lever())) - _misses(outlook, reach)
    worthwhile = [lever for lever in levers if gains[lever] >= question.patience.least_gain]
    best = max(worthwhile, key=gains.__getitem__, default=None)
    return tuple(
        Option(lever, outlooks[lever], lever == best, sizing.reach(lever)) for lever in levers
    )


def _misses(outlook: Outlook, reach: int) -> float:
    return outlook.early + LATE_WEIGHT * outlook.past(reach)
