"""Labirynt behind the protocol that every game shares."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from random import Random
from typing import Any

import msgspec

from rules.labyrinth import bots, engine, events, prompts
from rules.labyrinth.invariants import invariants
from rules.labyrinth.state import State
from rules.labyrinth.view import View, view
from rules.protocol import Actor, Command, Event, MalformedCommandError, Prompt, Viewer


def _event_types() -> Iterator[type[Event]]:
    for candidate in vars(events).values():
        is_event = isinstance(candidate, type) and issubclass(candidate, Event)
        if is_event and not candidate.__subclasses__():
            yield candidate


EVENT_TYPES = tuple(_event_types())
_ANY_EVENT: Any = reduce(or_, EVENT_TYPES)
_ANY_COMMAND: Any = reduce(or_, engine.RULES)
_STATE_DECODER = msgspec.json.Decoder(State)


class Labyrinth:
    name = "labyrinth"
    schema_version = 1

    def apply(self, state: State, actor: Actor, command: Command) -> tuple[State, Sequence[Event]]:
        return engine.apply(state, actor, command)

    def prompts(self, state: State, viewer: Viewer) -> Sequence[Prompt]:
        return tuple(prompts.prompts(state, viewer))

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state, viewer)

    def waiting_for(self, state: State) -> Sequence[Actor]:
        return prompts.waiting_for(state)

    def bot_command(self, state: State, actor: Actor, dice: Random) -> Command:
        return bots.sensible_bot(view(state, actor), dice)

    def invariants(self, state: State) -> Sequence[str]:
        return invariants(state)

    def read_command(self, data: Any) -> Command:
        try:
            command: Command = msgspec.convert(data, _ANY_COMMAND, str_keys=True)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise MalformedCommandError("malformed", str(error)) from error
        return command

    def read_events(self, data: Any) -> Sequence[Event]:
        return [msgspec.convert(event, _ANY_EVENT) for event in data]

    def read_state(self, data: bytes, schema_version: int) -> State:
        if schema_version != self.schema_version:
            raise ValueError(f"This version of Labirynt cannot read state format {schema_version}.")
        return _STATE_DECODER.decode(data)

    def write_state(self, state: State) -> bytes:
        return msgspec.json.encode(state)


LABYRINTH = Labyrinth()
