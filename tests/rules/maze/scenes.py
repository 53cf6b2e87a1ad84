"""A position set up by hand, and played with chosen dice."""

from itertools import count

from msgspec.structs import replace

from rules.chance import Chance
from rules.maze import commands as c
from rules.maze.game import MAZE
from rules.maze.pieces import CHARACTERS, Ability
from rules.maze.state import Ask, Decision, Pile, Seeker, new_game


def character(ability=Ability.ARMED, strength=3):
    wanted = (ability, strength)
    return next(n for n, each in CHARACTERS.items() if (each.ability, each.strength) == wanted)


def loaded(chance, purpose, die):
    """The chance, wound on until its next die for the purpose is the one wanted."""
    index = next(n for n in count() if chance.number(purpose, n) % 6 + 1 == die)
    return Chance(chance.secret, {**chance.draws, purpose: index})


class Table:
    """Seat 1 is to move. A seeker has Strength 3, Craft 4 and no weapon, unless told otherwise."""

    def __init__(self, *seekers, attacks=True, piles=None, **changes):
        described = dict(enumerate(seekers or ({},), start=1))
        state = new_game(len(described), "test", attacks=attacks)
        self.events = ()
        self.state = replace(
            state,
            turn=1,
            pending=(Decision(Ask.MOVE, 1),),
            hands={seat: tuple(each.pop("spells", ())) for seat, each in described.items()},
            seekers={
                seat: Seeker(seat, **{"character": character(), **each})
                for seat, each in described.items()
            },
            piles=tuple(Pile(tuple((piles or {}).get(space, ()))) for space in range(25)),
            **changes,
        )

    def __getitem__(self, seat):
        return self.state.seekers[seat]

    @property
    def asked(self):
        return self.state.pending[0].ask, self.state.pending[0].seat

    @property
    def options(self):
        return MAZE.prompts(self.state, "host")[0].options

    def lying(self, space):
        return self.state.piles[space].cards

    def load(self, purpose, seat, die):
        self.state = replace(self.state, chance=loaded(self.state.chance, f"{purpose}:{seat}", die))
        return self

    def do(self, command):
        self.state, self.events = MAZE.apply(self.state, command.seat, command)
        return self

    def move(self, die, seat=1):
        return self.load("move", seat, die).do(c.RollToMove(seat))

    def fight(self, own, foe):
        return self.load("fight", 1, own).load("foe", 1, foe).do(c.RollToFight(1))

    def duel(self, attacker, defender):
        return self.load("fight", 1, attacker).load("fight", 2, defender).do(c.RollToFight(2))

    def formula(self, die):
        return self.load("formula", 1, die).do(c.RollForFormula(1))


def meeting(card, **seeker):
    """A lone seeker who has just drawn the card on space 5."""
    return Table({"space": 4, **seeker}, deck=(card,)).move(1)
