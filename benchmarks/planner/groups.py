"""Invented groups that play unlike the forecast's own players.

Each player has a care of their own and picks among near-best places by the look of the board, not
by routes. Attendance drifts and comes in spells, zeal fades, and the pace quickens with practice.
They play through `apply`, from the prompts.
"""

import math
from dataclasses import dataclass
from random import Random

from rules.forecast.record import Laying, Meeting, Record, laying
from rules.labyrinth import commands
from rules.labyrinth.bots import STAND_IN_BASICS, STAND_IN_SPECIALS
from rules.labyrinth.engine import apply
from rules.labyrinth.grid import BIT, NEIGHBOURS, Field, fields_in, steps_between
from rules.labyrinth.prompts import prompts
from rules.labyrinth.routes import Survey
from rules.labyrinth.setup import new_game
from rules.labyrinth.state import PLAYING, Deck, State, Verdict
from rules.labyrinth.turn import to_judge
from rules.protocol import HOST, Command, Prompt

DEAD_END = 12
"""How many steps a tile that leads nowhere seems to cost."""
SPELL = 0.35
"""The chance that an absence goes on for another meeting, whatever the player's habit."""
HOSTS_OWN = ("story", "room", "correct", "settings", "announce", "finish", "book", "rescue")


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
        self._meetings: list[Meeting] = []
        self._layings: list[Laying] = []

    @property
    def record(self) -> Record:
        return Record(tuple(self._meetings), tuple(self._layings))

    def do(self, command: Command) -> None:
        self.state, _ = apply(self.state, HOST, command)

    def meet(self) -> None:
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
        moves, seconds = self._make_moves(60 * self.minutes - other)
        self._meetings.append(Meeting(came, done, moves, seconds, other))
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

    def _make_moves(self, seconds: float) -> tuple[int, float]:
        today = self.seconds_a_move * self.dice.uniform(0.8, 1.25)
        moves, spent = 0, 0.0
        rescued = False
        while self.state.turn.phase in PLAYING:
            offered = list(prompts(self.state, HOST))
            kinds = {prompt.kind: prompt for prompt in offered}
            if "book" in kinds:
                self.do(commands.OpenBook())
                continue
            if "rescue" in kinds and not rescued:
                self.do(self.dice.choice(kinds["rescue"].options))
                rescued = True
                continue
            if self.state.turn.moves > moves:
                if spent >= seconds and "end_early" in kinds:
                    break
                moves += 1
                spent += today * self.dice.expovariate(1)
            prompt = next(each for each in offered if each.kind not in HOSTS_OWN)
            if prompt.kind in ("last_call", "last_call_items"):
                break
            self.do(self._choose(prompt))
        return moves, spent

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
        lay = self.dice.choices(lays, [math.exp((min(steps) - each) / haze) for each in steps])[0]
        self._layings.append(laying(state, lay))
        return lay

    def _hand_out_missions(self) -> None:
        decks = [Deck(seat, STAND_IN_BASICS, STAND_IN_SPECIALS) for seat in self.players]
        self.do(commands.EndMoves(tuple(decks)))
        while prompt := next((p for p in prompts(self.state, HOST) if p.kind == "mission"), None):
            self.do(self.dice.choice(prompt.options))
        self.do(commands.CloseTurn())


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
