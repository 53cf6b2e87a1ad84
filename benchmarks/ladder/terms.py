"""One group's meetings, with the built-in missions, the real decks and the real rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random

from campaigns.missions import catalogue
from campaigns.missions.drawing import Supply
from campaigns.missions.models import Mission, Suiting
from rules.labyrinth import bots, commands, missions, turn
from rules.labyrinth.engine import apply
from rules.labyrinth.pieces import Kind
from rules.labyrinth.setup import new_game
from rules.labyrinth.state import Deck, Mage, State, Verdict
from rules.protocol import HOST, Command

SPECIAL_TILE_RATE = 20 / 212
"""The printed set's share of knights."""
Picker = Callable[[Sequence[Command], Random], Command]


@dataclass
class Record:
    """What one player took."""

    suiting: Suiting
    taken: list[Mission] = field(default_factory=list)
    dry_draws: int = 0
    """Meetings at which they needed a basic mission, and none could be drawn."""

    @property
    def practising(self) -> int:
        return sum(not set(self.suiting.skills).isdisjoint(each.skills) for each in self.taken)

    @property
    def harder(self) -> int:
        return sum(each.level > self.suiting.level for each in self.taken)


def at_random(cards: Sequence[Command], dice: Random) -> Command:
    return dice.choice(cards)


def as_dealt(cards: Sequence[Command], dice: Random) -> Command:
    """What "Deal to all" gives, after any Special Mission is declined."""
    basics = [card for card in cards if isinstance(card, commands.PickMission)]
    return (basics or cards)[0]


@cache
def built_in() -> dict[str, Mission]:
    return {entry["key"]: Mission(**entry) for entry in catalogue.entries()}


class Term:
    """A campaign on cardboard, which has no board to finish and so lasts as long as asked."""

    def __init__(
        self, ladders: Sequence[Suiting], seed: str, pick: Picker, *, always_done: bool = False
    ) -> None:
        """With `always_done`, everyone comes and completes a basic mission: the hardest case."""
        self.dice, self.pick, self.always_done = Random(seed), pick, always_done
        self.records = {seat: Record(ladder) for seat, ladder in enumerate(ladders, start=1)}
        self.decks = tuple(
            Deck(seat, *Supply.suited_to(record.suiting, built_in().values()))
            for seat, record in self.records.items()
        )
        self.state: State = new_game(len(ladders), seed)
        self._do(commands.ChooseBoard(cardboard=True))

    def play(self, meetings: int) -> list[Record]:
        for _meeting in range(meetings):
            self._reach_new_missions()
            self._take_missions()
            self._do(commands.CloseTurn())
        return list(self.records.values())

    def _do(self, command: Command) -> None:
        self.state, _events = apply(self.state, HOST, command)

    def _reach_new_missions(self) -> None:
        dice, seats = self.dice, list(self.records)
        self._do(commands.BeginTurn())
        came = [seat for seat in seats if self.always_done or dice.random() < bots.ATTENDANCE_RATE]
        self._do(commands.TakeAttendance(tuple(came or seats)))
        if judged := turn.to_judge(self.state):
            weights = {Verdict.DONE: 1} if self.always_done else bots.VERDICT_WEIGHTS
            verdicts = dice.choices(list(weights), list(weights.values()), k=len(judged))
            self._do(commands.Judge(dict(zip(judged, verdicts, strict=True))))
        self._do(commands.Deal())
        for mage in self.state.attending:
            assert mage.judgement
            for _tile in range(0 if self.always_done else mage.judgement.tiles):
                if dice.random() < SPECIAL_TILE_RATE:
                    self._do(commands.DrawCard(mage.seat, Kind.SPECIAL))
        self._do(commands.EndMoves(self.decks))

    def _take_missions(self) -> None:
        """Everyone turns their cards over before anyone picks, which ties up the most cards."""
        seats = [mage.seat for mage in missions.choosing(self.state)]
        self.dice.shuffle(seats)
        for seat in seats:
            if self.state.mage(seat).mission:
                self._do(commands.KeepMission(seat))
            elif missions.eligible_basics(self.state, self.state.mage(seat)):
                self._do(commands.TurnCards(seat))
            else:
                self.records[seat].dry_draws += 1
        for seat in seats:
            if cards := self._cards_before(self.state.mage(seat)):
                self._do(self.pick(cards, self.dice))
                taken = self.state.mage(seat).mission
                assert taken
                self.records[seat].taken.append(built_in()[taken.id])

    def _cards_before(self, mage: Mage) -> list[Command]:
        picks = (commands.PickMission, commands.TakeSpecial)
        return [each for each in missions.options(self.state, mage) if isinstance(each, picks)]
