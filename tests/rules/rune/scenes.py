"""Tables drawn with letters. The start card lies at (0, 0):

B G
B R
G B
"""

import pytest
from msgspec.structs import replace

from rules.protocol import IllegalCommandError
from rules.rune import commands as c
from rules.rune.cards import FACES, START, TURNS, Card, turned
from rules.rune.game import RUNE
from rules.rune.setup import new_game
from rules.rune.state import Master, Step, Table, Variant


def card(picture, x=0, y=0):
    """The card that looks like "RG/GB/BB" when it is turned the right way."""
    rows = picture.split("/")
    wanted = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    for face in range(len(FACES)):
        for turns in TURNS:
            if {cell: colour[0].upper() for cell, colour in turned(face, turns)} == wanted:
                return Card(face, x, y, turns)
    raise LookupError(f"No card looks like {picture}.")


def face(picture):
    return card(picture).face


class Scene:
    def __init__(self, variant=Variant.DUEL, dark_master=False, **changes):
        self.state = replace(new_game(variant, "scene", dark_master), **changes)
        self.events = ()

    def table(self, *cards, masters=(), tokens=()):
        masters = tuple(Master(*each) for each in masters)
        return self.change(table=Table((Card(START, 0, 0), *cards), masters, tuple(tokens)))

    def change(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def mover(self, **changes):
        players = list(self.state.players)
        players[self.state.to_move - 1] = replace(self.state.mover, **changes)
        return self.change(players=tuple(players))

    def do(self, kind, *values):
        seat = self.state.to_move
        self.state, self.events = RUNE.apply(self.state, seat, kind(seat, *values))
        return self

    def refusal(self, kind, *values):
        with pytest.raises(IllegalCommandError) as refused:
            self.do(kind, *values)
        return refused.value.code

    def _holding(self, laid):
        self.mover(hand=(laid.face, *self.state.mover.hand[1:]))
        return laid.face, laid.x, laid.y, laid.turns

    def lay(self, picture, x, y):
        return self.do(c.Lay, *self._holding(card(picture, x, y)))

    def cannot_lay(self, picture, x, y):
        return self.refusal(c.Lay, *self._holding(card(picture, x, y)))

    def offered(self, kind=c.SeatCommand):
        (prompt,) = RUNE.prompts(self.state, self.state.to_move)
        return [option for option in prompt.options if isinstance(option, kind)]

    def take_first(self, *kinds):
        """Takes the first option of each kind in turn."""
        for kind in kinds:
            command = self.offered(kind)[0]
            self.state, self.events = RUNE.apply(self.state, command.seat, command)
        return self

    def outcome(self):
        return RUNE.view(replace(self.state, step=Step.OVER), "wall").outcome
