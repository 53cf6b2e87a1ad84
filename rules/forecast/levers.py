"""What a host could change, how hard to pull, and whether to pull now.

Arithmetic weighs each lever's misses against the upset of a change. The engine then plays it.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.forecast.habits import Usual
from rules.forecast.outlook import LIKELY, Window
from rules.forecast.pacing import Odds, Pacing, Plan
from rules.labyrinth import announcements
from rules.labyrinth.commands import AnnounceChange
from rules.labyrinth.setup import shortened
from rules.labyrinth.simulation import apply_unchecked
from rules.labyrinth.state import MOST_TILES, Change, State

FEWEST_TILES = 2
CATCHING_UP = 0.6
"""The share of a last sprint's gain that is safe to count on."""
MOST_TO_CATCH_UP = 4

# Costs are in the same unit as misses: a change must add this much to the chance of a timely end.
COST_OF_A_CHANGE = 0.06
COST_OF_HASTE = 0.025
"""For each meeting that is left before the window, since waiting shows more of the group."""
LONGEST_WAIT = 8
COST_OF_A_STEP = 0.002
"""For each tile, and for each two points of mana."""
COST_OF_A_HINT = 0.01
COST_OF_SHORTENING = 0.03
LATE_WEIGHT = 2
"""Missing the finale is worse than a spare meeting."""


class Lever(Struct, frozen=True, omit_defaults=True):
    change: Change = Change()
    short: bool = False


class Advice(NamedTuple):
    lever: Lever
    sooner: bool


def pulled_at_start(state: State, lever: Lever) -> State:
    """Before a campaign starts nobody has been told its rules, so a lever works at once."""
    state = shortened(state) if lever.short else state
    return replace(state, settings=announcements.changed(state.settings, lever.change))


def pulled(state: State, lever: Lever, *, started: bool) -> State:
    if started:
        return apply_unchecked(state, AnnounceChange(lever.change))
    return pulled_at_start(state, lever)


class Sizing:
    def __init__(self, state: State, started: bool, usual: Usual, window: Window) -> None:
        self._state, self._started, self._window = state, started, window
        self._lag = announcements.first_turn_for(state) if started else 0
        self._settings = announcements.settings_before(state, self._lag)
        self._pacing = Pacing(state, usual, window)
        self._short_pacing = self._pacing if started else Pacing(shortened(state), usual, window)

    def levers(self, *, sooner: bool) -> list[Lever]:
        """The best size of each kind of lever, the simplest kinds first."""
        if self._lag >= self._window.last:
            return []
        return [min(kind, key=self._cost) for kind in self._kinds(sooner) if kind]

    def advice(self) -> Advice | None:
        """The best lever of all, if it is better than to wait."""
        found = [
            Advice(lever, sooner)
            for sooner in (True, False)
            for lever in self.levers(sooner=sooner)
            if self._cost(lever) < self._cost(Lever())
        ]
        return min(found, key=lambda each: self._cost(each.lever), default=None)

    def is_past_mending(self) -> bool:
        """Whether the finale will probably be missed, even with a sprint at the end."""
        return self._pacing.odds(self._sprint()).late > LIKELY

    def reach(self, lever: Lever) -> int:
        """The latest end that more tiles in the term's last meetings could still bring forward.

        Nothing mends an early win, so until those meetings it is safer to be a little behind.
        """
        window, moves = self._window, self._pacing.moves_a_meeting
        if self._lag + 1 >= window.first:
            return window.last
        gain = moves(MOST_TILES) / moves(lever.change.basic or self._settings.pay.basic) - 1
        meetings = CATCHING_UP * gain * (window.last + 1 - window.first)
        return window.last + min(round(meetings), MOST_TO_CATCH_UP)

    def _kinds(self, sooner: bool) -> Iterator[list[Lever]]:
        pay, price = self._settings.pay, self._settings.book_price
        if sooner:
            amounts, prices = range(pay.basic + 1, MOST_TILES + 1), range(1, price)
        else:
            fewest = max(FEWEST_TILES, self._settings.minimum_deal, pay.not_done + 1)
            amounts, prices = range(fewest, pay.basic), range(price + 1, MOST_TILES + 1)
        if self._state.board.dungeon:
            prices = range(0)
        tiles = [self._paying(amount) for amount in amounts]
        yield [Lever(change) for change in tiles]
        yield [Lever(Change(book_price=each)) for each in prices]
        yield [Lever(replace(change, book_price=each)) for change, each in product(tiles, prices)]
        if sooner and announcements.can_hint(self._state):
            yield [Lever(Change(hint=True))]
            yield [Lever(replace(change, hint=True)) for change in tiles]
        if sooner and not (self._started or self._state.kit.short):
            yield [Lever(short=True)]

    def _paying(self, basic: int) -> Change:
        """A special mission stays as far ahead as it was."""
        pay = self._settings.pay
        special = min(basic + max(pay.special - pay.basic, 0), MOST_TILES)
        return Change(basic, special)

    def _sprint(self) -> Plan:
        """The strongest change that could follow a lever, once a win would be on time."""
        turn = max(self._lag + 1, self._window.first - 1)
        return {turn: Change(MOST_TILES, MOST_TILES, book_price=1, hint=True)}

    def _cost(self, lever: Lever) -> float:
        """Its misses and its upset, with or without a sprint after it: whichever is less."""
        pacing = self._short_pacing if lever.short else self._pacing
        plan = {self._lag: lever.change}
        alone = _misses(pacing.odds(plan))
        followed = _misses(pacing.odds(plan | self._sprint())) + COST_OF_A_CHANGE
        return min(alone, followed) + self._upset(lever)

    def _upset(self, lever: Lever) -> float:
        if lever == Lever():
            return 0
        upset = COST_OF_A_CHANGE + COST_OF_A_HINT * lever.change.hint
        if lever.short:
            upset += COST_OF_SHORTENING
        before_the_window = self._window.first - 1 - self._lag
        # Once any win is on time, one large change is better than two small ones.
        if before_the_window <= 0:
            return upset
        if self._started:
            upset += COST_OF_HASTE * min(before_the_window, LONGEST_WAIT)
        before = self._settings
        after = announcements.changed(before, lever.change)
        steps = abs(after.pay.basic - before.pay.basic)
        steps += abs(after.book_price - before.book_price) // 2
        return upset + COST_OF_A_STEP * steps


def _misses(odds: Odds) -> float:
    return odds.early + LATE_WEIGHT * odds.late
