"""A table of tidy text, whatever it was read from."""

import re
import unicodedata
from dataclasses import dataclass

from campaigns.rosters.reading.limits import LONGEST_CELL

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200c\u200e\u200f\u202a-\u202e"
    r"\u2060-\u2069\ufeff]|(?<![\u2600-\U0001faff])\u200d"  # A joiner inside an emoji stays.
)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_NUMBERING = re.compile(
    r"^(?:\(?\d{1,4} ?[.)]+ ?|\d{1,4} (?:[-–] )?|[-–—•·*▪●◦\uf0b7] ?)(?=[^\W\d])"
)


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[int, str]
    """Only those that hold something, by column from 0."""
    hidden: bool = False

    def __getitem__(self, column: int) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]
    hidden: bool = False


def tidy(cell: str) -> str:
    visible = _INVISIBLE.sub("", cell.strip()[: LONGEST_CELL * 2]).translate(_FULL_WIDTH)
    return " ".join(unicodedata.normalize("NFC", visible).split())[:LONGEST_CELL]


def words_of(text: str) -> list[str]:
    """For comparing: no case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f]", "", letters))


def unnumbered(cell: str) -> str:
    return _NUMBERING.sub("", cell)


def letter_of(column: int) -> str:
    before, last = divmod(column, 26)
    return (letter_of(before - 1) if before else "") + chr(ord("A") + last)


def column_of(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
