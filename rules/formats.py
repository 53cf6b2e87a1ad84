"""The stored and sent forms of a game's states, commands and events."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from types import GenericAlias, ModuleType
from typing import Any, Generic, TypeVar

import msgspec

from rules.protocol import Command, Event, MalformedCommandError

StateT = TypeVar("StateT", bound=msgspec.Struct)


def event_types(module: ModuleType) -> tuple[type[Event], ...]:
    """The events that a module defines, without their base classes."""
    classes = [each for each in vars(module).values() if isinstance(each, type)]
    return tuple(each for each in classes if issubclass(each, Event) and not each.__subclasses__())


class JsonFormats(Generic[StateT]):
    """The reading and writing half of `Rules`."""

    schema_version = 1

    def __init__(
        self, state: type[StateT], commands: Iterable[type[Command]], events: Iterable[type[Event]]
    ) -> None:
        self._state = msgspec.json.Decoder(state)
        self._any_command: Any = reduce(or_, commands)
        # msgspec works a type out afresh at each conversion, but only once for a decoder.
        self._events = msgspec.json.Decoder(GenericAlias(list, reduce(or_, events)))

    def read_command(self, data: Any) -> Command:
        try:
            command: Command = msgspec.convert(data, self._any_command, str_keys=True)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise MalformedCommandError("malformed", str(error)) from error
        return command

    def read_events(self, data: Any) -> Sequence[Event]:
        events: list[Event] = self._events.decode(msgspec.json.encode(data))
        return events

    def read_state(self, data: bytes, schema_version: int) -> StateT:
        if schema_version != self.schema_version:
            raise ValueError(f"This version of Labirynt cannot read state format {schema_version}.")
        return self._state.decode(data)

    def write_state(self, state: StateT) -> bytes:
        return msgspec.json.encode(state)
