"""Finds a name in free text: in any case, inflected as in Polish, with or without accents."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

BLANK = "[…]"
SHORTEST_WORD = 3
"""A shorter part of a name, such as an initial, counts only beside the rest."""

_WORD = re.compile(r"[^\W_]+")
_JOINT = re.compile(r"[ \t.@_+'’-]{1,3}")
_EVERYDAY = frozenset({"ale", "ani", "ide", "idę", "idą", "maj", "maja", "mają", "may", "will"})
"""Forms of Ala, Ania, Ida, Maja, May and Will that are names only with a capital letter."""
_SOFTENED = {
    **{"st": "ście", "sł": "śle", "ch": "sze", "k": "ce", "g": "dze"},
    **{"r": "rze", "ł": "le", "t": "cie", "d": "dzie"},
}
_BEFORE_A_VOWEL = {
    **{"ek": "k", "iec": "c", "ec": "c", "eł": "ł", "er": "r", "el": "l"},
    **{"ś": "si", "ń": "ni", "ć": "ci", "ź": "zi", "ób": "ob", "ąb": "ęb"},
}


def _swapped(word: str, endings: dict[str, str]) -> set[str]:
    return {word.removesuffix(old) + new for old, new in endings.items() if word.endswith(old)}


def _inflected(word: str) -> set[str]:
    stem = word[:-1]
    if word.endswith("a"):
        found = {stem + ending for ending in ("y", "i", "ę", "ą", "o", "u", "ie", "iej", "ej")}
        found |= _swapped(word, {"ia": "i", "aja": "ai", "oja": "oi", "ea": "ei"})
        return found | _swapped(stem, _SOFTENED)
    if word.endswith(("i", "y")):
        stem = stem if word.endswith("y") else word
        return {f"{stem}ego", f"{stem}emu", f"{word}m", f"{word}ch"}
    stems = {stem, f"{word}n"} if word.endswith("o") else {word} | _swapped(word, _BEFORE_A_VOWEL)
    endings = ("a", "owi", "em", "iem", "u", "ie", "owie", "ów")
    found = {stem + ending for stem in stems for ending in endings}
    return found.union(*(_swapped(stem, _SOFTENED) for stem in stems))


def _unaccented(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=4096)
def forms(word: str) -> frozenset[str]:
    found = {word} | (_inflected(word) if len(word) >= SHORTEST_WORD else set())
    return frozenset(found | (set(map(_unaccented, found)) - _EVERYDAY))


Phrase = tuple[frozenset[str], ...]


def _phrase(name: str) -> Phrase:
    return tuple(map(forms, _WORD.findall(unicodedata.normalize("NFC", name).casefold())))


def _phrases(names: Iterable[str], *, parts: bool) -> set[Phrase]:
    found: set[Phrase] = set()
    for name in names:
        if sum(map(str.isalnum, name)) > 1:
            found |= {_phrase(name), _phrase(name)[::-1]}
        if parts:
            found |= {(word,) for word in _phrase(name) if len(word) > SHORTEST_WORD}
    return found


def has_several_words(name: str) -> bool:
    return len(_phrase(name)) > 1


class Finder:
    """`names` count whole and word by word; `aliases` only whole.

    The longest match wins, so "Ania Nowak" is never taken for an "Ania". What fits one of `others`
    just as well is doubtful.
    """

    def __init__(self, names: Iterable[str], aliases: Iterable[str], others: Iterable[str]) -> None:
        self._theirs = _phrases(names, parts=True) | _phrases(aliases, parts=False)
        self._others = _phrases(others, parts=True)

    def spans(self, text: str) -> list[tuple[int, int, bool]]:
        """Each mention's start and end in NFC text, and whether it is doubtful."""
        words = list(_WORD.finditer(text))
        found, index = [], 0
        while index < len(words):
            theirs = _longest(self._theirs, words, index)
            others = _longest(self._others, words, index) if theirs else 0
            if theirs and theirs >= others:
                end = words[index + theirs - 1].end()
                found.append((words[index].start(), end, theirs == others))
            index += max(theirs, others, 1)
        return found

    def doubts(self, text: str) -> list[bool]:
        """For each mention, whether it may mean someone else."""
        return [span[2] for span in self.spans(unicodedata.normalize("NFC", text))]

    def blanked(self, text: str, *, doubtful_too: bool) -> str:
        result = composed = unicodedata.normalize("NFC", text)
        for start, end, is_doubtful in reversed(self.spans(composed)):
            if doubtful_too or not is_doubtful:
                result = result[:start] + BLANK + result[end:]
        return text if result == composed else result


def _longest(phrases: set[Phrase], words: list[re.Match[str]], index: int) -> int:
    fitting = (each for each in phrases if _fits(each, words[index : index + len(each)]))
    return max(map(len, fitting), default=0)


def _fits(phrase: Phrase, words: list[re.Match[str]]) -> bool:
    if len(words) < len(phrase) or (len(phrase) == 1 and words[0][0] in _EVERYDAY):
        return False
    return all(
        word[0].casefold() in accepted for word, accepted in zip(words, phrase, strict=True)
    ) and all(
        _JOINT.fullmatch(first.string, first.end(), second.start())
        for first, second in pairwise(words)
    )
