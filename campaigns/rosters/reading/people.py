"""From a table to people, named given name first. No other column leaves this module."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext as _

from campaigns.errors import RefusedError
from campaigns.rosters.reading import names
from campaigns.rosters.reading.headings import NAMING, PEOPLE, Meaning
from campaigns.rosters.reading.limits import refusal
from campaigns.rosters.reading.names import Person
from campaigns.rosters.reading.questions import GIVEN_FIRST, SURNAME_FIRST, AmbiguousError, Answers
from campaigns.rosters.reading.sheets import Row, unnumbered
from campaigns.rosters.reading.tables import Table, read_table

_NOTE = re.compile(
    r" \([^()]*\)| [-–—] (?![A-ZĆŁŚŹŻ][\w]+$).*|,? (?:ur\.|tel\b|PESEL|\d{3}|\d+[./-]\d).*"
)
_NICKNAME_DIGITS = 4
_SAMPLE_ROWS = 100


@dataclass(frozen=True)
class Roster:
    people: list[Person]
    discarded: list[str]
    warnings: list[str]


@dataclass(frozen=True)
class _Entry:
    line: int
    parts: list[str]
    """One for each chosen column."""
    settled: tuple[str, str] | None = None
    """Given names and surname, where a comma tells them apart."""

    @property
    def words(self) -> list[str]:
        return " ".join(self.parts).split()


def read_people(raw: bytes, answers: Answers) -> Roster:
    """Raises `RefusedError`, or `AmbiguousError` for the first question without an answer."""
    table = read_table(raw, PEOPLE, answers.sheet)
    columns = table.choose(_headed_choices(table) or _likely_choices(table), answers.column)
    meanings = [table.header.meanings.get(each) if table.header else None for each in columns]
    if meanings == [Meaning.NICKNAME]:
        people = _nicknames(table, columns[0])
    else:
        people = _people(table, _entries(table, columns), meanings, answers.order)
    if not people:
        raise refusal(_("No names were found. Put them in a column headed “Name”."))
    table.warn_of_rows(person.line for person in people)
    counts = Counter(person.name for person in people)
    table.warn(
        _("These lines share a name, and each counts as another person: %(lines)s."),
        (person.line for person in people if counts[person.name] > 1),
    )
    return Roster(people, table.discarded(columns), table.warnings)


def _headed_choices(table: Table) -> list[tuple[int, ...]]:
    filled = set(table.columns)
    surnames = table.headed(Meaning.SURNAME)
    givens = table.headed(Meaning.GIVEN) or table.headed(Meaning.NAME)
    pairs = [tuple(sorted(pair)) for pair in zip(givens, surnames, strict=False)]
    paired = {column for pair in pairs for column in pair}
    choices = pairs + [(column,) for column in table.headed(*NAMING) if column not in paired]
    return [choice for choice in choices if filled.intersection(choice)]


def _likely_choices(table: Table) -> list[tuple[int, ...]]:
    """With no heading to go by: columns of words, and neighbours that make a name together."""
    if table.headed(*NAMING):
        return []
    rows, unwanted = table.rows[:_SAMPLE_ROWS], table.headed(Meaning.OTHER, Meaning.NUMBER)
    if len(table.columns) == 1 and not unwanted:
        return [(table.columns[0],)]
    wide = [row for row in rows if len(row.cells) > 1]
    rows = wide if len(wide) * 2 >= len(rows) else rows
    cells = {
        column: [_NOTE.sub("", unnumbered(row[column])) for row in rows if row[column]]
        for column in table.columns
        if column not in unwanted
    }
    wordy = [
        column
        for column, values in cells.items()
        if sum(len(each) > 1 and names.could_be_name(each, 0) for each in values) * 2 > len(values)
    ]
    givens = [
        column
        for column in wordy
        if sum(map(names.is_given_name, cells[column])) * 2 >= len(cells[column])
    ]
    if len(rows) == 1 and len(givens) > 1:
        raise _several(rows[0])
    whole = [
        column
        for column in wordy
        if column not in givens
        and sum(map(names.has_given_name, cells[column])) * 2 >= len(cells[column])
    ]
    pairs: list[tuple[int, ...]] = [pair for pair in pairwise(wordy) if not set(pair) & set(whole)]
    if len(wordy) == 2 and pairs and len(givens) == 1:
        other = cells[next(column for column in wordy if column not in givens)]
        # Surnames, and not towns or notes, which would then be saved.
        if sum(map(names.looks_familiar, other)) * 3 >= len(other):
            return pairs
    if len(whole) == 1 and not givens:
        return [(whole[0],)]
    return pairs + [(column,) for column in wordy]


def _at(row: Row) -> dict[str, int]:
    return {"line": row.line}


def _several(row: Row) -> RefusedError:
    return refusal(_("Line %(line)s names several people. Put one on each line.") % _at(row))


def _legible(row: Row, column: int) -> str:
    if names.is_garbled(row[column]):
        message = _("Line %(line)s has garbled letters. Correct them, and save the file as UTF-8.")
        raise refusal(message % _at(row))
    return re.sub(r'^="(.*)"$|^\'(.*?)\'?$', r"\1\2", row[column]).strip(" ,;")


def _nicknames(table: Table, column: int) -> list[Person]:
    people = []
    for row in table.entries((column,)):
        if names.could_be_name(nickname := _legible(row, column), _NICKNAME_DIGITS):
            people.append(Person(row.line, nickname))
        else:
            table.skipped.append(row.line)
    return people


def _entries(table: Table, columns: tuple[int, ...]) -> list[_Entry]:
    entries, noted = [], []
    for row in table.entries(columns):
        typed = [unnumbered(_legible(row, column)) for column in columns]
        parts = [_NOTE.sub("", each).strip(" ,;") for each in typed]
        _check_not_shifted(table, row, columns)
        has_note, settled = parts != typed, None
        if len(parts) == 1 and "," in parts[0]:
            if not table.header and len(table.rows) == 1 and names.is_given_name(parts[0]):
                raise _several(row)
            left, right, *rest = (each.strip() for each in parts[0].split(","))
            settled = _around_comma(row, left, right)
            parts = [" ".join(settled) if settled else left]
            has_note = has_note or bool(rest) or not settled
        parts = [each if any(map(str.isalnum, each)) else "" for each in parts]
        if not any(parts) or not all(names.could_be_name(each) for each in parts if each):
            table.skipped.append(row.line)
            continue
        if has_note:
            noted.append(row.line)
        entries.append(_Entry(row.line, [names.spelled(each) for each in parts], settled))
    table.warn(_("Text beside the name is discarded in these lines: %(lines)s."), noted)
    return _without_captions(table, entries)


def _check_not_shifted(table: Table, row: Row, columns: tuple[int, ...]) -> None:
    is_wider = table.header and max(row.cells) > max(table.header.row.cells)
    is_whole = columns[-1] in table.headed(Meaning.SURNAME_FIRST, Meaning.NAME)
    if is_wider and is_whole and len(columns) == 1 and names.is_given_name(row[columns[0] + 1]):
        message = _("In line %(line)s the name runs into the next column. Remove the comma in it.")
        raise refusal(message % _at(row))


def _without_captions(table: Table, entries: list[_Entry]) -> list[_Entry]:
    """Drops phrases such as "Wtorkowa ekipa" from both ends of a list of ordinary names."""
    texts = [" ".join(entry.words) for entry in entries]
    named = [names.has_given_name(text) for text in texts]
    if sum(named) <= max(len(entries) / 3, 1):
        return entries
    is_phrase = [len(text.split()) > 1 and not names.is_plain(text) for text in texts]
    kept = [at for at in range(len(entries)) if named[at] or not is_phrase[at]]
    start, end = 0 if table.header else kept[0], kept[-1] + 1
    table.skipped += [entry.line for entry in entries[:start] + entries[end:]]
    return entries[start:end]


def _around_comma(row: Row, left: str, right: str) -> tuple[str, str] | None:
    """Given names and surname in "Kowalska, Anna". None if a whole name stands before the comma."""
    if not left or not names.could_be_name(right, 0):
        return None
    if " " in left and names.has_given_name(left) and not names.is_given_name(left):
        if " " in right and names.has_given_name(right):
            raise _several(row)
        if not names.is_given_name(right):
            return None
    if right.islower() and not left.islower():
        return None
    given, surname = (left, right) if names.leaning([left, right]) > 1 else (right, left)
    return names.spelled(given), names.spelled(surname)


def _people(
    table: Table, entries: list[_Entry], meanings: list[Meaning | None], answer: str
) -> list[Person]:
    if meanings == [Meaning.GIVEN]:
        # Nothing to reorder, but a surname typed here must still be known for one.
        answer = answer or GIVEN_FIRST
    open_entries = [each for each in entries if not each.settled and len(each.words) > 1]
    given_first = _is_given_first(table, open_entries, meanings, answer)
    people = []
    for entry in entries:
        if entry.settled:
            given, surname = entry.settled
        elif len(entry.parts) == 2 and all(entry.parts):
            given, surname = entry.parts if given_first else entry.parts[::-1]
        elif meanings == [Meaning.GIVEN] and all(map(names.is_given_name, entry.words)):
            given, surname = entry.parts[0], ""
        else:
            given, surname = names.split(entry.words, given_first=given_first)
        people.append(Person(entry.line, given, surname))
    table.warn(
        _("Check the order of given name and surname in these lines: %(lines)s."),
        (each.line for each in open_entries if _leaning(each) * (1 if given_first else -1) < 0),
    )
    table.warn(
        _("These lines hold only a part of the name: %(lines)s."),
        (entry.line for entry in entries if not all(entry.parts)),
    )
    table.warn(
        _("Check that these lines hold only a name: %(lines)s."),
        (person.line for person in people if not names.is_plain(person.name)),
    )
    if not table.header and len(people) > 2:
        strange = [each.line for each in people if not names.looks_familiar(each.name)]
        if len(strange) * 2 < len(people):
            ends = {people[0].line, people[-1].line}.intersection(strange)
            table.warn(_("Check that these lines are names, and not titles: %(lines)s."), ends)
    return people


def _leaning(entry: _Entry) -> int:
    return names.leaning(entry.words)


def _is_given_first(
    table: Table, entries: list[_Entry], meanings: list[Meaning | None], answer: str
) -> bool:
    if answer or not entries:
        return answer != SURNAME_FIRST
    leanings = list(map(_leaning, entries))
    first, last = sum(each > 0 for each in leanings), sum(each < 0 for each in leanings)
    if meanings[0] is Meaning.SURNAME_FIRST or (
        len(meanings) == 2 and meanings[0] is Meaning.SURNAME
    ):
        if first <= max(last, len(entries) / 2):
            return False
    elif meanings[0] is Meaning.GIVEN_FIRST or Meaning.SURNAME in meanings[1:]:
        if last <= max(first, len(entries) / 2):
            return True
    elif max(first, last) > 4 * min(first, last) and max(first, last) * 4 >= len(entries):
        if last > first:
            table.warnings.append(_("The surnames seem to come first, so the names were turned."))
        return first > last
    choices = {
        GIVEN_FIRST: _("The given name, as in Anna Kowalska"),
        SURNAME_FIRST: _("The surname, as in Kowalska Anna"),
    }
    question = _("The order of the names is not clear. What comes first in the list?")
    raise AmbiguousError("order", question, choices)
