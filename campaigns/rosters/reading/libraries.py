"""From a table to libraries: a name, and an address and opening hours where headed so."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.rosters.reading import names
from campaigns.rosters.reading.headings import LIBRARIES, Meaning
from campaigns.rosters.reading.limits import MOST_LIBRARIES, refusal
from campaigns.rosters.reading.questions import Answers
from campaigns.rosters.reading.sheets import Row, unnumbered
from campaigns.rosters.reading.tables import Table, read_table


@dataclass(frozen=True)
class Place:
    line: int
    name: str
    address: str
    opening_hours: str


@dataclass(frozen=True)
class Directory:
    places: list[Place]
    discarded: list[str]
    warnings: list[str]


def read_libraries(raw: bytes, answers: Answers) -> Directory:
    """Raises `RefusedError`, or `AmbiguousError` for the first question without an answer."""
    table = read_table(raw, LIBRARIES, answers.sheet)
    choices = table.headed(Meaning.NAME) or _wordy_columns(table)
    columns = table.choose([(column,) for column in choices], answers.column)
    address, hours = table.headed(Meaning.ADDRESS), table.headed(Meaning.HOURS)
    places = []
    for row in table.entries(columns):
        name = unnumbered(_joined(row, list(columns)))
        place = Place(row.line, name, _joined(row, address), _joined(row, hours))
        if names.is_garbled(f"{place.name} {place.address}"):
            message = _(
                "Line %(line)s has garbled letters. Correct them, and save the file as UTF-8."
            )
            raise refusal(message % {"line": row.line})
        if _is_wordy(name):
            places.append(place)
        else:
            table.skipped.append(row.line)
    if not places:
        raise refusal(_("No names were found. Put them in a column headed “Name”."))
    if len(places) > MOST_LIBRARIES:
        message = _("The list has more than %(most)s rows. Split it into shorter lists.")
        raise refusal(message % {"most": MOST_LIBRARIES})
    table.warn_of_rows(place.line for place in places)
    return Directory(places, table.discarded([*columns, *address, *hours]), table.warnings)


def _is_wordy(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not cell.startswith("#")


def _wordy_columns(table: Table) -> list[int]:
    return [column for column in table.columns if any(_is_wordy(row[column]) for row in table.rows)]


def _joined(row: Row, columns: list[int]) -> str:
    return ", ".join(row[column] for column in columns if row[column])
