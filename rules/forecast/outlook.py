"""Where many futures end, against the meetings that a term has."""

from collections.abc import Sequence

from msgspec import Struct

SHORTEST_WINDOW = 3
LIKELY = 0.5
TAIL = 0.1
"""The share of futures on each side of the 80 % interval."""


class Window(Struct, frozen=True):
    """The meetings in which an end is on time: the term's last quarter, or its last three."""

    first: int
    last: int

    @classmethod
    def ending_at(cls, last: int) -> "Window":
        return cls(max(1, last + 1 - max(SHORTEST_WINDOW, last // 4)), last)


class Outlook(Struct, frozen=True):
    ends: tuple[int, ...]
    """The meeting at which each future is won, in order."""
    window: Window

    @classmethod
    def of(cls, ends: Sequence[int], window: Window) -> "Outlook":
        return cls(tuple(sorted(ends)), window)

    @property
    def early(self) -> float:
        return sum(end < self.window.first for end in self.ends) / len(self.ends)

    @property
    def late(self) -> float:
        return self.past(self.window.last)

    def past(self, meeting: int) -> float:
        return sum(end > meeting for end in self.ends) / len(self.ends)

    @property
    def on_time(self) -> float:
        return 1 - self.early - self.late

    @property
    def median(self) -> int:
        return self.ends[len(self.ends) // 2]

    @property
    def interval(self) -> tuple[int, int]:
        """Holds at least 80 % of the futures."""
        tail = int(TAIL * len(self.ends))
        return self.ends[tail], self.ends[-1 - tail]
