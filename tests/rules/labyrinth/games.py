"""Whole games in which the host keeps interfering, with good values and bad ones."""

from random import Random
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.labyrinth import commands as c
from rules.labyrinth.bots import random_bot, sensible_bot
from rules.labyrinth.engine import RULES
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.grid import NEIGHBOURS, POSITION
from rules.labyrinth.pieces import SHAPE_OF, Item, Kind
from rules.labyrinth.setup import new_game
from rules.labyrinth.sizes import SHORT, with_labyrinth
from rules.labyrinth.state import Change, Pay, Settings, State, StoryPart, Terms, Verdict
from rules.protocol import HOST, Command, IllegalCommandError
from tests.rules.labyrinth.scenes import BASICS, FULL_BAG, SPECIALS, decks

FIELDS = list(POSITION)
HOST_FORMS = (
    *(c.PutTile, c.RemoveTile, c.CorrectItem, c.CorrectItem, c.CorrectItem, c.CorrectVerdict),
    *(
        c.CorrectStack,
        c.CorrectMana,
        c.AssignMission,
        c.AssignTogether,
        c.DrawMissingMission,
        c.ChangeSettings,
        c.ChangeTerms,
        c.AnnounceChange,
    ),
)
UNRULY_COMMANDS = 250
"""After this many commands the host leaves the sensible bot to finish the game."""
MOST_COMMANDS = 4000


class Plan(NamedTuple):
    seed: int
    players: int
    sensible: float
    """How often the sensible bot chooses, and not the random one."""
    meddling: float
    calm_until: int
    cardboard: bool = False
    """The game moves to cardboard as soon as the calm is over."""


class Step(NamedTuple):
    command: Command
    state: State
    events: tuple


plans = st.builds(
    Plan,
    seed=st.integers(0, 2**32),
    players=st.integers(2, 8),
    sensible=st.sampled_from([0.6, 0.0, 1.0]),
    meddling=st.sampled_from([0.3, 0.1, 0.6]),
    calm_until=st.sampled_from([0, 60, 150]),
)


def examples(count):
    # A smaller seed is no simpler game, so shrinking would only cost minutes.
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def _either(dice, good, bad):
    return dice.choice(bad if dice.random() < 0.1 else good)


def _amount(dice):
    return dice.choice([0, -1, 13, 10**20]) if dice.random() < 0.03 else dice.randint(1, 8)


def any_pay(dice):
    return Pay(*(_amount(dice) for _ in range(4)))


def _any_settings(dice):
    switches = [dice.random() < chance for chance in (0.8, 0.3, 0.3, 0.4)]
    return Settings(*switches, _amount(dice), dice.randint(0, 4), any_pay(dice))


def _any_change(dice):
    amounts = [dice.choice([None, _amount(dice)]) for _ in range(3)]
    return Change(*amounts, hint=dice.random() < 0.3, way=dice.choice([None, 0, 1, 3]))


def _any_field(state, dice):
    recent = [tile.field for tile in state.board.tiles[-3:]]
    near = [*recent, *state.board.face_down, *state.board.ground.starts.values()]
    field = dice.choice(dice.choice([FIELDS, near, recent or near]))
    return _either(dice, [field, dice.choice([*NEIGHBOURS[field].values()])], ["", "S1", "a1"])


def any_command(state, dice, types=tuple(RULES)):
    """A well-formed command of any type, whose values are usually plausible."""
    seats = [mage.seat for mage in state.mages]

    def seat():
        likely = [decision.seat for decision in state.pending[:1]] * 2
        return _either(dice, seats + likely, [0, -1, len(seats) + 1, 10**20])

    def some_seats():
        return [seat() for _ in range(dice.randint(0, len(seats)))]

    values = {
        "seat": seat,
        "target": seat,
        "path": seat,
        "field": lambda: _any_field(state, dice),
        "openings": lambda: _either(dice, list(SHAPE_OF), ["", "N", "SN", "NNSS"]),
        "kind": lambda: dice.choice(list(Kind)),
        "item": lambda: dice.choice([*Item, Item.BAG]),
        "held": lambda: dice.random() < 0.8,
        "size": lambda: _amount(dice) - 1,
        "mana": lambda: _amount(dice) - 1,
        "verdict": lambda: dice.choice(list(Verdict)),
        "verdicts": lambda: {each: dice.choice(list(Verdict)) for each in some_seats()},
        "seats": lambda: tuple(some_seats()[:3]),
        "ranks": lambda: tuple(_amount(dice) for _ in range(dice.randint(0, 6))),
        "present": lambda: tuple(some_seats()),
        "decks": lambda: decks(BASICS[: dice.randint(0, 6)], SPECIALS[: dice.randint(0, 2)]),
        "basic": lambda: tuple(BASICS[: dice.randint(0, 6)]),
        "mission": lambda: _either(dice, BASICS + SPECIALS, ["", "x" * 65, "\ud800", "\0"]),
        "part": lambda: dice.choice(list(StoryPart)),
        "settings": lambda: _any_settings(dice),
        "change": lambda: _any_change(dice),
        "turn": lambda: state.turn.number + dice.randint(0, 2),
        "terms": lambda: Terms(dice.random() < 0.4, dice.choice([None, any_pay(dice)])),
    }
    command_type = dice.choice(types)
    return command_type(
        *(
            values[name]() if name in values else dice.random() < 0.5
            for name in command_type.__struct_fields__
        )
    )


def _interference(state, dice):
    """Any of the host's powers but finishing, or a choice that the bots never make."""
    kept_back = ("finish", "board")
    prompts = [p for p in LABYRINTH.prompts(state, HOST) if p.options and p.kind not in kept_back]
    laden = [mage.seat for mage in state.active if len(mage.items) > 5]
    if laden and dice.random() < 0.2:
        return c.CorrectItem(dice.choice(laden), Item.BAG, held=False)
    if dice.random() < 0.5 or not prompts:
        return any_command(state, dice, HOST_FORMS)
    weights = [{"room": 4, "end_early": 0.3}.get(prompt.kind, 1) for prompt in prompts]
    return dice.choice(dice.choices(prompts, weights)[0].options)


def _on_cardboard(state, dice):
    """Moves the game to the table if it can, and then sometimes tells of what happens there."""
    prompts = {prompt.kind: prompt for prompt in LABYRINTH.prompts(state, HOST)}
    if "board" in prompts and not state.cardboard:
        return c.ChooseBoard(cardboard=True)
    kind = dice.choices(["cards", "milestone", None], [10, 1, 3])[0]
    return dice.choice(prompts[kind].options) if kind in prompts else None


def _new_game(plan, dice):
    """A full Bag is too rare to wait for, so some mages begin with one."""
    switches = [dice.random() < chance for chance in (0.8, 0.2, 0.2, 0.3)]
    state = new_game(plan.players, f"secret-{plan.seed}", Settings(*switches))
    mages = [replace(mage, items=FULL_BAG) if dice.random() < 0.3 else mage for mage in state.mages]
    state = replace(state, mages=tuple(mages))
    return with_labyrinth(state, SHORT) if plan.seed % 4 == 3 else state


def play(plan):
    """Each accepted command of one game, to its end."""
    dice = Random(plan.seed)
    state = _new_game(plan, dice)
    for number in range(MOST_COMMANDS):
        actors = LABYRINTH.waiting_for(state)
        if not actors:
            return
        unruly = plan.calm_until <= number < plan.calm_until + UNRULY_COMMANDS
        if plan.cardboard and number >= plan.calm_until and (move := _on_cardboard(state, dice)):
            command = move
            state, events = LABYRINTH.apply(state, HOST, command)
        # Threats are short, so the host interferes with them more often than with the rest.
        elif unruly and dice.random() < plan.meddling * (1.5 if len(state.pending) > 1 else 1):
            command = _interference(state, dice)
            try:
                state, events = LABYRINTH.apply(state, HOST, command)
            except IllegalCommandError:
                continue
        else:
            bot = random_bot if unruly and dice.random() >= plan.sensible else sensible_bot
            command = bot(LABYRINTH.view(state, actors[0]), dice)
            state, events = LABYRINTH.apply(state, actors[0], command)
        yield Step(command, state, events)
    raise AssertionError(f"{plan} did not end")
