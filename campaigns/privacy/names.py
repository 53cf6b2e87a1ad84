"""Finds a name in free text: in any case, inflected as in Polish, with or without accents."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

BLANK = "[…]"
SHORTEST_WORD = 3
"""A shorter part of a name, such as an initial, counts only beside the rest."""
LONGEST_ABBREVIATION = 3

_WORD = re.compile(r"\(\d+\)|[^\W_]+")
"""A number that tells namesakes apart is a word with its brackets, so "(2 times)" is not one."""
_ONE_LETTER_WORDS = frozenset("aiouwz")
_JOINT = re.compile(r"[ \t.@#_+'’-]{1,3}")
_EVERYDAY = frozenset({"ale", "ani", "ide", "idę", "idą", "maj", "maja", "mają", "may", "will"})
"""Forms of Ala, Ania, Ida, Maja, May and Will that are names only with a capital letter."""
_SURNAME_ENDING = re.compile(r"(?:sk|ck|dzk)[ai]$|wicz$|czyk$")
"""Tells the first word of "Kowalska Zosia" from that of "Wczoraj Zosia"."""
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
    """Returns a lower-case word in each Polish case, with and without accents."""
    found = {word} | _inflected(word)
    return frozenset(found | (set(map(_unaccented, found)) - _EVERYDAY))


class Part(NamedTuple):
    """One word of a stored name."""

    forms: Container[str]
    joint: str
    """What stands before it in the name, such as a bracket or a slash, without spaces."""
    is_shortened: bool
    """An initial, or a surname cut to "Kow."."""
    stands_alone: bool
    is_number: bool


Phrase = tuple[Part, ...]


class _Fit(NamedTuple):
    """How well a name fits the text at one place, in words."""

    sure: int
    """Without what may be no part of it: the 2 of "Kuba N. 2 razy", or the N. written out."""
    length: int


def parse_name(name: str) -> Phrase:
    """Splits a name into its words. A single letter is no name, and has none."""
    if sum(map(str.isalnum, name)) <= 1:
        return ()
    name = unicodedata.normalize("NFC", name).casefold()
    parts: list[Part] = []
    previous_end = 0
    for match in _WORD.finditer(name):
        word = match[0]
        is_cut = bool(parts) and len(word) <= LONGEST_ABBREVIATION and _has_dot(match)
        is_shortened = word.isalpha() and (len(word) == 1 or is_cut) and "@" not in name
        is_word = word[0].isalpha() and len(word) >= SHORTEST_WORD and not is_shortened
        is_number = bool(parts) and word.startswith("(")
        plain = word.strip("()") if is_number else _unaccented(word)
        accepted = forms(word) if is_word else frozenset({word, plain})
        joint = _without_spaces(name[previous_end : match.start()])
        parts.append(Part(accepted, joint, is_shortened, is_word, is_number))
        previous_end = match.end()
    return tuple(parts)


def _has_dot(word: re.Match[str]) -> bool:
    return word.string.startswith(".", word.end())


def _without_spaces(text: str) -> str:
    return text.replace(" ", "")


def _phrases(names: Iterable[Phrase], *, parts: bool) -> set[Phrase]:
    found: set[Phrase] = set()
    for whole in filter(None, names):
        # "Kuba N. (2)" may be written "N. Kuba (2)", or "Kuba (2)".
        number = whole[-1:] if whole[-1].is_number else ()
        words = whole[: len(whole) - len(number)]
        found |= {whole, words[::-1] + number}
        if number:
            found.add(words[:1] + number)
        if parts:
            found |= {(part,) for part in whole if part.stands_alone}
    return found


def has_several_words(name: str) -> bool:
    return len(parse_name(name)) > 1


class Finder:
    """Finds one person in text: `names` whole or word by word, and `aliases` only whole.

    The longest match wins, so "Ania Nowak" is never taken for an "Ania". A match that fits one of
    `others` just as well is doubtful. A surname that was never stored goes with the name beside
    it, and is then found throughout that text.
    """

    def __init__(
        self, names: Iterable[Phrase], aliases: Iterable[Phrase], others: Iterable[Phrase]
    ) -> None:
        names, others = list(filter(None, names)), list(filter(None, others))
        self._lacking_surname = [name[0].forms for name in names if _lacks_surname(name)]
        self._given_names = [name[0].forms for name in (*names, *others)]
        self._theirs = _phrases(names, parts=True) | _phrases(aliases, parts=False)
        self._first_words = {phrase[0].forms for phrase in self._theirs}
        self._others = _phrases(others, parts=True)

    def spans(self, text: str) -> list[tuple[int, int, bool]]:
        """Each mention's start and end in NFC text, and whether it is doubtful."""
        words = list(_WORD.finditer(text))
        distinct = {word[0].casefold() for word in words}
        if not any(word in first for first in self._first_words for word in distinct):
            return []
        found: list[tuple[int, int, bool]] = []
        surnames: list[tuple[str, bool]] = []
        unclaimed, index = [], 0
        while index < len(words):
            theirs = _best_fit(self._theirs, words, index)
            others = _best_fit(self._others, words, index)
            length = theirs.length
            if theirs.sure and theirs.sure >= others.sure:
                is_doubtful = theirs.sure == others.sure
                beside = self._surnames_beside(words, index, theirs)
                surnames += [(words[each][0], is_doubtful) for each in beside]
                length = max([length, *(each - index + 1 for each in beside)])
                found.append((words[index].start(), words[index + length - 1].end(), is_doubtful))
            elif not others.sure:
                unclaimed.append(words[index])
            index += max(length, others.length, 1)
        for word in unclaimed:
            if doubts := [doubt for surname, doubt in surnames if _is_surname(word[0], surname)]:
                found.append((*word.span(), all(doubts)))
        return sorted(found)

    def _surnames_beside(self, words: list[re.Match[str]], index: int, fit: _Fit) -> list[int]:
        """Returns which words around the mention at `index` are a surname that is not stored."""
        name = words[index][0].casefold()
        is_written_out = fit == _Fit(1, 2) and words[index + 1][0].istitle()
        is_bare = fit.length == 1 and any(name in each for each in self._lacking_surname)
        if is_written_out or (is_bare and self._is_joined(words, index + 1, index, " ")):
            found = [index + 1]
            while self._is_joined(words, found[-1] + 1, found[-1], "-"):
                found.append(found[-1] + 1)
            return found
        has_word_before = is_bare and self._is_joined(words, index - 1, index, " ")
        return (
            [index - 1] if has_word_before and _SURNAME_ENDING.search(words[index - 1][0]) else []
        )

    def _is_joined(self, words: list[re.Match[str]], index: int, to: int, joint: str) -> bool:
        """Whether a word is capitalised, is nobody's given name, and has `joint` towards `to`."""
        if not 0 <= index < len(words):
            return False
        word, left, right = words[index][0], words[min(index, to)], words[max(index, to)]
        return (
            left.string[left.end() : right.start()] == joint
            and word.istitle()
            and len(word) >= SHORTEST_WORD
            and not any(word.casefold() in each for each in self._given_names)
        )

    def doubts(self, text: str) -> list[bool]:
        """For each mention, whether it may mean someone else."""
        return [span[2] for span in self.spans(unicodedata.normalize("NFC", text))]

    def blanked(self, text: str, *, doubtful_too: bool) -> str:
        result = composed = unicodedata.normalize("NFC", text)
        for start, end, is_doubtful in reversed(self.spans(composed)):
            if doubtful_too or not is_doubtful:
                result = result[:start] + BLANK + result[end:]
        return text if result == composed else result


def _lacks_surname(name: Phrase) -> bool:
    return name[0].stands_alone and all(part.is_number for part in name[1:])


def _is_surname(word: str, surname: str) -> bool:
    """Whether the word is capitalised, and either of the two is a form of the other."""
    one, other = word.casefold(), surname.casefold()
    return word.istitle() and (one in forms(other) or other in forms(one))


def _best_fit(phrases: set[Phrase], words: list[re.Match[str]], index: int) -> _Fit:
    best = _Fit(0, 0)
    for phrase in phrases:
        written = words[index : index + len(phrase)]
        if _fits(phrase, written):
            has_bare_number = phrase[-1].is_number and written[-1][0].isdecimal()
            best = max(best, _Fit(len(phrase) - has_bare_number, len(phrase)))
        elif _fits_written_out(phrase, words[index : index + 2]):
            best = max(best, _Fit(1, 2))
    return best


def _fits_written_out(phrase: Phrase, words: list[re.Match[str]]) -> bool:
    """Whether the words are to the name as "Anna Kowalska" is to "Anna K."."""
    if min(len(phrase), len(words)) < 2 or not (phrase[0].stands_alone and phrase[1].is_shortened):
        return False
    first, second = words
    surname = second[0]
    beginnings = (surname[:length].casefold() for length in range(1, LONGEST_ABBREVIATION + 1))
    return (
        first.string[first.end() : second.start()] == " "
        and surname.istitle()
        and len(surname) >= SHORTEST_WORD
        and any(each in phrase[1].forms for each in beginnings)
        and _fits(phrase[:1], [first])
    )


def _fits(phrase: Phrase, words: list[re.Match[str]]) -> bool:
    if len(words) < len(phrase) or (len(phrase) == 1 and words[0][0] in _EVERYDAY):
        return False
    for index, (part, word) in enumerate(zip(phrase, words, strict=True)):
        if word[0].casefold() not in part.forms:
            return False
        if part.is_shortened and not _looks_shortened(word, follows_name=index > 0):
            return False
        if index > 0:
            joint = word.string[words[index - 1].end() : word.start()]
            if not (_JOINT.fullmatch(joint) or _without_spaces(joint) == part.joint):
                return False
    return True


def _looks_shortened(word: re.Match[str], *, follows_name: bool) -> bool:
    """Tells the Z of "Łucja Z." from that of "Łucja z Olą" and "Z Łucją"."""
    text = word[0]
    if len(text) == 1 and (_has_dot(word) or text.casefold() not in _ONE_LETTER_WORDS):
        return True
    return text[0].isupper() and (_has_dot(word) or (follows_name and not word.string.isupper()))
