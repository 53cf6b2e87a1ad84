"""The boards that a campaign can be played on (rule 28). A map's file is named by its size."""

from functools import cache
from importlib.resources import files

from msgspec.structs import replace

from rules.labyrinth import commands, events
from rules.labyrinth.board import Board, MapRows, read_map
from rules.labyrinth.draft import Draft
from rules.labyrinth.state import State
from rules.protocol import IllegalCommandError

DATA = files("rules.labyrinth") / "data"
PRINTED = 10
SHORT = 6
"""On a first board of this size or less, the story comes sooner."""


def read_data(name: str) -> tuple[str, ...]:
    return tuple((DATA / name).read_text("utf-8").splitlines())


def _read_maps(folder: str) -> dict[int, MapRows]:
    names = [file.name for file in (DATA / folder).iterdir() if file.name.endswith(".map")]
    sizes = sorted(int(name.removesuffix(".map")) for name in names)
    return {size: read_data(f"{folder}/{size}.map") for size in sizes}


@cache
def labyrinths() -> dict[int, MapRows]:
    """By the tiles from every start to the Chamber, smallest first."""
    return _read_maps("labyrinths")


@cache
def dungeons() -> dict[int, MapRows]:
    """By the steps from the starts to the farthest altar, smallest first."""
    return _read_maps("dungeons")


def size_of(state: State) -> int | None:
    """The size of a campaign's first board, or None if this release has no such map."""
    return next((size for size, rows in labyrinths().items() if rows == state.kit.labyrinth), None)


def with_labyrinth(state: State, size: int) -> State:
    """A campaign that has yet to begin, on the first board of this size."""
    rows = labyrinths()[size]
    starts = read_map(rows).starts
    mages = [
        replace(mage, start=starts[mage.chair] if mage.is_active else None, place=None)
        for mage in state.mages
    ]
    return replace(
        state,
        kit=replace(state.kit, labyrinth=rows, short=size <= SHORT),
        board=Board(rows, tiles=(), teams=(), arrived=()),
        mages=tuple(mages),
    )


def size_board(game: Draft, command: commands.SizeBoard) -> None:
    if command.size not in labyrinths():
        raise IllegalCommandError("amount_out_of_range")
    if game.state.board.tiles:
        raise IllegalCommandError("not_now")
    game.state = with_labyrinth(game.state, command.size)
    game.emit(events.BoardSized(command.size))


def size_dungeon(game: Draft, size: int) -> None:
    if size not in dungeons():
        raise IllegalCommandError("amount_out_of_range")
    game.change(kit=replace(game.state.kit, dungeon=dungeons()[size]))
