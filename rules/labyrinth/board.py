"""The board and what lies on it. All of it is public."""

from functools import cache, cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.labyrinth.grid import BIT, FIELD_AT, WHOLE_BOARD, Field, Openings, Passages, mask_of
from rules.labyrinth.pieces import Altar, Kind

Path = int
"""Whose a tile is: a mage's seat, CHAMBER, or a negative number for a path left behind."""
CHAMBER: Path = 0

MapRows = tuple[str, ...]
"""A string a row: `.` free, `#` rock, `C` the centre, `1`-`8` the starts by chair, `A` an altar."""


class Ground(NamedTuple):
    rock: int
    centre: int
    starts: dict[int, Field]
    altars: tuple[Field, ...]
    """Empty if the map leaves their places to chance."""


@cache
def read_map(rows: MapRows) -> Ground:
    signs = {
        FIELD_AT[column, row]: sign
        for row, line in enumerate(rows)
        for column, sign in enumerate(line)
    }
    starts = {int(sign): field for field, sign in signs.items() if sign.isdigit()}
    return Ground(
        rock=mask_of(field for field, sign in signs.items() if sign == "#"),
        centre=mask_of(field for field, sign in signs.items() if sign == "C"),
        starts=dict(sorted(starts.items())),
        altars=tuple(field for field, sign in signs.items() if sign == "A"),
    )


# Defaults are left out of the JSON, so that nothing in the Labyrinth names the Dungeon (rule 20).
class LaidTile(Struct, frozen=True, omit_defaults=True):
    field: Field
    openings: Openings
    kind: Kind
    path: Path
    altar: Altar | None = None


class Board(Struct, frozen=True, dict=True, omit_defaults=True):
    rows: MapRows
    tiles: tuple[LaidTile, ...]
    """In the order in which they were laid."""
    teams: tuple[tuple[Path, ...], ...]
    arrived: tuple[Path, ...]
    dungeon: bool = False
    face_down: tuple[Field, ...] = ()
    """Where the altars that nobody has turned over lie."""

    @cached_property
    def ground(self) -> Ground:
        return read_map(self.rows)

    @cached_property
    def tile_at(self) -> dict[Field, LaidTile]:
        return {tile.field: tile for tile in self.tiles}

    @cached_property
    def _fields_by_path(self) -> dict[Path, int]:
        masks: dict[Path, int] = {}
        for tile in self.tiles:
            masks[tile.path] = masks.get(tile.path, 0) | BIT[tile.field]
        return masks

    @cached_property
    def occupied(self) -> int:
        return sum(self._fields_by_path.values())

    @cached_property
    def chamber(self) -> int:
        """The Chamber's fields. The Dungeon's centre is no goal and no passage."""
        return 0 if self.dungeon else self.ground.centre

    @cached_property
    def empty(self) -> int:
        taken = self.ground.rock | self.ground.centre | self.occupied | mask_of(self.face_down)
        return WHOLE_BOARD & ~taken

    @cached_property
    def passages(self) -> Passages:
        """Empty fields, the Chamber and face-down altars count as open on every side."""
        open_all_round = self.empty | self.chamber | mask_of(self.face_down)
        sides = dict.fromkeys("NESW", open_all_round)
        for tile in self.tiles:
            bit = BIT[tile.field]
            for side in tile.openings:
                sides[side] |= bit
        return Passages(*sides.values())

    def fields_of(self, *paths: Path) -> int:
        masks = self._fields_by_path
        return sum(masks.get(path, 0) for path in paths)

    def team_of(self, path: Path) -> tuple[Path, ...]:
        """The paths joined to this one, itself included."""
        for team in self.teams:
            if path in team:
                return team
        return (path,)

    def has_arrived(self, path: Path) -> bool:
        return path == CHAMBER or path in self.arrived

    def with_tile(self, tile: LaidTile) -> "Board":
        return replace(self, tiles=(*self.tiles, tile))

    def without_tile(self, field: Field) -> "Board":
        return replace(self, tiles=tuple(tile for tile in self.tiles if tile.field != field))
