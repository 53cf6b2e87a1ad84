"""A new campaign."""

import csv
from functools import cache

from rules.chance import Chance
from rules.labyrinth.board import Board, read_map
from rules.labyrinth.corrections import are_playable
from rules.labyrinth.pieces import STANDARD_SUPPLY, Kind
from rules.labyrinth.pool import pool_key
from rules.labyrinth.sizes import PRINTED, labyrinths, read_data
from rules.labyrinth.state import (
    CHAIRS,
    MOST_TILES,
    Kit,
    Mage,
    Phase,
    Settings,
    State,
    Story,
    StoryPart,
    Turn,
)

MIN_PLAYERS = 2


@cache
def standard_kit() -> Kit:
    pools = {}
    for row in csv.DictReader(read_data("pools.csv")):
        counts = {kind: int(row[kind]) for kind in Kind}
        # Three printed rows do not add up. The total is trusted, and the roads give way (rule 8).
        counts[Kind.ROAD] += int(row["printed_total"]) - sum(counts.values())
        specials = None if row["turn"] == "zero" else int(row["specials_done"])
        pools[pool_key(int(row["players"]), specials)] = tuple(counts.values())
    labyrinth, dungeon = labyrinths()[PRINTED], read_data("dungeon.map")
    return Kit(labyrinth, dungeon, pools, supply=STANDARD_SUPPLY)


def new_game(
    players: int, secret: str, settings: Settings | None = None, *, practice: bool = False
) -> State:
    """A campaign before turn 0, with seats 1 to `players`. The secret decides every draw."""
    if not MIN_PLAYERS <= players <= CHAIRS:
        raise ValueError(f"Labirynt is for {MIN_PLAYERS} to {CHAIRS} players, not {players}.")
    if settings and not are_playable(settings):
        raise ValueError(f"Pay, the minimum deal and the Book's price run from 1 to {MOST_TILES}.")
    kit = standard_kit()
    starts = read_map(kit.labyrinth).starts
    return State(
        kit=kit,
        chance=Chance(secret),
        settings=settings or Settings(),
        practice=practice,
        mages=tuple(Mage(seat, chair=seat, start=starts[seat]) for seat in range(1, players + 1)),
        board=Board(kit.labyrinth, tiles=(), teams=(), arrived=()),
        turn=Turn(0, Phase.SETUP),
        story=Story(due=() if practice else (StoryPart.WELCOME,)),
    )
