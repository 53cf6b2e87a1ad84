"""`apply`: check a command against the prompts, run its rule, then play on to the next choice."""

from collections.abc import Callable
from typing import Any

from rules.maze import commands, events, fights, moving, seekers
from rules.maze.draft import Draft
from rules.maze.prompts import prompts, waiting_for
from rules.maze.state import Ask, Decision, State
from rules.protocol import HOST, Actor, Command, Event, IllegalCommandError

RULES: dict[type[Command], Callable[[Draft, Any], None]] = {
    commands.ChooseSeeker: seekers.choose,
    commands.DropObject: seekers.drop,
    commands.RollToMove: moving.roll_to_move,
    commands.Retreat: moving.retreat,
    commands.Walk: moving.walk,
    commands.Explore: moving.explore,
    commands.RollForFormula: moving.try_formula,
    commands.PayHealer: moving.pay_healer,
    commands.TakeStairs: moving.take_stairs,
    commands.Decline: moving.decline,
    commands.Attack: fights.attack,
    commands.RollToFight: fights.roll_to_fight,
    commands.Cast: fights.cast,
    commands.TakeLife: fights.take_life,
    commands.TakeGold: fights.take_gold,
    commands.TakeObject: fights.take_object,
}


def apply(state: State, actor: Actor, command: Command) -> tuple[State, tuple[Event, ...]]:
    """The state after a command, and what happened. Raises IllegalCommandError."""
    if not isinstance(command, commands.SeatCommand):
        raise IllegalCommandError("not_now")
    if not any(prompt.accepts(command) for prompt in prompts(state, actor)):
        raise IllegalCommandError(_why_not(state, actor, command))
    game = Draft(state, command.seat)
    RULES[type(command)](game, command)
    while not game.state.pending and game.state.winner is None:
        _begin_turn(game)
    return game.state, tuple(game.events)


def _begin_turn(game: Draft) -> None:
    game.change(turn=game.state.turn + 1)
    seat = game.state.active
    if game.seeker(seat).turns_to_miss:
        game.add(seat, turns_to_miss=-1)
        game.tell(events.TurnMissed(seat))
    else:
        game.ask(Decision(Ask.MOVE, seat))


def _why_not(state: State, actor: Actor, command: commands.SeatCommand) -> str:
    """A code that depends only on what the actor may know."""
    if actor not in (HOST, command.seat):
        return "not_your_seeker"
    if state.winner:
        return "game_over"
    if command.seat not in waiting_for(state):
        return "not_your_move"
    taken = {seeker.character for seeker in state.seekers.values()}
    if isinstance(command, commands.ChooseSeeker) and command.character in taken:
        return "seeker_taken"
    return "not_now"
