"""One person's name: its spelling, and which words are the surname."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from campaigns.rosters.reading.sheets import words_of

PARTICLES = {"da", "de", "del", "della", "den", "der", "di", "du", "la", "le", "van", "vel", "von"}
_SURNAME_ENDING = re.compile(
    r"\w{2}(sk[aiy]|ck[ai]|dzk[ai]|wicz|[cs]zyk|[cs]zak|czuk|chuk|enko|iak|owa|ova)$|^nowak$"
)
_LOOSER_ENDING = re.compile(r"(ak|ek|ik|yk|uk|arz|iec|iel|son|mazur|król|kowal|wróbel|lis)$")
_LONGEST = 100


@dataclass(frozen=True)
class Person:
    line: int
    given: str
    """Or a nickname."""
    surname: str = ""

    @property
    def name(self) -> str:
        return f"{self.given} {self.surname}".strip()


@cache
def _given_names() -> frozenset[str]:
    listed = files(__package__).joinpath("given_names.txt").read_text(encoding="utf-8")
    return frozenset(words_of(re.sub(r"(?m)^#.*", "", listed)))


def is_given_name(word: str) -> bool:
    parts = words_of(word)
    return bool(parts) and all(part in _given_names() for part in parts)


def has_given_name(text: str) -> bool:
    return not _given_names().isdisjoint(words_of(text[:_LONGEST]))


def _givenness(word: str) -> int:
    if is_given_name(word):
        return 1
    is_initial = re.fullmatch(r"\w{1,3}\.|\w", word)
    return -1 if is_initial or any(map(_SURNAME_ENDING.search, words_of(word))) else 0


def looks_familiar(text: str) -> bool:
    return any(_givenness(word) or _LOOSER_ENDING.search(word.lower()) for word in text.split())


def leaning(words: list[str]) -> int:
    """Above 0 if the given name seems to come first, below 0 if last, and 0 if nothing tells."""
    return _givenness(words[0]) - _givenness(words[-1]) if len(words) > 1 else 0


def split(words: list[str], *, given_first: bool) -> tuple[str, str]:
    """Given names and surname. A middle word is part of the surname unless it is a known name."""
    if len(words) == 1:
        return words[0], ""
    if given_first:
        cut = next((at for at in range(1, len(words)) if not is_given_name(words[at])), -1)
        return " ".join(words[:cut]), " ".join(words[cut:])
    cut = next((at for at in range(1, len(words)) if is_given_name(words[at])), -1)
    return " ".join(words[cut:]), " ".join(words[:cut])


def spelled(name: str) -> str:
    """Words typed all in capitals or all without get the usual case. McDonald stays."""
    joined = re.sub(r"(?<=\w) ?[-‐‑–] ?(?=\w)", "-", name)
    return " ".join(_cased(word, joined) for word in joined.split())


def _cased(word: str, name: str) -> str:
    if not re.fullmatch(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*[.,]?", word):
        return word
    if word.lower() in PARTICLES and word != name and (word.islower() or word.isupper()):
        return word.lower()
    return word.title() if word.isupper() or name.islower() else word


def could_be_name(text: str, most_digits: int = 2) -> bool:
    """False for numbers, dates, addresses and a spreadsheet's errors."""
    return (
        len(text) <= _LONGEST
        and any(map(str.isalpha, text))
        and sum(map(str.isdigit, text)) <= most_digits
        and not re.search(r"(?i)\w@\w|://|^#|\b(ul|al|os)\. ?\w|^(n/?a|null|none|brak)$", text)
    )


def is_plain(name: str) -> bool:
    """False where a note or markup seems to have come along with the name."""
    words = [word for word in name.split() if word not in PARTICLES]
    has_signs = re.search(r"[^\w .'’-]|[\d_]", name)
    return len(words) <= 4 and not has_signs and not any(word.islower() for word in words)


def is_garbled(text: str) -> bool:
    """Whether the text was read in the wrong encoding, here or by an earlier program."""
    if re.search(r"[\ufffd\x80-\x9f]|\w\?\w|\w[ˆ˘ˇ˛¤¦¨©«±³¹¶¿†˜¥]|[ˆ˘ˇ˛¤¦¨©±³¹¶¿£]\w", text):
        return True
    for encoding in ("cp1250", "cp1252"):
        for pair in re.findall(r"[ÃÄÅĂĹ][^\x00-\x7f]", text):
            if len(pair.encode(encoding, "replace").decode(errors="replace")) == 1:
                return True
    return False
