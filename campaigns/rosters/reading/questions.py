"""What a list leaves open, and the answers to it."""

from dataclasses import dataclass
from typing import Literal

GIVEN_FIRST = "given-first"
SURNAME_FIRST = "surname-first"


@dataclass(frozen=True)
class Answers:
    sheet: str = ""
    column: str = ""
    """A letter, or two as "B+C"."""
    order: str = ""


class AmbiguousError(Exception):
    """Its choices name sheets and columns. They never quote a row."""

    def __init__(
        self, topic: Literal["sheet", "column", "order"], question: str, choices: dict[str, str]
    ) -> None:
        super().__init__(topic)
        self.topic = topic
        self.question = question
        self.choices = choices
