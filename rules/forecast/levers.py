"""What a host could change, and how hard to pull.

Arithmetic on the futures already played picks each lever's size. The engine then plays it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from rules.forecast.habits import Usual
from rules.forecast.outlook import Window
from rules.forecast.rollout import Future
from rules.labyrinth import announcements
from rules.labyrinth.commands import AnnounceChange
from rules.labyrinth.setup import shortened
from rules.labyrinth.simulation import apply_unchecked
from rules.labyrinth.state import MOST_TILES, Change, State

FEWEST_TILES = 2
SHORT_SHARE = 0.7
HINT_SHARE = 0.75
"""Roughly what is left of the work in a short campaign, and after a hint."""
EXTRA_TILES = 0.3
"""What special missions add to a basic one's pay, on average."""
COST_OF_A_STEP = 0.005
"""A larger change must be this much likelier to work, for each tile or point of mana."""
CATCHING_UP = 0.6
"""The share of a last sprint's gain that is safe to count on."""
MOST_TO_CATCH_UP = 4
MOMENTS = (0.2, 0.5, 0.8)
"""How long before its end a meeting may see the win."""


class Lever(Struct, frozen=True, omit_defaults=True):
    change: Change = Change()
    short: bool = False


def pulled_at_start(state: State, lever: Lever) -> State:
    """Before a campaign starts nobody has been told its rules, so a lever works at once."""
    state = shortened(state) if lever.short else state
    return replace(state, settings=announcements.changed(state.settings, lever.change))


def pulled(state: State, lever: Lever, *, started: bool) -> State:
    if started:
        return apply_unchecked(state, AnnounceChange(lever.change))
    return pulled_at_start(state, lever)


class Sizing:
    def __init__(
        self, state: State, started: bool, usual: Usual, futures: Sequence[Future], window: Window
    ) -> None:
        self._state, self._started, self._usual, self._window = state, started, usual, window
        self._futures = Counter((future.book, future.end) for future in futures)
        self._lag = announcements.first_turn_for(state) if started else 0
        self._settings = announcements.settings_before(state, self._lag)

    def levers(self, *, sooner: bool) -> list[Lever]:
        """The best size of each kind of lever, the simplest kinds first."""
        best = [max(kind, key=self._promise) for kind in self._kinds(sooner) if kind]
        return list(dict.fromkeys(best))

    def reach(self, lever: Lever) -> int:
        """The latest end that more tiles in the term's last meetings could still bring forward.

        Nothing mends an early win, so until those meetings it is safer to be a little behind.
        """
        window = self._window
        if self._lag + 1 >= window.first:
            return window.last
        basic = lever.change.basic or self._settings.pay.basic
        gain = self._moves_a_meeting(MOST_TILES) / self._moves_a_meeting(basic) - 1
        meetings = CATCHING_UP * gain * (window.last + 1 - window.first)
        return window.last + min(round(meetings), MOST_TO_CATCH_UP)

    def _kinds(self, sooner: bool) -> Iterator[list[Lever]]:
        pay, price = self._settings.pay, self._settings.book_price
        if sooner:
            amounts, prices = range(pay.basic + 1, MOST_TILES + 1), range(1, price)
        else:
            fewest = max(FEWEST_TILES, self._settings.minimum_deal, pay.not_done + 1)
            amounts, prices = range(fewest, pay.basic), range(price + 1, MOST_TILES + 1)
        if all(book <= self._lag for book, _end in self._futures) or self._state.board.dungeon:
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

    def _moves_a_meeting(self, basic: int) -> float:
        usual = self._usual
        each = usual.missions * (basic + EXTRA_TILES) + (1 - usual.missions)
        return min(len(self._state.active) * usual.attendance * each, usual.moves)

    def _promise(self, lever: Lever) -> float:
        """A rough share of futures that it brings within reach of the window, less its size."""
        change, settings = lever.change, self._settings
        basic = change.basic or settings.pay.basic
        dearer = (change.book_price or settings.book_price) - settings.book_price
        before, after = self._moves_a_meeting(settings.pay.basic), self._moves_a_meeting(basic)
        share = SHORT_SHARE if lever.short else HINT_SHARE if change.hint else 1
        hits, reach = 0, self.reach(lever)
        for ((book, end), count), moment in product(self._futures.items(), MOMENTS):
            when = end - moment
            if end > self._lag:
                moves_left = (when - self._lag) * before * share
                if book > self._lag:
                    moves_left += dearer * len(self._state.active)
                when = self._lag + moves_left / after
            hits += count * (self._window.first - 1 < when <= reach)
        size = abs(basic - settings.pay.basic) + abs(dearer) / 2
        return hits / (self._futures.total() * len(MOMENTS)) - COST_OF_A_STEP * size
