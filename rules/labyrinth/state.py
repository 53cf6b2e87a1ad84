"""A campaign's state: the stored truth. It knows seats and mission ids, never names."""

from enum import StrEnum

from msgspec import Struct

from rules.chance import Chance
from rules.labyrinth.board import Board, MapRows, Path
from rules.labyrinth.decisions import Pending
from rules.labyrinth.grid import Field
from rules.labyrinth.pieces import FIRST_RELEASE_SUPPLY, Altar, Item, Kind, Supply, Tile
from rules.protocol import Seat

CHAIRS = 8
MOST_TILES = 12
"""The most that one deal may pay, and that the Book may cost a mage."""
MissionId = str
Pool = dict[Kind, int]


class Phase(StrEnum):
    SETUP = "setup"
    ATTENDANCE = "attendance"
    REPORTS = "reports"
    DEAL = "deal"
    MOVES = "moves"
    LAST_CALL = "last_call"
    MISSIONS = "missions"
    BETWEEN = "between"
    FINISHED = "finished"


PLAYING = (Phase.MOVES, Phase.LAST_CALL)
AFTER_ATTENDANCE = (Phase.REPORTS, Phase.DEAL, *PLAYING, Phase.MISSIONS)


class Ending(StrEnum):
    WON = "won"
    FINISHED_EARLY = "finished_early"


class Standing(StrEnum):
    ACTIVE = "active"
    PAUSED = "paused"
    WITHDRAWN = "withdrawn"


class Presence(StrEnum):
    ABSENT = "absent"
    PRESENT = "present"
    ON_BREAK = "on_break"
    LEFT_EARLY = "left_early"


class Verdict(StrEnum):
    DONE = "done"
    DONE_WITH_HELP = "done_with_help"
    NOT_DONE = "not_done"
    EXCUSED = "excused"

    @property
    def counts_as_done(self) -> bool:
        return self in (Verdict.DONE, Verdict.DONE_WITH_HELP)


class StoryPart(StrEnum):
    WELCOME = "welcome"
    ONE = "one"
    TWO = "two"
    THREE = "three"
    FOUR = "four"
    WATER = "water"
    EARTH = "earth"
    FIRE = "fire"
    AIR = "air"
    FINALE = "finale"


class Pay(Struct, frozen=True, forbid_unknown_fields=True):
    """Tiles dealt for each outcome (rule 7). `first` is for a mage who holds no mission."""

    first: int = 3
    basic: int = 5
    special: int = 7
    not_done: int = 1


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    safe_paths: bool = True
    gentle_threats: bool = False
    show_stacks: bool = False
    preview_threats: bool = False
    minimum_deal: int = 1
    book_price: int = 3
    """Mana for each active mage."""
    pay: Pay = Pay()


# Defaults are left out of the JSON, so that players never see the word "hint" too early (rule 20).
class Change(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """New numbers for the whole group, or Velen's help (rule 27). None leaves a thing as it is."""

    basic: int | None = None
    special: int | None = None
    book_price: int | None = None
    hint: bool = False
    """Empty altars leave the board, all paths join, and corridors lead toward the other altars."""
    way: int | None = None
    """Velen's corridors stop this many tiles short. A hint without it leads halfway."""

    @property
    def is_help(self) -> bool:
        return self.hint or self.way is not None


class Announcement(Struct, frozen=True):
    turn: int
    """The change holds from the beginning of this turn."""
    change: Change


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host has privately arranged for one mage."""

    spared: bool = False
    pay: Pay | None = None


class Mission(Struct, frozen=True):
    id: MissionId
    special: bool
    serial: int
    """This is the mage's `serial`-th mission."""


class Judgement(Struct, frozen=True):
    """What a mage earned this turn. One who held no mission has no verdict."""

    mission: Mission | None
    verdict: Verdict | None
    tiles: int


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    """The missions that suit one mage, before rule 12 takes any away."""

    seat: Seat
    basic: tuple[MissionId, ...]
    special: tuple[MissionId, ...] = ()
    ranks: tuple[int, ...] = ()
    """How well each basic, then each special mission fits: 0 is best. With none, all fit alike."""
    second_ranks: tuple[int, ...] = ()
    """The same for the second of two cards, which nobody gets without picking it."""


class Place(Struct, frozen=True):
    """What a mage left at the table. It waits for them until the next meeting begins."""

    path: Path
    """The ownerless path that their tiles became."""
    start: Field | None
    ring_field: Field | None
    stack: tuple[Tile, ...]
    special_cards: int
    was_dealt: bool


class Mage(Struct, frozen=True):
    seat: Seat
    chair: int
    """Their place at the table, 1 to 8. A chair can pass to a newcomer; a seat cannot."""
    start: Field | None
    standing: Standing = Standing.ACTIVE
    presence: Presence = Presence.ABSENT
    terms: Terms = Terms()
    stack: tuple[Tile, ...] = ()
    """Top first."""
    items: tuple[Item, ...] = ()
    tiles_laid: int = 0
    ring_field: Field | None = None
    mission: Mission | None = None
    missions_taken: int = 0
    completed: tuple[MissionId, ...] = ()
    mission_set_aside: Mission | None = None
    """The one that they held when they left the game."""
    company: tuple[Seat, ...] = ()
    """All who were given this mage's latest mission together, if it was given so."""
    # The rest lasts for one turn.
    judgement: Judgement | None = None
    late: bool = False
    has_played: bool = False
    fresh_items: tuple[Item, ...] = ()
    immune: bool = False
    special_cards: int = 0
    special_offers: tuple[MissionId, ...] = ()
    turned_cards: tuple[MissionId, ...] = ()
    """The basic missions that they are choosing between, the better-fitting first."""
    has_chosen: bool = False
    place: Place | None = None
    first_judgement: Judgement | None = None
    """The one that the deal paid, while a correction has replaced it."""
    withheld: tuple[Tile | None, ...] = ()
    """What a worse verdict took, in that order. None stands for a tile that was already played."""

    @property
    def is_active(self) -> bool:
        return self.standing is Standing.ACTIVE

    @property
    def is_present(self) -> bool:
        """At the table now, and so able to move and to be touched by cards."""
        return self.presence is Presence.PRESENT and self.standing is Standing.ACTIVE

    @property
    def has_attended(self) -> bool:
        return self.presence is not Presence.ABSENT

    @property
    def holds_chosen_mission(self) -> bool:
        """A corrected verdict can complete the mission that they had chosen to keep."""
        return self.has_chosen and self.mission is not None


class Turn(Struct, frozen=True):
    number: int
    phase: Phase
    pool: Pool = {}
    moves: int = 0
    last_chair: int = 0
    decks: tuple[Deck, ...] = ()


class Story(Struct, frozen=True):
    due: tuple[StoryPart, ...] = ()
    read: tuple[StoryPart, ...] = ()
    showing: StoryPart | None = None


class Kit(Struct, frozen=True):
    """The maps, pool tables and decks, pinned so that no release changes them."""

    labyrinth: MapRows
    dungeon: MapRows
    """The printed one, until the Book is opened on another (rule 28)."""
    pools: dict[str, tuple[int, ...]]
    short: bool = False
    """Rule 28: the story comes sooner, and the printed Dungeon has no empty altar."""
    supply: Supply = FIRST_RELEASE_SUPPLY


class State(Struct, frozen=True):
    kit: Kit
    chance: Chance
    settings: Settings
    practice: bool
    """A practice game has no story and ends at the Book."""
    mages: tuple[Mage, ...]
    """By seat."""
    board: Board
    turn: Turn
    story: Story
    pending: tuple[Pending, ...] = ()
    mana: int = 0
    altars: dict[Field, Altar] = {}
    paths_left_behind: int = 0
    ending: Ending | None = None
    announcements: tuple[Announcement, ...] = ()
    """Soonest first, one a turn at most."""
    cardboard: bool = False
    """Rule 29: the board, the stacks and the mana are on the table, and not in here."""

    def mage(self, seat: Seat) -> Mage:
        return self.mages[seat - 1]

    def has_seat(self, seat: Seat) -> bool:
        return 1 <= seat <= len(self.mages)

    @property
    def active(self) -> list[Mage]:
        """The mages who count, by chair."""
        mages = [mage for mage in self.mages if mage.standing is Standing.ACTIVE]
        return sorted(mages, key=lambda mage: mage.chair)

    @property
    def present(self) -> list[Mage]:
        return [mage for mage in self.active if mage.presence is Presence.PRESENT]

    @property
    def attending(self) -> list[Mage]:
        """Active mages who came to this meeting, even if they are not at the table now."""
        return [mage for mage in self.active if mage.has_attended]

    def present_team(self, seat: Seat) -> list[Mage]:
        team = self.board.team_of(seat)
        return [mage for mage in self.present if mage.seat in team]
