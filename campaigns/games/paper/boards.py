"""A board for paper, whole or in six pieces. Lengths are the art's units: 40 make 30 mm."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaigns.games.labyrinth.presenters.board import FIELD_SIZE, corner_of, picture
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.games.paper.leaves import Leaf
from campaigns.tables.cast import Figure
from campaigns.tables.live.parts import Part
from rules.chance import Chance
from rules.labyrinth.board import Board
from rules.labyrinth.dungeon import hide_altars
from rules.labyrinth.grid import COLUMNS, FIELD_AT, HEIGHT, POSITION, Field
from rules.labyrinth.state import Kit, State
from rules.labyrinth.view import view
from rules.protocol import WALL

PIECE_FIELDS = 6
PIECE_SIZE = PIECE_FIELDS * FIELD_SIZE
ACROSS, DOWN = len(COLUMNS) // PIECE_FIELDS, HEIGHT // PIECE_FIELDS
READY_LAYOUTS = 4


@dataclass(frozen=True)
class Spot:
    """Something to draw on a field."""

    field: Field
    what: int | Figure | None = None

    @property
    def corner(self) -> str:
        return "{} {}".format(*corner_of(self.field))


@dataclass(frozen=True)
class Drawing:
    id: str
    art: Part
    starts: Sequence[Spot] = ()
    owners: Sequence[Spot] = ()
    """Whose path each tile is on. Screens show this by colour, which a printer may lack."""
    mages: Sequence[Figure] = ()

    @property
    def fields(self) -> list[Spot]:
        return [Spot(field) for field in POSITION]

    @property
    def columns(self) -> list[tuple[str, int]]:
        return [(letter, index * FIELD_SIZE) for index, letter in enumerate(COLUMNS)]

    @property
    def rows(self) -> list[tuple[int, int]]:
        return [(index + 1, index * FIELD_SIZE) for index in range(HEIGHT)]


@dataclass(frozen=True)
class Seam:
    """A strip along a piece's edge, which is cut off or goes under the neighbour."""

    placing: str
    neighbour: int
    is_cut: bool


@dataclass(frozen=True)
class Piece:
    """One of the six pages of a board."""

    column: int
    row: int

    @property
    def number(self) -> int:
        return self.row * ACROSS + self.column + 1

    @property
    def shift(self) -> str:
        return f"{-self.column * PIECE_SIZE} {-self.row * PIECE_SIZE}"

    @property
    def label(self) -> str:
        left, top, last = self.column * PIECE_FIELDS, self.row * PIECE_FIELDS, PIECE_FIELDS - 1
        return f"{FIELD_AT[left, top]}–{FIELD_AT[left + last, top + last]}"

    @property
    def seams(self) -> Iterator[Seam]:
        """Yields the strips along this piece's inner edges, each as a transform of the x axis."""
        if self.column < ACROSS - 1:
            yield Seam(f"translate({PIECE_SIZE} {PIECE_SIZE}) rotate(-90)", self.number + 1, False)
        if self.row < DOWN - 1:
            yield Seam(f"translate(0 {PIECE_SIZE})", self.number + ACROSS, False)
        if self.column:
            yield Seam(f"translate(0 {PIECE_SIZE}) rotate(-90)", self.number - 1, True)
        if self.row:
            yield Seam("translate(0 0)", self.number - ACROSS, True)


def split_into_pages(drawing: Drawing) -> list[Leaf]:
    """Splits a board into six pages, at the kit's scale."""
    pieces = [Piece(column, row) for row in range(DOWN) for column in range(ACROSS)]
    return [Leaf("board_piece", piece, piece.label, drawing=drawing) for piece in pieces]


def empty_board(state: State, *, dungeon: bool) -> Drawing:
    kit = state.kit
    board = Board(kit.dungeon if dungeon else kit.labyrinth, (), (), (), dungeon=dungeon)
    deserted = replace(view(state, WALL), board=board, mages=())
    starts = [Spot(field, chair) for chair, field in board.ground.starts.items()]
    return Drawing("board-2" if dungeon else "board-1", picture(deserted, {}).drawing, starts)


def current_board(scene: Scene) -> Drawing:
    """Draws the board as the wall shows it, so that nothing hidden is printed."""
    public, cast = scene.public, scene.cast
    owners = [Spot(tile.field, cast[tile.path]) for tile in public.board.tiles if tile.path > 0]
    mages = [cast[mage.seat] for mage in public.mages if mage.active]
    return Drawing("board-now", scene.picture.drawing, owners=owners, mages=mages)


def altar_layouts(kit: Kit, drawing: Drawing) -> Leaf:
    """Returns a page of ready places for the altars.

    It uses no campaign's secret, and does not say which altar is which: the host shuffles them.
    """
    chances = [Chance(f"paper {number}") for number in range(READY_LAYOUTS)]
    distinct = dict.fromkeys(tuple(hide_altars(kit.dungeon, chance)) for chance in chances)
    layouts = [[Spot(field) for field in fields] for fields in distinct]
    return Leaf("layouts", layouts, _("Placing the altars"), drawing=drawing)
