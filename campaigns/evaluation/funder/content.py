"""A report's figures and words. They are stored whole, so nothing done later recounts them."""

import hashlib

import msgspec


class Column(msgspec.Struct, frozen=True):
    title: str
    width: int
    """Its share of a page's width, against the other columns."""
    is_number: bool = True


class Grid(msgspec.Struct, frozen=True):
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]
    total: tuple[str, ...] = ()

    def cells(self) -> list[list[tuple[Column, str]]]:
        rows = (*self.rows, self.total) if self.total else self.rows
        return [list(zip(self.columns, row, strict=True)) for row in rows]


class Line(msgspec.Struct, frozen=True):
    key: str
    name: str
    value: str
    share: str
    explanation: str


class Section(msgspec.Struct, frozen=True):
    heading: str
    lead: str = ""
    grid: Grid | None = None
    notes: tuple[str, ...] = ()
    holds_words: bool = False
    """Whether the admin's own words stand here."""
    # Only reports from before version 0.3.0 have these three.
    lines: tuple[Line, ...] = ()
    bars: tuple[tuple[str, int], ...] = ()
    columns: tuple[str, ...] = ()

    @property
    def total_of_bars(self) -> int:
        return sum(value for _label, value in self.bars)


class Totals(msgspec.Struct, frozen=True):
    """What a report's named lists must add up to."""

    people: int
    meetings: int
    attendances: int
    support_minutes: int


class Content(msgspec.Struct, frozen=True):
    """All that a report says, but for the admin's own words."""

    language: str
    organisation: str
    default_title: str
    coverage: tuple[str, ...]
    sections: tuple[Section, ...]
    details: tuple[tuple[str, str], ...] = ()
    """The grant's particulars, each with its label."""
    totals: Totals | None = None
    """None in a report from before version 0.3.0."""

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()

    def typed_texts(self) -> list[str]:
        """Returns every text that may hold something that a person typed."""
        grids = [section.grid for section in self.sections if section.grid]
        cells = [
            text
            for grid in grids
            for row in grid.cells()
            for column, text in row
            if not column.is_number
        ]
        return [self.organisation, *(value for _label, value in self.details), *cells]
