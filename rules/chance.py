"""Keyed chance: an undo rerolls nothing, and seeing draws predicts nothing."""

import hmac
from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct, frozen=True):
    """A game's secret, and how many draws it has made for each purpose."""

    secret: str
    draws: dict[str, int] = {}

    def number(self, purpose: str, index: int) -> int:
        """The 256-bit number of a purpose's `index`-th draw."""
        digest = hmac.digest(self.secret.encode(), f"{purpose}:{index}".encode(), "sha256")
        return int.from_bytes(digest)

    def draw(self, purpose: str) -> tuple[int, "Chance"]:
        """A purpose's next number, and the chance that has used it up."""
        index = self.draws.get(purpose, 0)
        return self.number(purpose, index), Chance(self.secret, {**self.draws, purpose: index + 1})


def pick(number: int, choices: Sequence[T]) -> T:
    return choices[number % len(choices)]


def pick_weighted(number: int, weights: Mapping[T, int]) -> T:
    ticket = number % sum(weights.values())
    for choice, weight in weights.items():
        if ticket < weight:
            return choice
        ticket -= weight
    raise ValueError("Weights must not be negative.")
