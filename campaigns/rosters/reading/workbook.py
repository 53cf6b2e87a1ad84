"""The text in an XLSX file.

Only cell values are parsed, as a stream and on a budget. openpyxl would first load every style and
string, and believe the size that a sheet claims.
"""

import io
import posixpath
import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml.ElementTree import XMLParser  # type: ignore[import-untyped]
from django.utils.translation import gettext as _

from campaigns.errors import RefusedError
from campaigns.rosters.reading import limits
from campaigns.rosters.reading.sheets import Row, Sheet, column_of, tidy

_DAMAGE = (BadZipFile, EOFError, LookupError, ParseError, RuntimeError, ValueError, zlib.error)
_MOST_PARTS = 1_000
_NOT_CALCULATED = "#N/A"


class _Link(NamedTuple):
    kind: str
    path: str


def read_workbook(raw: bytes) -> list[Sheet]:
    if raw.count(b"PK\x01\x02") > _MOST_PARTS:
        raise _too_large()
    try:
        with ZipFile(io.BytesIO(raw)) as archive:
            return list(_Workbook(archive).sheets())
    except (*_DAMAGE, OverflowError):
        message = _("The file is damaged. Open it in your spreadsheet and save it again as XLSX.")
        raise limits.refusal(message) from None


def _too_large() -> RefusedError:
    message = _(
        "The workbook holds too much (the limit is %(most)s MB unpacked). "
        "Copy the names to a new file."
    )
    return limits.refusal(message % {"most": limits.MOST_UNPACKED_MEGABYTES})


class _Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.bytes_left = limits.MOST_UNPACKED_MEGABYTES * 1_000_000
        self.elements_left = limits.MOST_XML_ELEMENTS
        self.rows_read = 0

    def sheets(self) -> Iterator[Sheet]:
        if sum(part.file_size for part in self.archive.infolist()) > self.bytes_left:
            raise _too_large()
        main = self._main_part()
        links = self._links(main)
        strings = [
            _text(item)
            for link in links.values()
            if link.kind == "sharedStrings"
            for item in self._parse(link.path).iterfind("{*}si")
        ]
        entries = self._parse(main).findall("{*}sheets/{*}sheet")
        if len(entries) > limits.MOST_SHEETS:
            raise _too_large()
        for entry in entries:
            ids = [value for name, value in entry.items() if name.endswith("}id")]
            rows = list(self._rows(self._parse(links[ids[0]].path), strings))
            is_hidden = entry.get("state", "visible") != "visible"
            yield Sheet(tidy(entry.get("name", ""))[:40], rows, is_hidden)

    def _main_part(self) -> str:
        parts = self.archive.namelist()
        if "word/document.xml" in parts:
            raise limits.refusal(_("This is a Word document. Copy the list in it and paste it."))
        if "content.xml" in parts:
            message = _("This is an OpenDocument file. Save it as XLSX or CSV, or paste the list.")
            raise limits.refusal(message)
        if "xl/workbook.xml" not in parts:
            raise limits.refusal(_("This is not an XLSX workbook. Save the list as XLSX or CSV."))
        return "xl/workbook.xml"

    def _links(self, part: str) -> dict[str, _Link]:
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: _Link(
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self._parse(f"{folder}/_rels/{name}.rels")
        }

    def _parse(self, path: str) -> Element:
        part = self.archive.getinfo(path)
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile
        with self.archive.open(part) as stream:
            xml = stream.read(self.bytes_left + 1)
        # Counted on every read, because many sheets can point to one part.
        self.bytes_left -= len(xml)
        self.elements_left -= xml.count(b"<") - xml.count(b"</") + xml.count(b"=") // 4
        if min(self.bytes_left, self.elements_left) < 0:
            raise _too_large()
        parser = XMLParser(target=TreeBuilder(), forbid_dtd=True)
        parser.feed(xml)
        root: Element = parser.close()
        return root

    def _rows(self, sheet: Element, strings: list[str]) -> Iterator[Row]:
        line = 0
        for row in sheet.iterfind("{*}sheetData/{*}row"):
            line, column, cells = int(row.get("r", line + 1)), -1, {}
            for cell in row:
                letters = re.match(r"[A-Z]{1,3}", cell.get("r", ""))
                column = column_of(letters[0]) if letters else column + 1
                if value := _value(cell, strings):
                    limits.check_columns(column + 1)
                    cells[column] = value
            if cells:
                self.rows_read += 1
                limits.check_rows(self.rows_read)
                yield Row(line, cells, row.get("hidden") in ("1", "true"))


def _value(cell: Element, strings: list[str]) -> str:
    parts = {part.tag.rpartition("}")[2]: part for part in cell}
    if "is" in parts:
        return _text(parts["is"])
    stored = parts["v"].text if "v" in parts else None
    if stored is None:
        return _NOT_CALCULATED if "f" in parts and cell.get("t") != "str" else ""
    return strings[int(stored)] if cell.get("t") == "s" else tidy(stored)


def _text(item: Element) -> str:
    """A string may be in runs of different fonts, and spells a control character as _x000D_."""
    runs = [part for part in item if not part.tag.endswith("}rPh")]
    text = "".join(each.text or "" for run in runs for each in run.iter() if each.tag[-2:] == "}t")
    return tidy(re.sub(r"_x00[01][0-9A-F]_", " ", text))
