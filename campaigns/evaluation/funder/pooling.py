"""The rule for small numbers: an outcome is only ever a sum over five people or more."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

import msgspec

FEWEST_PEOPLE = 5
GOALS, UNAIDED, STAYED = "goals", "unaided", "stayed"


class Question(NamedTuple):
    id: int
    version: int
    audience: str


Key = str | Question


class Observation(NamedTuple):
    """One fact about one person: 1 or 0 for a yes or a no, or an answer after a campaign."""

    key: Key
    person: Hashable
    value: int
    before: int = 0


class Pooled(msgspec.Struct, frozen=True):
    key: Key
    count: int
    total: int
    total_before: int = 0
    wording: dict[str, str] = {}
    """A question's words, by language."""


def pool(observations: Iterable[Observation]) -> list[Pooled]:
    """Adds up each figure's observations, and leaves out any figure with too few people."""
    by_key: dict[Key, list[Observation]] = defaultdict(list)
    for each in observations:
        by_key[each.key].append(each)
    return [
        Pooled(key, len(rows), sum(each.value for each in rows), sum(each.before for each in rows))
        for key, rows in by_key.items()
        if len({each.person for each in rows}) >= FEWEST_PEOPLE
    ]


def add_up(figures: Iterable[Pooled]) -> dict[Key, Pooled]:
    """Joins the figures of whole cohorts. This tells nothing that they did not tell apart."""
    joined: dict[Key, Pooled] = {}
    for each in figures:
        so_far = joined.get(each.key, Pooled(each.key, 0, 0))
        joined[each.key] = msgspec.structs.replace(
            each,
            count=so_far.count + each.count,
            total=so_far.total + each.total,
            total_before=so_far.total_before + each.total_before,
        )
    return joined
