"""Arithmetic on the work that is left and the moves that a meeting holds.

It is quick enough to weigh every size of every lever, each with the sprint that could follow it.
Its numbers were fitted to invented groups, not to people.
"""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

from rules.forecast import distance
from rules.forecast.habits import Usual
from rules.forecast.outlook import Window
from rules.forecast.rollout import meetings_held
from rules.labyrinth.announcements import changed
from rules.labyrinth.pool import FULL_STACK
from rules.labyrinth.state import Change, State


class Stage(NamedTuple):
    """It usually takes `factor * tiles ** power * mages ** CROWDING` more moves."""

    factor: float
    power: float


LABYRINTH = Stage(3.5, 0.72)
DUNGEON = Stage(2.25, 0.87)
CROWDING = 0.35
NEW_DUNGEON = 28
"""The usual distance to the last crystal when the Book opens."""
WORK_AFTER_A_HINT = 0.45

# Spreads are standard deviations of the logarithm. The last few tiles are the least certain.
SPREAD = 1.35
NARROWING = 0.4
WIDEST_SPREAD = 0.9
TURNOUT_SPREAD = 0.55
"""For one mage's absences and missions. A larger group evens them out."""
LUCK = (-1.3, -0.7, -0.3, 0, 0.3, 0.7, 1.2, 2)
"""Equally likely Labyrinths, in spreads. They lean long, since a group can get stuck."""

BANKED = 0.2
"""The share of moves that make mana while nobody has arrived. It doubles as they do."""
EXTRA_TILES = 0.3
"""What special missions add to a basic one's pay, on average."""
TILES_PLAYED = 0.9
TIME_USED = 1.1

Plan = dict[int, Change]
"""Changes by the turn from which they hold."""


class Work(NamedTuple):
    """The moves that a stage still takes, as a log-normal."""

    median: float
    spread: float

    @classmethod
    def of(cls, stage: Stage, tiles: float, mages: int) -> "Work":
        tiles = max(tiles, 1)
        median = stage.factor * math.pow(tiles, stage.power) * math.pow(mages, CROWDING)
        spread = min(SPREAD * math.pow(tiles, -NARROWING), WIDEST_SPREAD)
        return cls(median, math.hypot(spread, TURNOUT_SPREAD / math.sqrt(mages)))

    def chance_within(self, moves: float) -> float:
        if moves <= 0:
            return 0
        return NormalDist().cdf(math.log(moves / self.median) / self.spread)


class Odds(NamedTuple):
    early: float
    late: float


class Meeting(NamedTuple):
    tiles: float
    price: int
    hint: bool


def _moves_to_arrive(state: State) -> list[float]:
    """Until all are in the Chamber, for each kind of luck."""
    tiles = 0 if state.board.dungeon else sum(distance.to_the_chamber(state))
    if not tiles:
        return [0]
    work = Work.of(LABYRINTH, tiles, len(state.active))
    return [work.median * math.exp(work.spread * luck) for luck in LUCK]


class Pacing:
    def __init__(self, state: State, usual: Usual, window: Window) -> None:
        self._state, self._usual, self._window = state, usual, window
        self._held = meetings_held(state)
        board, mages = state.board, len(state.active)
        self._present = mages * usual.attendance
        self._moves = TIME_USED * usual.moves
        self._stacks = sum(len(mage.stack) for mage in state.active)
        arrived = sum(board.has_arrived(mage.seat) for mage in state.active)
        self._banked = BANKED + BANKED * arrived / mages
        self._to_arrive = _moves_to_arrive(state)
        tiles = distance.to_the_last_crystal(board) if board.dungeon else NEW_DUNGEON
        self._to_win = Work.of(DUNGEON, tiles, mages)

    def odds(self, plan: Plan) -> Odds:
        meetings = self._meetings(plan)
        early = won = 0.0
        for to_arrive in self._to_arrive:
            done = self._progress(meetings, to_arrive)
            early += self._to_win.chance_within(done[max(self._window.first - 1 - self._held, 0)])
            won += self._to_win.chance_within(done[-1])
        return Odds(early / len(self._to_arrive), 1 - won / len(self._to_arrive))

    def moves_a_meeting(self, basic: int) -> float:
        return min(self._tiles(basic), self._moves)

    def _tiles(self, basic: int | None) -> float:
        """What the whole group gets to play. At the first meeting there is no mission to pay."""
        settings, done = self._state.settings, self._usual.missions
        pay, least = settings.pay, settings.minimum_deal
        each: float = max(pay.first, least)
        if basic:
            each = done * (max(basic, least) + EXTRA_TILES) + (1 - done) * max(pay.not_done, least)
        return TILES_PLAYED * self._present * each

    def _meetings(self, plan: Plan) -> list[Meeting]:
        state = self._state
        plan = {each.turn: each.change for each in state.announcements} | plan
        settings, meetings = state.settings, []
        for turn in range(self._held, self._window.last):
            if change := plan.get(turn):
                settings = changed(settings, change)
            tiles = self._tiles(settings.pay.basic if turn else None)
            price = settings.book_price * len(state.active)
            meetings.append(Meeting(tiles, price, bool(change and change.hint)))
        return meetings

    def _progress(self, meetings: Sequence[Meeting], to_arrive: float) -> list[float]:
        """Moves made in the Dungeon from now, before and after each meeting. Hints add worth."""
        is_open = self._state.board.dungeon
        stacks, mana = float(self._stacks), float(self._state.mana)
        done, worth = [0.0], 1.0
        # A hint is announced a meeting ahead, and only in the Dungeon.
        may_hint = is_open
        for meeting in meetings:
            stacks += meeting.tiles
            moves = self._moves
            if meeting.hint and may_hint:
                worth /= WORK_AFTER_A_HINT
            may_hint = is_open
            if not is_open:
                used = min(moves, stacks, to_arrive)
                to_arrive, stacks, moves = to_arrive - used, stacks - used, moves - used
                mana += used * self._banked
                is_open = to_arrive <= 0 and mana + stacks >= meeting.price
                if is_open:
                    stacks = min(mana + stacks - meeting.price, FULL_STACK * self._present)
            made = min(moves, stacks) if is_open else 0
            stacks -= made
            done.append(done[-1] + made * worth)
        return done
