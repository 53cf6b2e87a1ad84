"""Writes a grant's papers as Word documents: A4, with real styles and tables, for editing."""

import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

import docx
from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Emu, Mm, Pt, RGBColor

from campaigns.evaluation.funder.content import Grid
from campaigns.evaluation.models import FunderReport, Grant

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
TEXT_WIDTH_MM, MARGIN_MM, LOGO_HEIGHT_MM, LOGO_GAP_MM = 170, 20, 16, 6
INK, SHADE = RGBColor(0x2D, 0x30, 0x60), "ECECF2"
PROOFING = {"pl": "pl-PL", "en": "en-GB"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _plain(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def _element(tag: str, **attributes: str) -> Any:
    return OxmlElement(tag, {qn(f"w:{name}"): value for name, value in attributes.items()})


class Paper:
    """A document in the active language, with the grant's logos on every page."""

    def __init__(self, grant: Grant, title: str) -> None:
        self._document: Any = docx.Document()
        properties = self._document.core_properties
        properties.title, properties.author, properties.comments = _plain(title), "", ""
        properties.created = properties.modified = timezone.now()
        page = self._document.sections[0]
        page.page_width, page.page_height = Mm(210), Mm(297)
        page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(MARGIN_MM)
        self._set_styles()
        self._add_logos(page.header.paragraphs[0], grant)
        footer = page.footer.paragraphs[0]
        footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        footer._p.append(_element("w:fldSimple", instr="PAGE"))

    def _set_styles(self) -> None:
        styles = self._document.styles
        for name in ("Cell", "Cell Heading", "Detail"):
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        # Each style's size, and the space before and after it, in points.
        for name, size, before, after in (
            *(("Normal", 10.5, 0, 6), ("Title", 20, 2, 10), ("Heading 1", 13, 14, 4)),
            *(("Cell", 9.5, 2, 2), ("Cell Heading", 9.5, 2, 2), ("Detail", 10.5, 0, 2)),
            ("List Bullet", 9.5, 0, 2),
        ):
            style = styles[name]
            # The template's headings name a theme's font, which would win over ours.
            style.element.get_or_add_rPr()._remove_rFonts()
            style.font.name, style.font.size = "Calibri", Pt(size)
            spacing = style.paragraph_format
            spacing.space_before, spacing.space_after = Pt(before), Pt(after)
            spacing.line_spacing = 1
        styles["Title"].font.color.rgb = styles["Heading 1"].font.color.rgb = INK
        styles["Cell Heading"].font.bold = True
        detail = styles["Detail"].paragraph_format
        detail.left_indent, detail.first_line_indent = Mm(48), Mm(-48)
        for language in styles.element.xpath("//w:lang"):
            language.set(qn("w:val"), PROOFING[translation.get_language()])

    def _add_logos(self, paragraph: Any, grant: Grant) -> None:
        paths = [logo.upload.path for logo in grant.logos.select_related("upload")]
        paths = [path for path in paths if path.is_file()]
        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        paragraph.paragraph_format.space_after = Pt(10 if paths else 0)
        for place, path in enumerate(paths):
            run = paragraph.add_run("    " if place else "")
            picture = run.add_picture(str(path), height=Mm(LOGO_HEIGHT_MM))
            widest = Mm(TEXT_WIDTH_MM / len(paths) - LOGO_GAP_MM)
            if picture.width > widest:
                picture.height = Emu(picture.height * widest // picture.width)
                picture.width = widest

    def head(
        self, organisation: str, title: str, details: Iterable[tuple[str, str]], *, new_page: bool
    ) -> None:
        first = self._document.add_paragraph()
        first.add_run(_plain(organisation)).bold = True
        first.paragraph_format.page_break_before = new_page
        self._document.add_paragraph(_plain(title), "Title")
        for label, value in details:
            line = self._document.add_paragraph(f"{label}:\t", "Detail")
            line.add_run(_plain(value)).bold = True

    def heading(self, text: str) -> None:
        self._document.add_heading(_plain(text))

    def text(self, text: str, style: str = "Normal", *, leads: bool = False) -> None:
        paragraph = self._document.add_paragraph(_plain(text), style)
        paragraph.paragraph_format.keep_with_next = leads

    def grid(self, grid: Grid, row_height_mm: int = 0) -> None:
        table = self._document.add_table(0, len(grid.columns), "Table Grid")
        table.autofit = False
        shares = sum(column.width for column in grid.columns)
        for drawn, column in zip(table.columns, grid.columns, strict=True):
            drawn.width = Mm(TEXT_WIDTH_MM * column.width / shares)
        titles = [column.title for column in grid.columns]
        heading = self._add_row(table, grid, titles, is_bold=True, stays_with_next=True)
        heading._tr.get_or_add_trPr().append(_element("w:tblHeader"))
        for place, texts in enumerate(grid.rows, 1):
            is_last = place == len(grid.rows)
            # Neither a first row nor a total is left alone on a page.
            stays = bool(grid.total) if is_last else place == 1
            row = self._add_row(table, grid, texts, is_bold=False, stays_with_next=stays)
            if row_height_mm:
                row.height = Mm(row_height_mm)
        if grid.total:
            self._add_row(table, grid, grid.total, is_bold=True, stays_with_next=False)

    def _add_row(
        self, table: Any, grid: Grid, texts: Sequence[str], *, is_bold: bool, stays_with_next: bool
    ) -> Any:
        row = table.add_row()
        row._tr.get_or_add_trPr().append(_element("w:cantSplit"))
        for cell, column, text in zip(row.cells, grid.columns, texts, strict=True):
            if is_bold:
                cell._tc.get_or_add_tcPr().append(_element("w:shd", val="clear", fill=SHADE))
            cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
            paragraph = cell.paragraphs[0]
            # By its id: looking a style up by name for each cell takes most of the time.
            paragraph._p.style = "CellHeading" if is_bold else "Cell"
            paragraph.add_run(_plain(text))
            if stays_with_next:
                paragraph.paragraph_format.keep_with_next = True
            if column.is_number:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        return row

    def signature(self, caption: str) -> None:
        paragraph = self._document.add_paragraph(f"{'…' * 24}\n{caption}", "Cell")
        paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        paragraph.paragraph_format.space_before = Pt(32)
        paragraph.paragraph_format.keep_together = True

    def saved(self) -> bytes:
        out = io.BytesIO()
        self._document.save(out)
        return out.getvalue()


def report_document(report: FunderReport) -> bytes:
    """Writes a grant's frozen report, in the language that it was frozen in."""
    assert report.grant
    content = report.content
    with translation.override(content.language):
        paper = Paper(report.grant, str(report))
        prepared = (_("Prepared on"), date_format(timezone.localdate(report.submitted_at)))
        paper.head(content.organisation, str(report), [*content.details, prepared], new_page=False)
        for section in content.sections:
            if section.holds_words and not report.words:
                continue
            paper.heading(section.heading)
            if section.lead:
                paper.text(section.lead, leads=bool(section.grid))
            if section.grid:
                paper.grid(section.grid)
            for line in filter(None, report.words.splitlines() if section.holds_words else ()):
                paper.text(line)
            for note in section.notes:
                paper.text(note, "List Bullet", leads=True)
        paper.signature(_("Date and signature"))
        return paper.saved()
