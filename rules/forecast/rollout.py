"""One possible future: the model's group plays on through the real rules."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from rules.forecast import players
from rules.forecast.habits import PACE_NOISE, Habits
from rules.labyrinth import book, commands, missions, room
from rules.labyrinth.decisions import BankOrBuild, PlaceTile
from rules.labyrinth.simulation import apply_unchecked
from rules.labyrinth.state import PLAYING, Deck, Phase, State, Verdict
from rules.labyrinth.turn import to_judge
from rules.protocol import Command

SPECIAL_TAKEN_RATE = 0.5
MOST_COMMANDS = 3000


class Future(NamedTuple):
    """Meetings count from 1. What never came has the number after the last that was played."""

    book: int
    end: int
    commands: int


def meetings_held(state: State) -> int:
    return 0 if state.turn.phase is Phase.SETUP else state.turn.number + 1


class Rollout:
    def __init__(
        self,
        state: State,
        habits: Habits,
        seed: str,
        apply: Callable[[State, Command], State] = apply_unchecked,
    ) -> None:
        self.state = state
        self._habits, self._seed, self._apply = habits, seed, apply
        self._commands = 0
        self._keenness = 1.0

    def play(self, last_meeting: int) -> Future:
        opened = meetings_held(self.state) if self.state.board.dungeon else None
        while meetings_held(self.state) < last_meeting and self._commands < MOST_COMMANDS:
            self._hold_meeting()
            meeting = meetings_held(self.state)
            if self.state.board.dungeon:
                opened = opened or meeting
            if self.state.ending:
                return Future(opened or meeting, meeting, self._commands)
        return Future(opened or last_meeting + 1, last_meeting + 1, self._commands)

    def _do(self, command: Command) -> None:
        self.state = self._apply(self.state, command)
        self._commands += 1

    def _hold_meeting(self) -> None:
        # Dice of its own give a meeting the same people and pace under every lever.
        dice = Random(f"{self._seed}/{meetings_held(self.state)}")
        moves = self._habits.moves * dice.lognormvariate(0, PACE_NOISE)
        while self.state.pending:
            self._do(players.decide(self.state, self._habits.purpose, dice))
        self._open(dice)
        self._make_moves(moves, dice)
        if not self.state.ending:
            self._close(dice)

    def _open(self, dice: Random) -> None:
        habits = self._habits
        seats = [mage.seat for mage in self.state.active]
        self._keenness *= 1 - habits.fading
        present = [s for s in seats if dice.random() < self._keenness * habits.attendance[s]]
        verdicts = {
            seat: Verdict.DONE if dice.random() < habits.missions[seat] else Verdict.NOT_DONE
            for seat in seats
        }
        self._do(commands.BeginTurn())
        self._do(commands.TakeAttendance(tuple(present or seats[:1])))
        if owing := to_judge(self.state):
            self._do(commands.Judge({seat: verdicts[seat] for seat in owing}))
        if rescue := next(room.rescues(self.state), None):
            self._do(dice.choice(rescue[1]))
        self._do(commands.Deal())

    def _make_moves(self, moves: float, dice: Random) -> None:
        while (state := self.state).turn.phase in PLAYING:
            decision = state.pending[0] if state.pending else None
            may_stop = decision is None or isinstance(decision, BankOrBuild | PlaceTile)
            if state.board.arrived and book.can_open(state):
                self._do(commands.OpenBook())
            elif decision is None or (may_stop and state.turn.moves > moves):
                return
            else:
                self._do(players.decide(state, self._habits.purpose, dice))

    def _close(self, dice: Random) -> None:
        # Which mission it is changes nothing, so each mage's deck is one new card of each kind.
        turn = self.state.turn.number
        decks = [
            Deck(mage.seat, (f"{turn}/{mage.seat}",), (f"{turn}/{mage.seat}/special",))
            for mage in self.state.attending
        ]
        self._do(commands.EndMoves(tuple(decks)))
        for mage in missions.choosing(self.state):
            if mage.special_offers and dice.random() < SPECIAL_TAKEN_RATE:
                self._do(commands.TakeSpecial(mage.seat, mage.special_offers[0]))
            elif not mage.mission:
                self._do(commands.DrawMission(mage.seat))
        self._do(commands.CloseTurn())
