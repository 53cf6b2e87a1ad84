"""Every screen can be drawn at every point of a game, with a control for all that is offered."""

import json
import re
from itertools import islice
from pathlib import Path
from random import Random

import msgspec
import pytest
from django.utils import translation

import rules.labyrinth
from campaigns.games.labyrinth.presenters import narration
from campaigns.games.labyrinth.refusals import SENTENCES
from campaigns.tables.cast import cast_of
from campaigns.tables.games import adapter_for
from campaigns.tables.visitors import Surface, Visitor
from rules.labyrinth import commands
from rules.labyrinth.game import EVENT_TYPES, LABYRINTH
from tests.campaigns.games.labyrinth.secrecy import secrets_in
from tests.campaigns.games.labyrinth.walks import Walk
from tests.campaigns.tables.driving import Tags
from tests.world import World

NAMES = ("Ania", "Bartek", "Celina", "Darek", "Ela", "Filip", "Gosia", "Hubert")
ON_OTHER_PAGES = (commands.ChooseBoard, commands.AddMage, commands.FinishToday, commands.ResumeMage)
ONLY_IN_THE_API = (commands.DrawMission,)


def assert_every_offer_has_a_control(html, state, visitor):
    tags = Tags(html)
    offers = [value.partition(" ") for value in tags.values("offer")]
    buttons = [(id_, LABYRINTH.read_command(json.loads(text))) for id_, _space, text in offers]
    prompts = LABYRINTH.prompts(state, visitor.viewer)
    for id_, command in buttons:
        assert any(prompt.id == id_ and prompt.accepts(command) for prompt in prompts), command
    for prompt in prompts:
        for option in prompt.options:
            if hasattr(option, "field"):
                assert prompt.id in tags.values("prompt"), option
                assert option.type_name() in tags.values("type"), option
            elif not isinstance(option, ON_OTHER_PAGES + ONLY_IN_THE_API):
                assert option in [command.as_offered() for _id, command in buttons], option


def draw_every_surface(table, state, seats):
    render = adapter_for(table).renderer(table)
    visitors = [Visitor(surface) for surface in (Surface.HOST, Surface.WALL, Surface.TABLET)]
    visitors += [Visitor(each, seat) for seat in seats for each in (Surface.BOARD, Surface.HOME)]
    for visitor in visitors:
        html = str(render(visitor))
        assert f'data-revision="{table.revision}"' in html
        assert "%(" not in html
        if visitor.surface is not Surface.HOST and not (state.board.dungeon or state.ending):
            assert secrets_in(html) == set()
        # While the story is on every screen, a phone shows nothing else.
        is_reading = visitor.surface is Surface.BOARD and state.story.showing
        if visitor.surface in (Surface.HOST, Surface.BOARD) and not is_reading:
            assert_every_offer_has_a_control(html, state, visitor)


def draw_a_game(players, seed, unruly_steps, every_seat, most_steps=None):
    world = World(NAMES[:players])
    for table, state in islice(Walk(world, seed, unruly_steps, hurry=0.03), most_steps):
        awaited = [actor for actor in LABYRINTH.waiting_for(state) if isinstance(actor, int)]
        seats = [mage.seat for mage in state.mages] if every_seat else awaited[:1] or [1]
        with translation.override(("en", "pl")[table.revision % 2]):
            draw_every_surface(table, state, seats)
    return state


def test_every_surface_is_drawn_after_every_step_of_the_first_meetings(db):
    assert draw_a_game(2, seed=1, unruly_steps=40, every_seat=False, most_steps=70).turn.number > 0


@pytest.mark.long
def test_every_surface_is_drawn_after_every_step_of_a_whole_game(db):
    assert draw_a_game(2, seed=1, unruly_steps=40, every_seat=False).ending == "won"


@pytest.mark.long
@pytest.mark.parametrize(("players", "seed"), [(2, 2), (3, 3), (5, 4), (8, 5)])
def test_every_seat_is_drawn_after_every_step_of_an_unruly_game(db, players, seed):
    assert draw_a_game(players, seed, unruly_steps=400, every_seat=True).ending == "won"


def test_every_code_with_which_the_rules_refuse_has_a_sentence():
    folder = Path(rules.labyrinth.__file__).parent
    source = "".join(path.read_text("utf-8") for path in folder.glob("*.py"))
    raised = set(re.findall(r'IllegalCommandError\("(\w+)"', source))
    reasons = set(
        re.findall(r'(?:return|else) "(\w+)"', (folder / "refusals.py").read_text("utf-8"))
    )
    assert raised | reasons == set(SENTENCES)


def examples_of(kind):
    """Every value of an enumeration, and one of anything else."""
    info = msgspec.inspect
    match kind:
        case info.EnumType():
            return list(kind.cls)
        case info.LiteralType():
            return list(kind.values)
        case info.BoolType():
            return [True, False]
        case info.VarTupleType():
            return [("A1", "B2") if isinstance(kind.item_type, info.StrType) else (1, 2)]
        case info.StructType():
            return [kind.cls(basic=1), kind.cls(6, 8, 2, hint=True)]
        case info.StrType():
            return ["A1"]
    return [1]


def test_every_event_has_a_sentence(world):
    cast = cast_of(world.start().seats.all())
    never_happen = {("presence_changed", "absent"), ("standing_changed", "active")}
    for event_type in EVENT_TYPES:
        fields = msgspec.inspect.type_info(event_type).fields
        values = {field.name: examples_of(field.type) for field in fields}
        usual = {name: choices[-1] for name, choices in values.items()}
        variants = [
            {name: value}
            for name, choices in values.items()
            for value in choices
            if (event_type.type_name(), value) not in never_happen
        ]
        for variant in variants or [{}]:
            assert narration.sentence(event_type(**usual | variant), cast).endswith(".")


def test_every_surface_is_drawn_after_every_step_on_cardboard(world):
    world.start()
    world.act(commands.ChooseBoard(cardboard=True))
    dice = Random(3)
    while not (state := world.state).ending:
        draw_every_surface(world.table, state, [1])
        prompts = {prompt.kind: prompt for prompt in LABYRINTH.prompts(state, "host")}
        kind = dice.choices(["cards", "milestone", None], [5, 2, 2])[0]
        if kind in prompts:
            world.act(dice.choice(prompts[kind].options))
        else:
            world.play_until(lambda later, state=state: later != state)
    assert state.ending == "won"
