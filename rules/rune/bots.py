"""Players that decide from one seat's view alone."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from rules.protocol import Command
from rules.rune import commands
from rules.rune.bits import Mask, Runes, beside, flood, groups
from rules.rune.cards import COLOURS, POINTS
from rules.rune.placing import places
from rules.rune.scoring import LOSING_DIE, RUNES_A_PIP, risen
from rules.rune.state import Step, Variant, side_of
from rules.rune.survey import Survey, survey
from rules.rune.terms import read
from rules.rune.view import View

Bot = Callable[[View, Random], Command]
CommandT = TypeVar("CommandT", bound=Command)

PLACES_WEIGHED = 48
"""Like a person, the bot looks at only so many of the places where its cards fit."""
WORTH_CLAIMING = 6
"""Against a rival, a free area with this many points is not left for later.

One card can make an area of 6. A bot that waits for 8 builds up the first area for its rival.
"""
WORTH_A_TOKEN = 4
LOSS_COST = 50
CROWDING_COST = 4.0
"""Solo 2: points lost for each step that the visible runes take a die."""
_POINTS = tuple(POINTS[colour] for colour in COLOURS)


def random_bot(view: View, dice: Random) -> Command:
    """Any kind of move, then any move of that kind."""
    options = view.prompts[0].options
    kind = dice.choice(list(dict.fromkeys(map(type, options))))
    return dice.choice(_offered(view, kind))


def sensible_bot(view: View, dice: Random) -> Command:
    """Looks one move ahead: it grows its areas, cuts its rivals', and claims the best free one."""
    outlook = Outlook(view)
    if view.step is Step.READ:
        return max(_offered(view, commands.ReadGuide), key=outlook.of_reading)
    if lays := _offered(view, commands.Lay):
        weighed = dice.sample(lays, min(len(lays), PLACES_WEIGHED))
        return max(weighed, key=lambda lay: outlook.of(outlook.table.with_card(lay.card)))
    return _token(view, outlook) or _master(view, outlook) or _anything_but_a_piece(view)


def _offered(view: View, kind: type[CommandT]) -> list[CommandT]:
    return [option for option in view.prompts[0].options if isinstance(option, kind)]


def _anything_but_a_piece(view: View) -> Command:
    return next(each for each in view.prompts[0].options if not isinstance(each, commands.Piece))


def _token(view: View, outlook: "Outlook") -> Command | None:
    """The token that gains most. While a later chance will come, one point is not enough."""
    table = outlook.table
    worth = {
        token: outlook.of(table.recoloured(table.bit(token.cell), token.colour))
        for token in _offered(view, commands.PlaceToken)
    }
    best = max(worth, key=worth.__getitem__, default=None)
    is_last_chance = view.guide is None if view.dice else not view.mover.masters
    least_gain = 0 if is_last_chance else WORTH_A_TOKEN
    return best if best and worth[best] - outlook.of(table.runes) > least_gain else None


def _master(view: View, outlook: "Outlook") -> Command | None:
    """A Master in the middle of the best free area, unless waiting costs nothing."""
    table, masters = outlook.table, _offered(view, commands.PlaceMaster)
    if not masters:
        return None
    points, area = outlook.claims(table.runes)[0]
    if view.variant is Variant.SOLO_DICE:
        can_wait = view.guide is not None
    else:
        can_wait = view.may_draw and (len(view.players) == 1 or points < WORTH_CLAIMING)
    if can_wait:
        return None
    inside = [master for master in masters if table.bit(master.cell) & area]
    return max(inside, key=lambda master: (beside(table.bit(master.cell)) & area).bit_count())


class Outlook:
    """How good the table would be for the seat to move, if its runes were different."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.table: Survey = survey(view.table)
        side = side_of(view.to_move)
        self.own = self.table.mask(m.cell for m in view.table.masters if side_of(m.seat) == side)
        self.rivals = self.table.masters ^ self.own
        self.goals = [self.table.showing[goal] for goal in view.table.goals]
        # With a rival about, only the next claim is safe.
        self.masters = view.mover.masters if len(view.players) == 1 else min(view.mover.masters, 1)

    def of(self, runes: Runes) -> float:
        worth: float = sum(points for points, _ in self.claims(runes))
        for cells, each in zip(runes, _POINTS, strict=True):
            if cells & self.own:
                worth += each * flood(cells & self.own, cells).bit_count()
            if cells & self.rivals:
                worth -= each * flood(cells & self.rivals, cells).bit_count()
        return worth - self._dice_cost(runes) if self.view.dice else worth

    def claims(self, runes: Runes) -> Sequence[tuple[int, Mask]]:
        """The free areas that the remaining Masters would take, with their points, goals first."""
        if not self.masters:
            return ()
        free, controlled = [], 0
        for cells, each in zip(runes, _POINTS, strict=True):
            taken = flood(cells & self.table.masters, cells)
            controlled |= taken
            areas = (area for area in groups(cells ^ taken) if area & ~self.table.tokens)
            free += [(each * area.bit_count(), area) for area in areas]
        free.sort(reverse=True)
        for goal in self.goals:
            on_goal = next((claim for claim in free if claim[1] & goal), None)
            if on_goal and not goal & controlled:
                controlled |= on_goal[1]
                free.remove(on_goal)
                free.insert(0, on_goal)
        return free[: self.masters]

    def of_reading(self, reading: commands.ReadGuide) -> float:
        """By the best place for the card in hand, and by how many more cards it brings."""
        assert self.view.guide is not None
        terms = read(replace(self.view.guide, half=reading.half))
        cards = [card for face in self.view.hand for card in places(self.table, face, terms)]
        tables = [self.table.with_card(card) for card in cards] or [self.table.runes]
        return max(map(self.of, tables)) + min(terms.draw, self.view.deck)

    def _dice_cost(self, runes: Runes) -> float:
        steps = sum(cells.bit_count() / pip for cells, pip in zip(runes, RUNES_A_PIP, strict=True))
        is_lost = LOSING_DIE in risen(self.view.dice, runes)
        return CROWDING_COST * steps + LOSS_COST * is_lost
