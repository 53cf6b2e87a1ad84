"""The list inside a file: its sheet, header and rows, less titles, totals and signatures."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaigns.rosters.reading import names
from campaigns.rosters.reading.files import read_sheets
from campaigns.rosters.reading.headings import (
    NAMING,
    Header,
    Meaning,
    Vocabulary,
    as_header,
    find_header,
)
from campaigns.rosters.reading.limits import refusal
from campaigns.rosters.reading.questions import AmbiguousError
from campaigns.rosters.reading.sheets import Row, Sheet, column_of, letter_of, words_of

_TOTAL = re.compile(
    r"(razem|suma|lacznie|ogolem|liczba|ilosc|(grand |sub)?total|sum|count|strona|page|data|date"
    r"|lista|list|wykaz|spis|grupa|group|klasa|class|rok|stan na|uwagi?|notes?|zrodlo|source)\b"
)
_SIGNATURE = re.compile(
    r"(podpis\w*|sporzadzil\w*|zatwierdzil\w*|wychowawca|wychowawczyni|prowadzac[ay]|dyrektor"
    r"|opiekun grupy|signature|signed|prepared by|teacher|wygenerowano|generated|exported)\b"
)
_PLACE_AND_DATE = re.compile(r"[\w -]+, (dnia |dn\. )?\d+[./ -]\w+[./ -]\d+")
_LINES_NAMED = 12


@dataclass
class Table:
    header: Header | None
    rows: list[Row]
    vocabulary: Vocabulary
    warnings: list[str]
    skipped: list[int] = field(default_factory=list)

    @property
    def columns(self) -> list[int]:
        return sorted({column for row in self.rows for column in row.cells})

    def headed(self, *meanings: Meaning) -> list[int]:
        return self.header.columns(*meanings) if self.header else []

    def label(self, column: int) -> str:
        heading = self.header.row[column] if self.header else ""
        if heading and not re.search(r"\d{4}|@", heading):
            return f"{letter_of(column)} ({heading[:40]})"
        return letter_of(column)

    def choose(self, choices: list[tuple[int, ...]], answer: str) -> tuple[int, ...]:
        """The columns that hold the names."""
        if answer:
            return self._answered(answer)
        if len(choices) == 1:
            return choices[0]
        if not choices:
            raise refusal(_("No names were found. Put them in a column headed “Name”."))
        labels = {"+".join(map(letter_of, c)): " + ".join(map(self.label, c)) for c in choices}
        raise AmbiguousError("column", _("Which column holds the names?"), labels)

    def _answered(self, answer: str) -> tuple[int, ...]:
        if re.fullmatch(r"(?i)[a-z]{1,2}([+,][a-z]{1,2})?", answer, re.ASCII):
            chosen = tuple(dict.fromkeys(map(column_of, re.split("[+,]", answer))))
            if set(chosen) <= set(self.columns):
                return chosen
        message = _("There is no such column. The list has: %(columns)s.")
        raise refusal(message % {"columns": ", ".join(map(self.label, self.columns))})

    def entries(self, columns: tuple[int, ...]) -> Iterator[Row]:
        """The rows that may name someone. The lines of the others go to `skipped`."""
        numbers = self.headed(Meaning.NUMBER)
        begun = signed = False
        for index, row in enumerate(self.rows):
            if self._repeats_header(row, columns):
                signed = False
                continue
            text = " ".join(row[each] for each in sorted({*numbers, *columns}) if row[each])
            is_signature = _is_signature(text) or self._is_over_signature(index)
            # The name of whoever signed stands by the word, and has no number.
            signed = (signed or (is_signature and begun)) and not text[:1].isdigit()
            if signed or _is_signature(text) or self._is_label(text, row, columns):
                self.skipped.append(row.line)
            elif any(row[column] for column in columns):
                begun = True
                yield row
            elif row.cells.keys() - set(numbers):
                self.skipped.append(row.line)

    def _is_over_signature(self, index: int) -> bool:
        """A line apart from the list, with "podpis" right under it."""
        if not 0 < index < len(self.rows) - 1:
            return False
        above, row, below = self.rows[index - 1 : index + 2]
        is_placed = above.line + 1 < row.line == below.line - 1
        return is_placed and _is_signature(next(iter(below.cells.values())))

    def _is_label(self, text: str, row: Row, columns: tuple[int, ...]) -> bool:
        if text.endswith(":") or text.startswith("# "):
            return True
        if not (_TOTAL.match(_key(text)) or _PLACE_AND_DATE.match(text)):
            return False
        # Suma is also a surname, and Count Dracula a nickname.
        is_pair = len(columns) == 2 and all(row[column].isalpha() for column in columns)
        is_nickname = list(columns) == self.headed(Meaning.NICKNAME) and not text[-1].isdigit()
        is_nickname = is_nickname and len(text.split()) > 1
        return ":" in text or not (is_pair or is_nickname or names.has_given_name(text))

    def _repeats_header(self, row: Row, columns: tuple[int, ...]) -> bool:
        if self.header is None:
            return False
        again = as_header(Row(row.line, {at: row[at] for at in columns}), self.vocabulary)
        if again is None or (again.columns(Meaning.NICKNAME) and row[columns[0]] == "Nick"):
            return False
        if all(again.meanings.get(at) == self.header.meanings.get(at) for at in columns):
            return True
        if len(row.cells) == 1 or len(again.meanings) < len(columns):
            return False
        message = _("Line %(line)s begins a table with other columns. Import one table at a time.")
        raise refusal(message % {"line": row.line})

    def discarded(self, kept: Iterable[int]) -> list[str]:
        filled = {*self.columns, *(self.header.row.cells if self.header else ())}
        return [self.label(each) for each in sorted(filled - {*kept, *self.headed(Meaning.NUMBER)})]

    def warn(self, message: str, lines: Iterable[int]) -> None:
        """By line and never by content, which may be private."""
        if numbers := sorted(set(lines)):
            listed = ", ".join(map(str, numbers[:_LINES_NAMED]))
            self.warnings.append(message % {"lines": listed + "…" * (len(numbers) > _LINES_NAMED)})

    def warn_of_rows(self, kept: Iterable[int]) -> None:
        self.warn(_("These lines hold no name and are left out: %(lines)s."), self.skipped)
        hidden = {row.line for row in self.rows if row.hidden} & set(kept)
        self.warn(_("These lines are hidden in the sheet, but were read: %(lines)s."), hidden)


def _key(text: str) -> str:
    return " ".join(words_of(text[:100]))


def _is_signature(text: str) -> bool:
    return bool(_SIGNATURE.match(_key(text)))


def read_table(raw: bytes, vocabulary: Vocabulary, sheet_answer: str) -> Table:
    sheets = [sheet for sheet in read_sheets(raw, vocabulary) if sheet.rows]
    if not sheets:
        raise refusal(_("The list is empty."))
    sheet = _choose_sheet(sheets, vocabulary, sheet_answer)
    header = find_header(sheet.rows, vocabulary)
    start = sheet.rows.index(header.row) + 1 if header else 0
    table = Table(header, sheet.rows[start:], vocabulary, [])
    if not table.rows:
        raise refusal(_("The list has a header and no names under it."))
    if others := [each.name for each in sheets if each is not sheet]:
        message = _("Only the sheet “%(sheet)s” was read, not: %(others)s.")
        table.warnings.append(message % {"sheet": sheet.name, "others": ", ".join(others)})
    above = [
        row.line for row in sheet.rows[:start] if any(map(names.has_given_name, row.cells.values()))
    ]
    table.warn(_("These lines are above the header and are left out: %(lines)s."), above)
    return table


def _choose_sheet(sheets: list[Sheet], vocabulary: Vocabulary, answer: str) -> Sheet:
    if answer:
        for sheet in sheets:
            if sheet.name.casefold() == answer.strip().casefold() or not sheet.name:
                return sheet
        message = _("There is no such sheet. The file has: %(sheets)s.")
        raise refusal(message % {"sheets": ", ".join(sheet.name for sheet in sheets)})
    visible = [sheet for sheet in sheets if not sheet.hidden]
    likely = [sheet for sheet in visible if _holds_names(sheet, vocabulary)] or visible
    if len(likely) == 1:
        return likely[0]
    choices = {
        sheet.name: _("%(sheet)s (hidden)") % {"sheet": sheet.name} if sheet.hidden else sheet.name
        for sheet in sheets
    }
    raise AmbiguousError("sheet", _("Which sheet holds the list?"), choices)


def _holds_names(sheet: Sheet, vocabulary: Vocabulary) -> bool:
    header = find_header(sheet.rows, vocabulary)
    if header and header.columns(*NAMING):
        return True
    named = [any(map(names.has_given_name, row.cells.values())) for row in sheet.rows[:20]]
    return sum(named) * 2 > len(named)
