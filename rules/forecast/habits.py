"""How a group plays, as far as its record shows. Each run draws its own guess.

The priors are assumptions, not measurements of people. They give way to the record.
"""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from rules.forecast.record import LAYINGS_KEPT, Laying, Meeting, Record
from rules.protocol import Seat


class Prior(NamedTuple):
    mean: float
    weight: float
    """Worth this many observations."""


ATTENDANCE = Prior(0.78, 10)
MISSIONS = Prior(0.68, 8)
PURPOSE = Prior(0.55, 7)
LIKENESS = 8
"""A player counts as like their group until about this many meetings say otherwise."""
MEMORY = 0.8
"""Habits drift, so each meeting weighs this much of the next."""
FADING = (0.005, 0.008)
"""The share of its attendance that a group loses at each meeting: mean and standard deviation."""
LAYING_WEIGHT = 0.35
"""People are not the model's players, so a tile says less than the model would have it."""
PURPOSES = [step / 20 for step in range(1, 21)]

SECONDS_A_MOVE = 60
OTHER_SECONDS = 12 * 60
PACE_SPREAD = 0.35
"""Between groups, as the standard deviation of the logarithm."""
PACE_NOISE = 0.2
"""The same between one group's meetings."""
QUICKEST_MOVE = 3
"""Seconds. A quicker meeting was entered afterwards or played by bots, and shows no pace."""
FEWEST_TIMED_MOVES = 4
LEAST_SHARE_FOR_MOVES = 0.25


class Habits(Struct, frozen=True):
    attendance: dict[Seat, float]
    fading: float
    missions: dict[Seat, float]
    purpose: float
    """How often a tile goes to a best place, and not to just any."""
    moves: float
    """How many fit in a usual meeting."""


class Usual(Struct, frozen=True):
    """The best single guess at the group as a whole."""

    attendance: float
    missions: float
    purpose: float
    moves: float


class Rate:
    """How often something happens: for the group, and around that for each player."""

    def __init__(self, prior: Prior, meetings: Sequence[dict[Seat, bool]]) -> None:
        self._yes: dict[Seat, float] = {}
        self._no: dict[Seat, float] = {}
        for age, outcomes in enumerate(reversed(meetings)):
            for seat, happened in outcomes.items():
                tally = self._yes if happened else self._no
                tally[seat] = tally.get(seat, 0) + MEMORY**age
        self._group_yes = prior.mean * prior.weight + sum(self._yes.values())
        self._group_no = (1 - prior.mean) * prior.weight + sum(self._no.values())

    @property
    def mean(self) -> float:
        return self._group_yes / (self._group_yes + self._group_no)

    def draw(self, seats: Iterable[Seat], dice: Random) -> dict[Seat, float]:
        group = min(max(dice.betavariate(self._group_yes, self._group_no), 0.01), 0.99)
        return {
            seat: dice.betavariate(
                LIKENESS * group + self._yes.get(seat, 0),
                LIKENESS * (1 - group) + self._no.get(seat, 0),
            )
            for seat in seats
        }


def _purpose_weights(layings: Sequence[Laying]) -> list[float]:
    """How well each of PURPOSES explains the tiles, summing to one."""
    logs = []
    for step in PURPOSES:
        purpose = min(step, 0.98)
        log = (PURPOSE.mean * PURPOSE.weight - 1) * math.log(purpose)
        log += ((1 - PURPOSE.mean) * PURPOSE.weight - 1) * math.log(1 - purpose)
        for each in layings:
            hit = purpose + (1 - purpose) * each.best_share
            log += LAYING_WEIGHT * math.log(hit if each.was_best else max(1 - hit, 1e-9))
        logs.append(log)
    weights = [math.exp(log - max(logs)) for log in logs]
    return [weight / sum(weights) for weight in weights]


def _log_moves(minutes: int, other_seconds: float, seconds_a_move: float) -> float:
    seconds = max(60 * minutes - other_seconds, 60 * minutes * LEAST_SHARE_FOR_MOVES)
    return math.log(seconds / seconds_a_move)


def _pace(meetings: Sequence[Meeting], minutes: int) -> tuple[float, float]:
    """The logarithm of the moves that fit in the minutes: its mean and standard deviation."""
    weight = PACE_SPREAD**-2
    total = weight * _log_moves(minutes, OTHER_SECONDS, SECONDS_A_MOVE)
    for age, meeting in enumerate(reversed(meetings)):
        if FEWEST_TIMED_MOVES <= meeting.moves <= meeting.move_seconds / QUICKEST_MOVE:
            seen = _log_moves(minutes, meeting.other_seconds, meeting.move_seconds / meeting.moves)
            trust = MEMORY**age * PACE_NOISE**-2
            total += trust * seen
            weight += trust
    return total / weight, weight**-0.5


class Beliefs:
    def __init__(self, record: Record, minutes: int) -> None:
        self._attendance = Rate(ATTENDANCE, [each.came for each in record.meetings])
        self._missions = Rate(MISSIONS, [each.did_mission for each in record.meetings])
        self._purposes = _purpose_weights(record.layings[-LAYINGS_KEPT:])
        self._pace, self._pace_doubt = _pace(record.meetings, minutes)

    @property
    def usual(self) -> Usual:
        purpose = sum(each * weight for each, weight in zip(PURPOSES, self._purposes, strict=True))
        return Usual(self._attendance.mean, self._missions.mean, purpose, math.exp(self._pace))

    def draw(self, seats: Sequence[Seat], dice: Random) -> Habits:
        return Habits(
            attendance=self._attendance.draw(seats, dice),
            fading=dice.gauss(*FADING),
            missions=self._missions.draw(seats, dice),
            purpose=dice.choices(PURPOSES, self._purposes)[0],
            moves=dice.lognormvariate(self._pace, self._pace_doubt),
        )
