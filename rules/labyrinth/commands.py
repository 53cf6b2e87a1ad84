"""Everything that a player or the host can ask for."""

from rules.labyrinth.board import Path
from rules.labyrinth.grid import Field, Openings
from rules.labyrinth.pieces import Item, Kind
from rules.labyrinth.state import Change, Deck, MissionId, Settings, StoryPart, Terms, Verdict
from rules.protocol import Command, Seat


class SeatCommand(Command, frozen=True):
    """A mage's own decision. The host may make it for them."""

    seat: Seat


# A move


class Bank(SeatCommand, frozen=True):
    end_move: bool = False

    def as_offered(self) -> Command:
        return Bank(self.seat)


class Build(SeatCommand, frozen=True):
    """An arrived mage turns over their tile."""


class Lay(SeatCommand, frozen=True):
    field: Field
    openings: Openings
    end_move: bool = False
    """Do not stop for items afterwards, unless this tile brings a new card."""

    def as_offered(self) -> Command:
        return Lay(self.seat, self.field, self.openings)


class Discard(SeatCommand, frozen=True):
    pass


class EndMove(SeatCommand, frozen=True):
    pass


# Threats


class RevealThreat(Command, frozen=True):
    pass


class WaiveThreat(Command, frozen=True):
    pass


class UseShield(SeatCommand, frozen=True):
    target: Seat


class KeepShield(SeatCommand, frozen=True):
    pass


class CloseShields(Command, frozen=True):
    pass


class Bribe(SeatCommand, frozen=True):
    pass


class AskRiddle(SeatCommand, frozen=True):
    pass


class JudgeAnswer(Command, frozen=True):
    right: bool


# Items


class UseGauntlet(SeatCommand, frozen=True):
    field: Field


class UseRing(SeatCommand, frozen=True):
    field: Field


class UseEye(SeatCommand, frozen=True):
    pass


class UseElixir(SeatCommand, frozen=True):
    target: Seat


class UseBall(SeatCommand, frozen=True):
    target: Seat


class GiveItem(SeatCommand, frozen=True):
    item: Item
    target: Seat


class GiveSpecial(SeatCommand, frozen=True):
    target: Seat


class DropItem(SeatCommand, frozen=True):
    item: Item


# A turn


class BeginTurn(Command, frozen=True):
    pass


class TakeAttendance(Command, frozen=True):
    present: tuple[Seat, ...]


class Judge(Command, frozen=True):
    verdicts: dict[Seat, Verdict]


class Deal(Command, frozen=True):
    pass


class EndMoves(Command, frozen=True):
    decks: tuple[Deck, ...] = ()

    def as_offered(self) -> Command:
        return EndMoves()


class TurnCards(SeatCommand, frozen=True):
    """Turns over two basic missions to pick from."""

    decks: tuple[Deck, ...] = ()
    """Those that have changed since the moves ended. The server fills this in."""

    def as_offered(self) -> Command:
        return TurnCards(self.seat)


class PickMission(SeatCommand, frozen=True):
    mission: MissionId


class DrawMission(SeatCommand, frozen=True):
    """Takes the better-fitting of the two cards, without a choice."""

    decks: tuple[Deck, ...] = ()

    def as_offered(self) -> Command:
        return DrawMission(self.seat)


class KeepMission(SeatCommand, frozen=True):
    pass


class TakeSpecial(SeatCommand, frozen=True):
    mission: MissionId


class DrawForAll(Command, frozen=True):
    """Draws for every mage who has no mission to keep and no Special Mission to take."""

    decks: tuple[Deck, ...] = ()

    def as_offered(self) -> Command:
        return DrawForAll()


class DrawMissingMission(Command, frozen=True):
    """Between meetings, for a mage who holds no mission."""

    seat: Seat
    basic: tuple[MissionId, ...] = ()
    ranks: tuple[int, ...] = ()


class AssignTogether(Command, frozen=True):
    """One mission for two or more mages. Each is judged on their own."""

    seats: tuple[Seat, ...]
    mission: MissionId
    special: bool = False


class CloseTurn(Command, frozen=True):
    pass


class OpenBook(Command, frozen=True):
    size: int | None = None
    """Of the next board (rule 28). None keeps the one that the campaign began with."""

    def as_offered(self) -> Command:
        return OpenBook()


class ShowStory(Command, frozen=True):
    part: StoryPart


class FinishStory(Command, frozen=True):
    part: StoryPart


# A real room


class ArriveLate(Command, frozen=True):
    seat: Seat
    verdict: Verdict | None = None


class TakeBreak(Command, frozen=True):
    seat: Seat


class ComeBack(SeatCommand, frozen=True):
    pass


class LeaveEarly(Command, frozen=True):
    seat: Seat


class AddMage(Command, frozen=True):
    pass


class PauseMage(Command, frozen=True):
    seat: Seat


class WithdrawMage(Command, frozen=True):
    seat: Seat


class ResumeMage(Command, frozen=True):
    seat: Seat


class AttachMage(Command, frozen=True):
    seat: Seat
    path: Path


class FreeGauntlet(Command, frozen=True):
    seat: Seat
    field: Field


class FinishToday(Command, frozen=True):
    pass


class ChangeSettings(Command, frozen=True):
    settings: Settings


class ChangeTerms(Command, frozen=True):
    seat: Seat
    terms: Terms


class SizeBoard(Command, frozen=True):
    """Before the first meeting: every start is to be `size` tiles from the Chamber."""

    size: int


class AnnounceChange(Command, frozen=True):
    change: Change


class WithdrawChange(Command, frozen=True):
    turn: int


# On cardboard


class ChooseBoard(Command, frozen=True):
    cardboard: bool


class DrawCard(Command, frozen=True):
    """For a mage who has laid a tile of this kind."""

    seat: Seat
    kind: Kind


class ReturnItem(Command, frozen=True):
    seat: Seat
    item: Item


class CueStory(Command, frozen=True):
    part: StoryPart


class DeclareWin(Command, frozen=True):
    pass


# Corrections


class PutTile(Command, frozen=True):
    field: Field
    openings: Openings
    path: Path
    kind: Kind = Kind.ROAD


class RemoveTile(Command, frozen=True):
    field: Field


class CorrectStack(Command, frozen=True):
    seat: Seat
    size: int


class CorrectMana(Command, frozen=True):
    mana: int


class CorrectItem(Command, frozen=True):
    seat: Seat
    item: Item
    held: bool


class CorrectVerdict(Command, frozen=True):
    seat: Seat
    verdict: Verdict


class AssignMission(Command, frozen=True):
    seat: Seat
    mission: MissionId
    special: bool = False
