"""Sets a table as the rulebook would describe it, and plays on from there."""

from itertools import count

import pytest
from msgspec.structs import replace

from rules.chance import Chance, pick
from rules.labyrinth import commands, engine
from rules.labyrinth.board import CHAMBER, Board, LaidTile, read_map
from rules.labyrinth.draft import Draft
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.pieces import Altar, Item, Kind, Shape, Threat, Tile
from rules.labyrinth.setup import new_game
from rules.labyrinth.state import Deck, Mission, Phase, Presence, Settings, Story, StoryPart, Turn
from rules.labyrinth.teams import connect, join
from rules.protocol import HOST, IllegalCommandError

# Crossings fit anywhere, so a test names a shape only when the shape matters.
ROAD = Tile(Kind.ROAD, Shape.CROSSING)
SKULL = Tile(Kind.THREAT, Shape.CROSSING)
CHEST = Tile(Kind.ITEM, Shape.CROSSING)
KNIGHT = Tile(Kind.SPECIAL, Shape.CROSSING)
STRAIGHT = Tile(Kind.ROAD, Shape.STRAIGHT)
CORNER = Tile(Kind.ROAD, Shape.CORNER)

ALTARS = {
    "G1": Altar.WATER,
    "O2": Altar.EARTH,
    "R6": Altar.FIRE,
    "B7": Altar.EMPTY,
    "N11": Altar.AIR,
    "E12": Altar.EMPTY,
}
BASICS = tuple(f"basic-{number}" for number in range(1, 33))
SPECIALS = tuple(f"special-{number}" for number in range(1, 13))
FOUR_ITEMS = (Item.GAUNTLET, Item.RING, Item.EYE, Item.ELIXIR)
FULL_BAG = (Item.BAG, *FOUR_ITEMS, Item.SHIELD, Item.BALL)


def decks(basic=BASICS, special=SPECIALS):
    return tuple(Deck(seat, tuple(basic), tuple(special)) for seat in range(1, 9))


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]


class Table:
    """A game in progress. Every command is sent by its own mage, or else by the host."""

    def __init__(self, state):
        self.state = state
        assert LABYRINTH.invariants(state) == []

    def do(self, command, actor=None):
        self.state, events = LABYRINTH.apply(self.state, actor or sender(command), command)
        assert LABYRINTH.invariants(self.state) == []
        return events

    def refusal(self, command, actor=None):
        with pytest.raises(IllegalCommandError) as refused:
            LABYRINTH.apply(self.state, actor or sender(command), command)
        return refused.value.code

    def lay(self, field=None, openings=None, *, end_move=False):
        """Lays the tile in hand in the first way that fits what is named."""
        fitting = [
            option
            for option in self.options("lay")
            if field in (None, option.field) and openings in (None, option.openings)
        ]
        return self.do(replace(fitting[0], end_move=end_move))

    def next_turn(self, *present):
        """Ends this turn with no new missions, and takes the next one's attendance."""
        if self.phase is not Phase.MISSIONS:
            self.do(commands.EndMoves())
        self.do(commands.CloseTurn())
        self.do(commands.BeginTurn())
        self.do(commands.TakeAttendance(present))

    def options(self, kind, viewer=HOST):
        prompts = LABYRINTH.prompts(self.state, viewer)
        return [option for prompt in prompts if prompt.kind == kind for option in prompt.options]

    def kinds(self, viewer=HOST):
        return [prompt.kind for prompt in LABYRINTH.prompts(self.state, viewer)]

    def fields(self, command_type, kind):
        return {option.field for option in only(self.options(kind), command_type)}

    def view(self, viewer=HOST):
        return LABYRINTH.view(self.state, viewer)

    def mage(self, seat):
        return self.state.mage(seat)

    def marker(self, seat):
        return self.view().mage(seat).marker

    @property
    def places(self):
        return {(option.field, option.openings) for option in self.options("lay")}

    @property
    def open_fields(self):
        return self.fields(commands.Lay, "lay")

    @property
    def board(self):
        return self.state.board

    @property
    def phase(self):
        return self.state.turn.phase

    @property
    def mover(self):
        move = self.view().move
        return move and move.seat

    @property
    def in_hand(self):
        return self.view().move.tile

    @property
    def tiles(self):
        """How many unplayed tiles each seat has, with one that is turned over but not laid."""
        move = self.view().move
        holder = move.seat if move and move.tile else None
        return [len(mage.stack) + (mage.seat == holder) for mage in self.state.mages]


def sender(command):
    return command.seat if isinstance(command, commands.SeatCommand) else HOST


def secret_for(threat=None, cards=None):
    """A secret whose first threat card, and whose first item card for each seat, are these."""
    wanted = {f"item/{seat}": (item, tuple(Item)) for seat, item in (cards or {}).items()}
    if threat:
        wanted["threat"] = (threat, tuple(Threat))
    for secret in map(str, count()):
        chance = Chance(secret)
        if all(pick(chance.number(key, 0), deck) is card for key, (card, deck) in wanted.items()):
            return secret
    raise AssertionError


def _with_paths(board, paths):
    for path, tiles in paths.items():
        for tile in tiles.split():
            field, _, openings = tile.partition(":")
            board = board.with_tile(LaidTile(field, openings or "NESW", Kind.ROAD, path))
            board = connect(board, field)
    return board


def _in_dungeon(state, found):
    rows = state.kit.dungeon
    turned = tuple(LaidTile(field, "NESW", Kind.ROAD, -1, ALTARS[field]) for field in found)
    face_down = tuple(field for field in ALTARS if field not in found)
    starts = read_map(rows).starts
    return replace(
        state,
        board=Board(rows, turned, (), (), dungeon=True, face_down=face_down),
        altars=ALTARS,
        paths_left_behind=1,
        mages=tuple(replace(mage, start=starts[mage.chair]) for mage in state.mages),
        story=Story(read=(*state.story.read, StoryPart.TWO, StoryPart.THREE, StoryPart.FOUR)),
    )


def scene(
    players=3,
    *,
    top=ROAD,
    stacks=None,
    items=None,
    paths=None,
    team=(),
    arrived=(),
    absent=(),
    threat=None,
    cards=None,
    mages=None,
    mana=0,
    pool=None,
    dungeon=False,
    found=(),
    practice=False,
    **settings,
):
    """Turn 1, just after the deal. Each mage has three roads, but mage 1's first tile is `top`.

    `paths` gives each seat's tiles, as in "D1 D2:NS"; a tile is a crossing unless it says
    otherwise. `threat` and `cards` are the next cards to be drawn. `mages` sets anything else.
    """
    state = new_game(players, secret_for(threat, cards), Settings(**settings), practice=practice)
    state = replace(state, story=Story(read=() if practice else (StoryPart.WELCOME, StoryPart.ONE)))
    if dungeon:
        state = _in_dungeon(state, found)
    board = join(_with_paths(state.board, paths or {}), *team)
    for seat in arrived:
        board = join(board, seat, CHAMBER)
    stacks = {1: (top, ROAD, ROAD), **(stacks or {})}
    seated = [
        replace(
            mage,
            presence=Presence.ABSENT if mage.seat in absent else Presence.PRESENT,
            stack=tuple(stacks.get(mage.seat, (ROAD,) * 3)),
            items=tuple((items or {}).get(mage.seat, ())),
        )
        for mage in state.mages
    ]
    seated = [replace(mage, **(mages or {}).get(mage.seat, {})) for mage in seated]
    turn = Turn(1, Phase.MOVES, pool={Kind.ROAD: 10} if pool is None else pool)
    game = Draft(replace(state, board=board, mages=tuple(seated), turn=turn, mana=mana))
    engine.play_on(game)
    return Table(game.state)


def last_call(players=3, **details):
    return scene(players, stacks=dict.fromkeys(range(1, players + 1), ()), **details)


def meeting(players=3, *, specials=(), present=None, secret="meeting", **settings):
    """Turn 1, waiting for verdicts. Everyone holds a mission: a basic one, but for `specials`."""
    state = new_game(players, secret, Settings(**settings))
    mages = []
    for mage in state.mages:
        special = mage.seat in specials
        mission = Mission((SPECIALS if special else BASICS)[mage.seat - 1], special, 1)
        mages.append(replace(mage, mission=mission, missions_taken=1))
    table = Table(replace(state, mages=tuple(mages), turn=Turn(0, Phase.BETWEEN)))
    table.do(commands.BeginTurn())
    table.do(commands.TakeAttendance(present or tuple(range(1, players + 1))))
    return table


def dealt(*verdicts, **details):
    """Turn 1 after the deal, with these verdicts by seat. None is an absent mage."""
    judged = {seat: verdict for seat, verdict in enumerate(verdicts, start=1) if verdict}
    table = meeting(len(verdicts), present=tuple(judged), **details)
    table.do(commands.Judge(judged))
    table.do(commands.Deal())
    return table
