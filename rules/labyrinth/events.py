"""What happened, as data. Narration turns these into sentences outside `rules`."""

from typing import ClassVar, Literal

from rules.labyrinth.board import Path
from rules.labyrinth.grid import Field, Openings
from rules.labyrinth.pieces import Altar, Item, Kind, Threat
from rules.labyrinth.state import Change, Ending, MissionId, Presence, Standing, StoryPart, Verdict
from rules.protocol import Event, Seat

Audience = Literal["table", "owner", "host"]


class TableEvent(Event, frozen=True):
    """Everyone at the table sees it."""

    audience: ClassVar[Audience] = "table"


class MageEvent(TableEvent, frozen=True):
    seat: Seat


class PrivateEvent(Event, frozen=True):
    """Only this mage and the host see it."""

    audience: ClassVar[Audience] = "owner"
    seat: Seat


# A turn


class TurnBegan(TableEvent, frozen=True):
    number: int


class AttendanceTaken(TableEvent, frozen=True):
    present: tuple[Seat, ...]


class Judged(PrivateEvent, frozen=True):
    verdict: Verdict


class TilesReceived(PrivateEvent, frozen=True):
    count: int


class TilesDealt(TableEvent, frozen=True):
    pass


class LastCallBegan(TableEvent, frozen=True):
    pass


class MovesEnded(TableEvent, frozen=True):
    pass


class CardsTurned(PrivateEvent, frozen=True):
    pass


class MissionTaken(PrivateEvent, frozen=True):
    mission: MissionId
    kept: bool = False


class TurnClosed(TableEvent, frozen=True):
    number: int


class StoryShown(Event, frozen=True):
    part: StoryPart


class StoryRead(TableEvent, frozen=True):
    part: StoryPart


# A move


class BuildChosen(MageEvent, frozen=True):
    pass


class TileLaid(MageEvent, frozen=True):
    field: Field
    openings: Openings
    kind: Kind


class TileBanked(MageEvent, frozen=True):
    pass


class TileDiscarded(MageEvent, frozen=True):
    pass


class TileWidened(MageEvent, frozen=True):
    """Rule 4 made the tile a crossing."""


class TileRemoved(TableEvent, frozen=True):
    field: Field


class TeamJoined(TableEvent, frozen=True):
    seats: tuple[Seat, ...]


class MagesArrived(TableEvent, frozen=True):
    seats: tuple[Seat, ...]


# Threats


class ThreatDrawn(MageEvent, frozen=True):
    threat: Threat


class ThreatPassed(TableEvent, frozen=True):
    pass


class PotionProtected(MageEvent, frozen=True):
    pass


class SphinxBribed(MageEvent, frozen=True):
    pass


class RiddleAsked(MageEvent, frozen=True):
    pass


class RiddleAnswered(MageEvent, frozen=True):
    right: bool


class StackTileLost(PrivateEvent, frozen=True):
    pass


class ItemLost(MageEvent, frozen=True):
    item: Item


# Items


class ItemDrawn(MageEvent, frozen=True):
    item: Item


class ItemReturned(MageEvent, frozen=True):
    item: Item
    reason: Literal["duplicate", "full"]


class ItemUsed(MageEvent, frozen=True):
    item: Item
    target: Seat | None = None


class ItemGiven(MageEvent, frozen=True):
    item: Item
    target: Seat


class ItemDropped(MageEvent, frozen=True):
    item: Item


class StackWasFull(PrivateEvent, frozen=True):
    """An item was tried on a stack of seven or more, and kept."""

    item: Item
    target: Seat


class SpecialDrawn(MageEvent, frozen=True):
    pass


class SpecialGiven(MageEvent, frozen=True):
    target: Seat


# The Book and after


class BookOpened(TableEvent, frozen=True):
    pass


class AltarTurned(TableEvent, frozen=True):
    field: Field
    altar: Altar


class EmptyAltarsRemoved(TableEvent, frozen=True):
    fields: tuple[Field, ...]


class CorridorsLaid(TableEvent, frozen=True):
    fields: tuple[Field, ...]


class GameEnded(TableEvent, frozen=True):
    ending: Ending


# A real room


class PresenceChanged(PrivateEvent, frozen=True):
    presence: Presence


class StandingChanged(PrivateEvent, frozen=True):
    standing: Standing


class MageJoined(MageEvent, frozen=True):
    pass


class MageAttached(MageEvent, frozen=True):
    path: Path


class BoardCorrected(TableEvent, frozen=True):
    field: Field


class StackCorrected(PrivateEvent, frozen=True):
    pass


class ManaCorrected(TableEvent, frozen=True):
    mana: int


class ItemCorrected(MageEvent, frozen=True):
    item: Item
    held: bool


class SettingsChanged(Event, frozen=True):
    pass


class TermsChanged(Event, frozen=True):
    seat: Seat


class BoardSized(TableEvent, frozen=True):
    size: int


class ChangeAnnounced(TableEvent, frozen=True):
    number: int
    """The turn from which it holds."""
    change: Change


class ChangeWithdrawn(TableEvent, frozen=True):
    number: int


class ChangeBegan(TableEvent, frozen=True):
    change: Change


# On cardboard


class BoardChosen(TableEvent, frozen=True):
    cardboard: bool


class StoryCued(Event, frozen=True):
    part: StoryPart
