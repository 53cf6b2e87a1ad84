"""`apply`: check a command against the prompt, and run its rule."""

from collections.abc import Callable
from typing import Any

from rules.protocol import HOST, Actor, Command, Event, IllegalCommandError
from rules.rune import commands, turn
from rules.rune.preview import fault_of
from rules.rune.prompts import prompts
from rules.rune.state import State, Step
from rules.rune.terms import terms_of

RULES: dict[type[Command], Callable[[turn.Draft, Any], None]] = {
    commands.ReadGuide: turn.read_guide,
    commands.Lay: turn.lay,
    commands.Discard: turn.discard,
    commands.Draw: turn.draw,
    commands.PlaceMaster: turn.place_master,
    commands.PlaceToken: turn.place_token,
    commands.EndTurn: turn.end_turn,
}


def apply(state: State, actor: Actor, command: Command) -> tuple[State, tuple[Event, ...]]:
    """The state after a command, and what happened. Raises IllegalCommandError."""
    if not any(prompt.accepts(command) for prompt in prompts(state, actor)):
        raise IllegalCommandError(_reason(state, actor, command))
    game = turn.Draft(state)
    RULES[type(command)](game, command)
    return game.state, tuple(game.events)


def _reason(state: State, actor: Actor, command: Command) -> str:
    """A code that depends only on what the actor may know."""
    assert isinstance(command, commands.SeatCommand)
    if actor not in (HOST, command.seat):
        return "not_your_seat"
    if state.is_over:
        return "game_over"
    if command.seat != state.to_move:
        return "not_your_move"
    return _why_not_now(state, command)


def _why_not_now(state: State, command: Command) -> str:
    match state.step, command:
        case Step.LAY, commands.Lay(face=face) if face not in state.mover.hand:
            return "card_not_held"
        case Step.LAY, commands.Discard(face=face):
            return "must_lay" if face in state.mover.hand else "card_not_held"
        case Step.DRAW_OR_MASTER, commands.Draw():
            return "must_place_master"
        case (
            (Step.LAY, commands.Lay() as move)
            | (Step.DRAW_OR_MASTER | Step.PIECES, commands.PlaceMaster() as move)
            | (Step.TOKEN | Step.PIECES, commands.PlaceToken() as move)
        ) if fault := fault_of(state.table, terms_of(state.variant, state.guide), move):
            return fault.code
    return "not_now"
