"""From bytes to sheets. What a file holds decides how it is read, never its name."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from django.utils.translation import gettext as _

from campaigns.decoding import decode
from campaigns.rosters.reading import limits
from campaigns.rosters.reading.headings import Vocabulary, find_header
from campaigns.rosters.reading.sheets import Row, Sheet, tidy
from campaigns.rosters.reading.workbook import read_workbook

_DELIMITERS = "\t;|,"
_MARKUP = re.compile(r'(?i)<(?:\?xml|!doctype|html|table|meta)|\{\\rtf|\[?\s*\{\s*"')
_SAMPLE_LINES = 40
_MOST_LINES = 70_000
"""Empty ones too: Excel can save 65,536 rows of bare semicolons."""


def read_sheets(raw: bytes, vocabulary: Vocabulary) -> list[Sheet]:
    limits.check_size(len(raw))
    if raw.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_workbook(raw)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        message = _(
            "This is an old Office file (.xls or .doc), or it has a password. "
            "Save it as XLSX or CSV with no password, or paste the list."
        )
        raise limits.refusal(message)
    if raw.lstrip().startswith(b"%PDF"):
        raise limits.refusal(_("This is a PDF. Copy the list in it and paste it."))
    text = decode(raw, limits.REFUSAL_CODE).rstrip("\x00")
    if _MARKUP.match(text.lstrip()[:100]) or re.search(r"[\x00-\x08]", text):
        raise limits.refusal(_("This kind of file cannot be read. Save the list as XLSX or CSV."))
    return [Sheet("", _text_rows(text, vocabulary))] if re.search(r"\w", text) else []


def _text_rows(text: str, vocabulary: Vocabulary) -> list[Row]:
    for line_end in ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029"):
        text = text.replace(line_end, "\n")
    if text.count("\n") > _MOST_LINES:
        limits.check_rows(_MOST_LINES)
    if declared := re.match(r'(?i)"?sep=([^\n"])"?[;,\t ]*\n', text):
        return list(_split(text[declared.end() - 1 :], declared[1]))
    return list(_split(text, _delimiter(text, vocabulary)))


def _delimiter(text: str, vocabulary: Vocabulary) -> str:
    filled = (match[0] for match in re.finditer(r"[^\n]+", text) if re.search(r"\w", match[0]))
    lines = [line[:2000] for line in islice(filled, _SAMPLE_LINES)]
    headers = []
    for delimiter in _DELIMITERS:
        cells = (enumerate(line.split(delimiter)[: limits.MOST_COLUMNS]) for line in lines)
        rows = [Row(0, {at: cell.strip('" ') for at, cell in each if cell}) for each in cells]
        if header := find_header(rows, vocabulary):
            headers.append((header.weight, delimiter))
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    counts = {each: sum(each in line.strip() for line in bare) for each in _DELIMITERS}
    if headers:
        most = max(weight for weight, _delimiter in headers)
        best = [delimiter for weight, delimiter in headers if weight == most]
        if len(best) == 1:
            return best[0]
    for delimiter in _DELIMITERS[:-1]:
        if counts[delimiter] and counts[delimiter] * 2 >= counts[","]:
            return delimiter
    # In a single column, a comma is part of the name: "Kowalska, Anna".
    is_table = any(re.search(r",(?! )|,.*,", line) for line in bare)
    return "," if is_table and not headers else "\t"


def _split(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line, count = 1, 0
    try:
        for values in reader:
            filled = [(column, value) for column, value in enumerate(values) if value.strip()]
            limits.check_columns(filled[-1][0] + 1 if filled else 0)
            if _swallowed_rows(values, delimiter):
                raise csv.Error
            if cells := {column: cell for column, value in filled if (cell := tidy(value))}:
                count += 1
                limits.check_rows(count)
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        message = _("Line %(line)s is too long, or a quotation mark in it is never closed.")
        raise limits.refusal(message % {"line": line}) from None
    if line > 1 and (unclosed := _unclosed_quote(text, delimiter)):
        message = _("Line %(line)s is too long, or a quotation mark in it is never closed.")
        raise limits.refusal(message % {"line": unclosed})


def _swallowed_rows(values: list[str], delimiter: str) -> bool:
    """Whether a cell of several lines looks like rows of the table, between two stray quotes."""
    inner = [line for value in values if "\n" in value for line in value.split("\n")[1:-1]]
    return any(line.count(delimiter) >= max(len(values) - 1, 2) for line in inner)


def _unclosed_quote(text: str, delimiter: str) -> int | None:
    """The line of a quotation mark that would swallow the rest of the file."""
    if '"' not in text:
        return None
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=delimiter, skipinitialspace=True)
    line, unclosed = 1, None
    for values in reader:
        unclosed = line if values else None
        line = reader.line_num + 1
    return unclosed
