"""Invented groups, which the planner knows only by their moves.

Each player has a care of their own and picks among near-best places by the look of the board, not
by routes. Attendance drifts and comes in spells, zeal fades, and the pace quickens with practice.
They choose from the prompts, and the product's rules do the rest.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from rules.forecast.pace import MOVES
from rules.labyrinth import book, commands, engine, room
from rules.labyrinth.bots import STAND_IN_BASICS, STAND_IN_SPECIALS
from rules.labyrinth.draft import Draft
from rules.labyrinth.grid import BIT, NEIGHBOURS, Field, fields_in, steps_between
from rules.labyrinth.prompts import INTERRUPTIBLE, next_step
from rules.labyrinth.routes import Survey
from rules.labyrinth.setup import new_game
from rules.labyrinth.state import PLAYING, Deck, Phase, State, Verdict
from rules.labyrinth.turn import to_judge
from rules.protocol import Command, Prompt

DEAD_END = 12
"""How many steps a tile that leads nowhere seems to cost."""
SPELL = 0.35
"""The chance that an absence goes on for another meeting, whatever the player's habit."""


@dataclass
class Player:
    attendance: float
    zeal: float
    haze: float
    """A place this many steps worse is chosen e times less often."""
    was_away: bool = False


class Group:
    def __init__(self, seed: int) -> None:
        dice = self.dice = Random(f"group/{seed}")
        self.state = new_game(dice.randint(3, 8), f"campaign/{seed}")
        self.minutes = dice.choice([40, 45, 60, 75])
        attendance, zeal = dice.uniform(0.72, 0.97), dice.uniform(0.55, 0.95)
        haze = dice.uniform(0.3, 1.3)
        self.players = {
            mage.seat: Player(
                attendance + dice.gauss(0, 0.08),
                zeal + dice.gauss(0, 0.12),
                haze * dice.lognormvariate(0, 0.4),
            )
            for mage in self.state.mages
        }
        self.drift = dice.uniform(-0.02, 0.005)
        self.seconds_a_move = dice.uniform(40, 100)
        self.other_seconds = dice.uniform(8, 16) * 60
        self.moves: list[int] = []
        """How many were made at each meeting."""

    def do(self, command: Command) -> None:
        """Applies a command without checking it against the prompts again, which saves time."""
        game = Draft(self.state)
        engine.RULES[type(command)](game, command)
        engine.play_on(game)
        self.state = game.state

    def meet(self, open_book: Callable[[], Command] = commands.OpenBook) -> None:
        dice = self.dice
        came = self._who_comes()
        self.do(commands.BeginTurn())
        self.do(commands.TakeAttendance(tuple(seat for seat in came if came[seat])))
        done = {seat: dice.random() < self.players[seat].zeal for seat in to_judge(self.state)}
        if done:
            verdicts = {seat: Verdict.DONE if done[seat] else Verdict.NOT_DONE for seat in done}
            self.do(commands.Judge(verdicts))
        self.do(commands.Deal())
        other = self.other_seconds * dice.uniform(0.7, 1.3)
        self._make_moves(60 * self.minutes - other, open_book)
        if not self.state.ending:
            self._hand_out_missions()
        self.seconds_a_move *= 0.98

    def _who_comes(self) -> dict[int, bool]:
        dice = self.dice
        for player in self.players.values():
            stays_away = player.was_away and dice.random() < SPELL
            player.was_away = stays_away or dice.random() > player.attendance
            player.attendance = max(0.4, player.attendance + self.drift + dice.gauss(0, 0.02))
            player.zeal = max(0.2, player.zeal - 0.005 + dice.gauss(0, 0.03))
        if all(player.was_away for player in self.players.values()):
            self.players[1].was_away = False
        return {seat: not player.was_away for seat, player in self.players.items()}

    def _make_moves(self, seconds: float, open_book: Callable[[], Command]) -> None:
        today = self.seconds_a_move * self.dice.uniform(0.8, 1.25)
        begun, spent = 0, 0.0
        self.moves.append(0)
        rescued = False
        while (state := self.state).turn.phase in PLAYING:
            if book.can_open(state):
                self.do(open_book())
                continue
            if not rescued and (rescues := list(room.rescues(state))):
                self.do(self.dice.choice(rescues[-1][1]))
                rescued = True
                continue
            if state.turn.moves > begun:
                if spent >= seconds and _can_end_early(state):
                    break
                begun += 1
                spent += today * self.dice.expovariate(1)
            prompt = next(next_step(state))
            if prompt.kind in ("last_call", "last_call_items"):
                break
            command = self._choose(prompt)
            self.moves[-1] += isinstance(command, MOVES)
            self.do(command)

    def _choose(self, prompt: Prompt) -> Command:
        dice, state = self.dice, self.state
        match prompt.kind:
            case "lay":
                return self._lay(prompt)
            case "bank_or_build":
                stragglers = any(not state.board.has_arrived(seat) for seat in self.players)
                return prompt.options[stragglers and dice.random() < 0.5]
            case "items":
                gifts = (commands.UseElixir, commands.UseBall)
                uses = [option for option in prompt.options if isinstance(option, gifts)]
                return dice.choice(uses) if uses and dice.random() < 0.5 else prompt.options[0]
            case "riddle":
                return commands.JudgeAnswer(dice.random() < 0.85)
        return dice.choice(prompt.options)

    def _lay(self, prompt: Prompt) -> Command:
        assert prompt.seat
        state = self.state
        lays = [option for option in prompt.options if isinstance(option, commands.Lay)]
        goals = _goals(state, prompt.seat)
        steps = [_steps_by_eye(state, lay, goals) for lay in lays]
        haze = self.players[prompt.seat].haze
        return self.dice.choices(lays, [math.exp((min(steps) - each) / haze) for each in steps])[0]

    def _hand_out_missions(self) -> None:
        decks = [Deck(seat, STAND_IN_BASICS, STAND_IN_SPECIALS) for seat in self.players]
        self.do(commands.EndMoves(tuple(decks)))
        while prompt := next((p for p in next_step(self.state) if p.kind == "mission"), None):
            self.do(self.dice.choice(prompt.options))
        self.do(commands.CloseTurn())


def _can_end_early(state: State) -> bool:
    is_between_tiles = all(isinstance(decision, INTERRUPTIBLE) for decision in state.pending)
    return state.turn.phase is Phase.MOVES and is_between_tiles


def _goals(state: State, seat: int) -> list[Field]:
    """A mage in the Chamber builds toward those who are still outside."""
    survey = Survey.of(state)
    if not state.board.has_arrived(seat):
        return list(fields_in(survey.goals))
    outside = [mage.seat for mage in state.active if not state.board.has_arrived(mage.seat)]
    return [field for each in outside for field in fields_in(survey.sources(each))]


def _steps_by_eye(state: State, lay: commands.Lay, goals: list[Field]) -> int:
    """From the tile's best exit to the nearest goal, as if no wall or rock were in the way."""
    board = state.board
    reachable = board.passages.step(BIT[lay.field])
    exits = [
        field
        for side, field in NEIGHBOURS[lay.field].items()
        if side in lay.openings
        and BIT[field] & reachable
        and (BIT[field] & board.empty or field in goals)
    ]
    here = min((steps_between(lay.field, goal) for goal in goals), default=0)
    return min(
        (steps_between(field, goal) for field in exits for goal in goals), default=here + DEAD_END
    )
