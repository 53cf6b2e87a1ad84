"""Games worked out beforehand, so that sending their moves costs next to nothing."""

from msgspec import Struct

HOST = 0
"""In place of a seat's number."""
PLAYERS = 8


class Move(Struct, frozen=True):
    sender: int
    form: list[tuple[str, str]]
    """What the sender's page posts."""
    state: str
    """The state that the move leads to, as JSON."""
    takes_attendance: bool
    """Players report just before it: a laptop offers no report until the meeting has begun."""


class Wish(Struct, frozen=True):
    """A table to set up."""

    game: int
    """Tables with the same number get the same secret, and so play the same game."""
    played: int = 0
    """Moves already made. A number beyond the game's last meeting counts from its start again."""
    until: str = ""
    """Plays on from there until the command of this class's name is due."""
    taken_back: int = 0
    """Moves that were made and undone just before, each adding two steps to the log."""


class Seating(Struct, frozen=True):
    table_id: int
    game: int
    played: int
    host: str
    """The Cookie header of the host's browser."""
    wall: str
    phones: list[str]


class Plan(Struct, frozen=True):
    games: dict[int, list[Move]]
    tables: list[Seating]
