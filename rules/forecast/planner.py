"""A forecast, and advice if the end is at risk."""

from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum, auto
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rules.forecast.habits import Beliefs, Usual
from rules.forecast.levers import Lever, Sizing, pulled
from rules.forecast.outlook import LIKELY, Outlook, Window
from rules.forecast.record import Record
from rules.forecast.redraw import redrawn
from rules.forecast.rollout import Future, Rollout, meetings_held
from rules.labyrinth.announcements import first_turn_for
from rules.labyrinth.state import State

RUNS = 50
COMMANDS = 45_000
"""The most that the plain futures may take."""
FEWEST_LEVER_RUNS = 6
MOST_LEVER_RUNS = 20
COMMANDS_WITH_LEVERS = 28_000
"""Levers get more than their fewest runs only until the whole forecast has taken this many."""
MEETINGS_AHEAD = 30
LEAST_RISK = 0.03
"""The share of futures that must miss on one side before the host hears of it."""


class Question(Struct, frozen=True):
    state: State
    """Between meetings, or before the first."""
    started: bool
    record: Record
    minutes: int
    last_meeting: int
    seed: int

    @property
    def window(self) -> Window:
        return Window.ending_at(self.last_meeting)

    def sizing(self) -> Sizing:
        usual = Beliefs(self.record, self.minutes).usual
        return Sizing(self.state, self.started, usual, self.window)


class Risk(StrEnum):
    LATE = "late"
    EARLY = "early"


class Detail(Enum):
    """How much work a forecast does. Each adds to the one before, and changes none of it."""

    OUTLOOK = auto()
    ADVICE = auto()
    CHOICES = auto()
    """Plays every lever. Also for a late end that can still wait, since she may rather act now."""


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
    recommended: Lever | None = None
    options: tuple[Option, ...] = ()
    unchanged: Option | None = None
    """No lever, in the futures that the options were played in: what to compare them with."""


def forecast(question: Question, detail: Detail = Detail.CHOICES) -> Forecast:
    state, window = question.state, question.window
    beliefs = Beliefs(question.record, question.minutes)
    held = meetings_held(state)
    horizon = max(held + MEETINGS_AHEAD, window.last)
    futures = list(_futures(question, beliefs, horizon))
    outlook = Outlook.of([future.end for future in futures], window)
    plain = Forecast(outlook, held, horizon, beliefs.usual)
    has_just_decided = any(each.turn == first_turn_for(state) for each in state.announcements)
    if detail is Detail.OUTLOOK or has_just_decided:
        return plain
    sizing = question.sizing()
    risk, best = _risk(sizing, outlook)
    advised = replace(plain, risk=risk, recommended=best)
    if detail is Detail.ADVICE or not (risk or outlook.late > LIKELY):
        return advised
    levers = sizing.levers(sooner=risk is not Risk.EARLY)
    ends = _ends_under(levers, question, beliefs, sizing, futures)
    *options, unchanged = (
        Option(lever, Outlook.of(ends[lever], window), lever == best, sizing.reach(lever))
        for lever in (*levers, Lever())
    )
    return replace(advised, options=tuple(options), unchanged=unchanged)


def _future(
    question: Question, beliefs: Beliefs, state: State, number: int, horizon: int
) -> Future:
    """Run number N has the same habits and chance whatever the state, so levers compare fairly."""
    seed = f"{question.seed}/{number}"
    dice = Random(seed)
    start = redrawn(state, dice)
    habits = beliefs.draw([mage.seat for mage in state.active], dice)
    return Rollout(start, habits, seed).play(horizon)


def _futures(question: Question, beliefs: Beliefs, horizon: int) -> Iterator[Future]:
    commands = 0
    for number in range(RUNS):
        future = _future(question, beliefs, question.state, number, horizon)
        yield future
        commands += future.commands
        if commands >= COMMANDS:
            return


def _ends_under(
    levers: Sequence[Lever],
    question: Question,
    beliefs: Beliefs,
    sizing: Sizing,
    futures: Sequence[Future],
) -> dict[Lever, list[int]]:
    """The first futures again, under each lever and under none. All get the same number of runs."""
    states = {lever: pulled(question.state, lever, started=question.started) for lever in levers}
    ends: dict[Lever, list[int]] = {lever: [] for lever in (*levers, Lever())}
    commands = sum(future.commands for future in futures)
    for number, unchanged in enumerate(futures[:MOST_LEVER_RUNS]):
        if number >= FEWEST_LEVER_RUNS and commands >= COMMANDS_WITH_LEVERS:
            break
        ends[Lever()].append(unchanged.end)
        for lever, state in states.items():
            future = _future(question, beliefs, state, number, sizing.reach(lever))
            ends[lever].append(future.end)
            commands += future.commands
    return ends


def _risk(sizing: Sizing, outlook: Outlook) -> tuple[Risk | None, Lever | None]:
    """What to warn of, and what to recommend. The futures must bear the arithmetic out."""
    advice = sizing.advice()
    if advice and advice.sooner and outlook.late >= LEAST_RISK:
        return Risk.LATE, advice.lever
    if advice and not advice.sooner and outlook.early >= LEAST_RISK:
        return Risk.EARLY, advice.lever
    # A worry that nothing can mend is worth her time only if the finale will probably be missed.
    if outlook.late > LIKELY and sizing.is_past_mending():
        return Risk.LATE, None
    return None, None
