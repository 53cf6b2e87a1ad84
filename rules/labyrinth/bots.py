"""Players and hosts that choose from the same prompts as people, seeing only their own view."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from rules.labyrinth import commands
from rules.labyrinth.advice import ranked_placements
from rules.labyrinth.state import Deck, Verdict
from rules.labyrinth.view import View
from rules.protocol import Command, Prompt

Bot = Callable[[View, Random], Command]

VERDICT_WEIGHTS = {
    Verdict.DONE: 60,
    Verdict.DONE_WITH_HELP: 20,
    Verdict.NOT_DONE: 15,
    Verdict.EXCUSED: 5,
}
ATTENDANCE_RATE = 0.9
RIGHT_ANSWER_RATE = 0.75
STAND_IN_BASICS = tuple(f"basic-{number}" for number in range(1, 33))
STAND_IN_SPECIALS = tuple(f"special-{number}" for number in range(1, 13))
# These change who plays or end the game, which is for a person to decide.
NOT_FOR_BOTS = (
    "board",
    "cards",
    "milestone",
    "room",
    "correct",
    "settings",
    "announce",
    "size",
    "finish",
    "end_early",
)


def _open_prompts(view: View) -> list[Prompt]:
    """A bot host leaves the mages' decisions to them."""
    seat = view.own.seat if view.own else None
    return [p for p in view.prompts if p.seat == seat and p.kind not in NOT_FOR_BOTS]


def _fill_in(view: View, prompt: Prompt, dice: Random) -> Command | None:
    """The host's commands that take values: a room where most people come and do their mission."""
    active = [mage for mage in view.mages if mage.active]
    if prompt.kind == "attendance":
        present = [mage.seat for mage in active if dice.random() < ATTENDANCE_RATE]
        return commands.TakeAttendance(tuple(present or [active[0].seat]))
    if prompt.kind == "reports" and view.host:
        dossiers = [view.host.mages[mage.seat - 1] for mage in active if mage.attending]
        seats = [each.own.seat for each in dossiers if each.own.mission and not each.judgement]
        verdicts = dice.choices(list(VERDICT_WEIGHTS), list(VERDICT_WEIGHTS.values()), k=len(seats))
        return commands.Judge(dict(zip(seats, verdicts, strict=True)))
    if prompt.kind == "last_call":
        decks = [Deck(mage.seat, STAND_IN_BASICS, STAND_IN_SPECIALS) for mage in active]
        return commands.EndMoves(tuple(decks))
    return None


def random_bot(view: View, dice: Random) -> Command:
    """Any option of any open prompt."""
    prompt = dice.choice(_open_prompts(view))
    return _fill_in(view, prompt, dice) or dice.choice(prompt.options)


def sensible_bot(view: View, dice: Random) -> Command:
    """Heads for the goal, shares tiles, and as the host keeps the meeting going."""
    prompts = _open_prompts(view)
    urgent = [prompt for prompt in prompts if prompt.kind in ("story", "book", "rescue")]
    prompt = (urgent or prompts)[0]
    match prompt.kind:
        case "lay":
            best = ranked_placements(view)[0]
            assert view.move
            return commands.Lay(view.move.seat, best.field, best.openings, _is_empty_handed(view))
        case "bank_or_build":
            return _bank_or_build(view, prompt)
        case "items":
            return _use_items(view, prompt, dice)
        case "story" | "no_place":
            return prompt.options[-1]
        case "rescue":
            return dice.choice(prompt.options)
        case "riddle":
            return commands.JudgeAnswer(dice.random() < RIGHT_ANSWER_RATE)
    return _fill_in(view, prompt, dice) or prompt.options[0]


def _is_empty_handed(view: View) -> bool:
    return view.move is None or not view.move.may_use_items


def _bank_or_build(view: View, prompt: Prompt) -> Command:
    bank, build = prompt.options
    stragglers = any(mage.active and not view.board.has_arrived(mage.seat) for mage in view.mages)
    if stragglers and view.mana >= view.book_price:
        return build
    return replace(bank, end_move=_is_empty_handed(view))


def _use_items(view: View, prompt: Prompt, dice: Random) -> Command:
    """Steps into the Chamber if it can, and turns Elixirs and Balls into tiles."""
    worthwhile = [
        option
        for option in prompt.options
        if isinstance(option, commands.UseElixir | commands.UseBall)
        or (isinstance(option, commands.UseRing) and option.field not in view.board.tile_at)
    ]
    # A full stack refuses the tile and cannot be seen, so trying must not go on for ever.
    end_move = prompt.options[0]
    return dice.choice([*worthwhile, end_move])
