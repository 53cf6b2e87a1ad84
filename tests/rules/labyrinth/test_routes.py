"""Rules 3 and 4 written the slow, obvious way, and compared with the engine on real games."""

from collections import deque

import pytest
from hypothesis import given

from rules.labyrinth.commands import Build
from rules.labyrinth.decisions import PlaceTile
from rules.labyrinth.pieces import ROTATIONS
from rules.labyrinth.placements import placements
from rules.labyrinth.routes import Survey
from tests.rules.labyrinth.games import examples, plans, play
from tests.rules.labyrinth.scenes import CORNER, STRAIGHT, scene

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
FACING = {"N": "S", "E": "W", "S": "N", "W": "E"}
CENTRE = 0


def spot(field):
    return ord(field[0]) - ord("A"), int(field[1:]) - 1


class Sketch:
    """The board as dictionaries of (column, row). It shares no code with the engine."""

    def __init__(self, state):
        board = state.board
        self.dungeon = board.dungeon
        self.signs = {(x, y): s for y, row in enumerate(board.rows) for x, s in enumerate(row)}
        self.tiles = {spot(tile.field): (tile.openings, tile.path) for tile in board.tiles}
        self.altars = {spot(field) for field in board.face_down}
        self.teams = [set(team) for team in board.teams]
        self.arrived = {CENTRE, *board.arrived}
        self.seats = [mage.seat for mage in state.active]
        self.starts = {
            mage.seat: spot(mage.start)
            for mage in state.active
            if mage.start and (mage.has_attended or not board.dungeon)
        }

    def is_empty(self, at):
        free = self.signs.get(at, "#") not in "#C"
        return free and at not in self.tiles and at not in self.altars

    def is_chamber(self, at):
        return self.signs.get(at) == "C" and not self.dungeon

    def kept_for(self, at):
        owners = [seat for seat, start in self.starts.items() if start == at]
        return owners[0] if owners and self.is_empty(at) else None

    def openings(self, at):
        if at in self.tiles:
            return self.tiles[at][0]
        return "NESW" if self.is_empty(at) or self.is_chamber(at) or at in self.altars else ""

    def exits(self, at, openings):
        for side in openings:
            beyond = (at[0] + STEPS[side][0], at[1] + STEPS[side][1])
            if FACING[side] in self.openings(beyond):
                yield beyond

    def team(self, path):
        return next((team for team in self.teams if path in team), {path})

    def first_fields(self, seat):
        if seat in self.arrived or any(path == seat for _, path in self.tiles.values()):
            return set()
        if self.dungeon:
            starts = [at for at, sign in self.signs.items() if sign.isdigit()]
            return {at for at in starts if self.is_empty(at) and self.kept_for(at) in (None, seat)}
        return {at for at in self.starts.values() if self.kept_for(at) == seat}

    def goals_reached(self, seat):
        if seat in self.arrived:
            return {"chamber"}
        seen = {at for at, (_, path) in self.tiles.items() if path in self.team(seat)}
        seen |= self.first_fields(seat)
        closed = {at for at in self.starts.values() if self.kept_for(at) not in (None, seat)}
        queue = deque(seen)
        while queue:
            at = queue.popleft()
            if self.is_chamber(at) or (at in self.tiles and self.tiles[at][1] in self.arrived):
                return {"chamber"}
            for beyond in self.exits(at, self.openings(at)):
                if beyond not in seen and beyond not in closed:
                    seen.add(beyond)
                    queue.append(beyond)
        return seen & self.altars

    def paths_met(self, at, openings):
        exits = list(self.exits(at, openings))
        met = {self.tiles[beyond][1] for beyond in exits if beyond in self.tiles}
        return met | {CENTRE for beyond in exits if self.is_chamber(beyond)}

    def owners(self, seat, at, openings):
        """The paths that the tile could belong to. None, if it does not fit."""
        met, kept_for = self.paths_met(at, openings), self.kept_for(at)
        if seat in self.arrived and not kept_for:
            return met
        owner = kept_for if seat in self.arrived else seat
        fits = at in self.first_fields(owner) or met & self.team(owner)
        return {owner} if fits and kept_for in (None, owner) else set()

    def lay(self, at, openings, path):
        if at in self.first_fields(path):
            self.starts[path] = at
        met = {path} | self.paths_met(at, openings)
        self.tiles[at] = (openings, path)
        team = set().union(*(self.team(each) for each in met - {CENTRE}))
        self.teams = [team, *(other for other in self.teams if not other & team)]
        if met & self.arrived:
            self.arrived |= team
        for altar in self.altars & set(self.exits(at, openings)):
            self.altars.remove(altar)
            self.tiles[altar] = ("NESW", path)


def keeps_every_route(state, routes, at, openings, path):
    after = Sketch(state)
    after.lay(at, openings, path)
    still_wanted = {"chamber", *after.altars}
    return all(goals & still_wanted <= after.goals_reached(seat) for seat, goals in routes.items())


def check_placements(state):
    seat, shape = state.pending[0].seat, state.pending[0].tile.shape
    found = placements(Survey.of(state), seat, shape)
    legal, unsafe = found.legal, found.unsafe
    sketch = Sketch(state)
    fitting = {
        (at, openings): owners
        for at in filter(sketch.is_empty, sketch.signs)
        for openings in ROTATIONS[shape]
        if (owners := sketch.owners(seat, at, openings))
    }
    assert {(spot(each.field), each.openings) for each in legal + unsafe} == set(fitting)
    guarded = state.settings.safe_paths or sketch.dungeon
    routes = {each: sketch.goals_reached(each) for each in sketch.seats if guarded}
    for each in legal + unsafe:
        at = spot(each.field)
        assert each.path in fitting[at, each.openings]
        assert keeps_every_route(state, routes, at, each.openings, each.path) == (each in legal)


def check_game(plan, every):
    placing = [
        step.state
        for step in play(plan)
        if step.state.pending and isinstance(step.state.pending[0], PlaceTile)
    ]
    for state in placing[::every]:
        check_placements(state)


@examples(6)
@given(plans)
def test_rule_4_placements_match_a_plain_search(plan):
    check_game(plan, every=20)


@pytest.mark.long
@examples(12)
@given(plans)
def test_rule_4_placements_match_a_plain_search_in_many_games(plan):
    check_game(plan, every=8)


@pytest.mark.parametrize("top", [STRAIGHT, CORNER])
@pytest.mark.parametrize(
    "details",
    [
        {"paths": {2: "A1:ES", 3: "B2:ES C1:NE A2:NE"}, "team": (1, 2)},
        {"paths": {2: "O12:NE P12:EW"}, "arrived": (1,)},
        {"paths": {2: "J8:NS J9:NS"}, "dungeon": True, "absent": (3,)},
    ],
)
def test_rule_4_placements_match_a_plain_search_around_the_starts(top, details):
    table = scene(top=top, **details)
    if "arrived" in details:
        table.do(Build(1))
    check_placements(table.state)
