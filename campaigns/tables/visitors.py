"""Who is at a table, and through which kind of screen."""

from dataclasses import dataclass, field
from enum import StrEnum

from campaigns.people.models import Player, Staff
from campaigns.tables.models import Screen
from rules.protocol import HOST, WALL, Viewer


class Surface(StrEnum):
    HOST = "host"
    BOARD = "board"
    """A player's view of the game."""
    HOME = "home"
    """A player's page for the week."""
    WALL = "wall"
    TABLET = "tablet"


@dataclass(frozen=True)
class Visitor:
    surface: Surface
    seat: int | None = None
    holder: Staff | Player | Screen | None = field(default=None, compare=False)
    """Whose access this rests on."""

    @property
    def viewer(self) -> Viewer:
        if self.surface is Surface.HOST:
            return HOST
        return WALL if self.seat is None else self.seat

    @property
    def role(self) -> str:
        return self.surface.value if self.seat is None else "player"


def as_host(staff: Staff) -> Visitor:
    return Visitor(Surface.HOST, holder=staff)
