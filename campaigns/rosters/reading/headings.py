"""Which row is the header, and what its cells mean."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from campaigns.rosters.reading.sheets import Row, words_of

_ROWS_SEARCHED = 40


class Meaning(Enum):
    GIVEN = auto()
    SURNAME = auto()
    GIVEN_FIRST = auto()
    SURNAME_FIRST = auto()
    NAME = auto()
    """A name in an order that the heading does not tell."""
    NICKNAME = auto()
    ADDRESS = auto()
    HOURS = auto()
    NUMBER = auto()
    OTHER = auto()


NAMING = set(Meaning) - {Meaning.ADDRESS, Meaning.HOURS, Meaning.NUMBER, Meaning.OTHER}
Vocabulary = Mapping[str, Meaning]


def _vocabulary(headings: dict[Meaning, str]) -> dict[str, Meaning]:
    return {
        each.strip().replace(" ", ""): meaning
        for meaning, listed in headings.items()
        for each in listed.split(",")
    }


_ADDRESS = (
    "adres, address, ulica, street, ulica i numer, nr domu, kod, kod pocztowy, postcode, "
    "miasto, miejscowosc, city, town"
)
_COMMON = _vocabulary(
    {
        Meaning.NUMBER: "lp, nr, no, numer, number, id, nr w dzienniku",
        Meaning.OTHER: "pesel, data urodzenia, data ur, date of birth, birth date, dob, wiek, age, "
        "telefon, tel, phone, email, mail, klasa, class, grupa, group, uwagi, notes, plec, "
        "rodzic, opiekun, parent, guardian, podpis, adres zamieszkania, szkola, drugie imie, "
        "middle name, kontakt, contact, www, " + _ADDRESS,
    }
)
_PERSON = (
    "uczen, uczennica, uczestnik, uczestniczka, gracz, dziecko, osoba, podopieczny, wychowanek, "
    "student, pupil, player, participant, child, person"
)
_WHOSE = _PERSON + (
    ", ucznia, uczennicy, uczestnika, uczestniczki, gracza, dziecka, osoby, podopiecznego, "
    "wychowanka, students, pupils, players, participants, childs"
)
_NAMES = _vocabulary(
    {
        Meaning.GIVEN: "imie, imiona, imie imiona, pierwsze imie, first name, first names, first, "
        "given name, given names, forename",
        Meaning.SURNAME: "nazwisko, nazwiska, last name, last, surname, family name",
        Meaning.GIVEN_FIRST: "imie i nazwisko, imie nazwisko, imiona i nazwisko, "
        "imiona i nazwiska, "
        "imie imiona i nazwisko, imie oraz nazwisko, first and last name, name and surname, "
        "first name and last name, first name and surname, first name last name",
        Meaning.SURNAME_FIRST: "nazwisko i imie, nazwisko imie, nazwisko i imiona, "
        "nazwisko i imie imiona, nazwiska i imiona, surname and name, surname and first name, "
        "last name first name, surname first name, surname name, last first",
        Meaning.NAME: "name, names, full name, dane, nazwa",
        Meaning.NICKNAME: "pseudonim, pseudonimy, ksywa, ksywka, nick, nickname, display name",
    }
)
PEOPLE: Vocabulary = {
    **_COMMON,
    **{
        joined: meaning
        for heading, meaning in _NAMES.items()
        for whose in ["", "uczniauczennicy", *_WHOSE.replace(" ", "").split(",")]
        for joined in (heading + whose, whose + heading)
    },
    **_vocabulary({Meaning.NAME: _PERSON + ", uczen uczennica, uczniowie, uczestnicy, gracze"}),
}
LIBRARIES: Vocabulary = _COMMON | _vocabulary(
    {
        Meaning.NAME: "nazwa, nazwa biblioteki, biblioteka, biblioteki, filia, nazwa filii, "
        "placowka, nazwa placowki, name, library, libraries, library name, branch",
        Meaning.ADDRESS: _ADDRESS + ", adres biblioteki, adres filii",
        Meaning.HOURS: "godziny, godziny otwarcia, godziny pracy, opening hours, hours",
    }
)


@dataclass(frozen=True)
class Header:
    row: Row
    meanings: dict[int, Meaning]

    def columns(self, *meanings: Meaning) -> list[int]:
        return [column for column, meaning in self.meanings.items() if meaning in meanings]

    @property
    def weight(self) -> int:
        """A lone "Uczniowie" may be a title, so exact headings count for more."""
        exact = self.columns(*NAMING - {Meaning.NAME})
        return 2 * len(self.meanings) + len(exact) + bool(self.columns(*NAMING))


def meaning_of(cell: str, vocabulary: Vocabulary) -> Meaning | None:
    if len(cell) > 80:
        return None
    if cell == "#":
        return Meaning.NUMBER
    without_note = re.sub(r"\((?:wymagane|required|drukowanymi)[^)]*\)", "", cell.lower())
    return vocabulary.get("".join(words_of(without_note)))


def as_header(row: Row, vocabulary: Vocabulary) -> Header | None:
    known = {at: each for at, cell in row.cells.items() if (each := meaning_of(cell, vocabulary))}
    # "Nick" is also a given name, and "uczeń" can fill a column of roles.
    if len(known) == 1 and any(re.fullmatch(r"[\d .-]+", cell) for cell in row.cells.values()):
        return None
    header = Header(row, known)
    return header if header.columns(*NAMING) or len(known) * 2 >= max(len(row.cells), 2) else None


def find_header(rows: list[Row], vocabulary: Vocabulary) -> Header | None:
    headers = []
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        header = as_header(row, vocabulary)
        if header is None or (index and list(row.cells.values()) == ["Nick"]):
            continue
        near = rows[max(index - 1, 0) : index] + rows[index + 1 : index + 2]
        repeats = all(any(each[at] == row[at] for each in near) for at in header.meanings)
        if not repeats or len(header.meanings) == len(row.cells):
            headers.append(header)
    if not headers:
        return None
    # Without a name among them, known words make a header only at the top: "Podpis" ends a list.
    naming = [each for each in headers if each.columns(*NAMING)]
    others = [each for each in headers if len(each.meanings) > 1 or each.row is rows[0]]
    others = [each for each in others if each.row is not rows[-1] or len(rows) == 1]
    return max(naming or others, key=lambda header: header.weight, default=None)
