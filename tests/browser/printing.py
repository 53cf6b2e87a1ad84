"""A page as Chromium prints it, read back with poppler. Lengths are millimetres."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cached_property
from html import unescape

import pytest
import zxingcpp
from PIL import Image
from pypdf import PdfReader

MM_IN_A_POINT = 25.4 / 72
DOTS_IN_A_MM = 6
WORD = re.compile(r'<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</word>')


@dataclass(frozen=True)
class Word:
    text: str
    left: float
    top: float
    right: float
    bottom: float


class PrintedPage:
    def __init__(self, file, number, box, markup):
        self._file, self.number = file, number
        self.size = (round(box.width * MM_IN_A_POINT), round(box.height * MM_IN_A_POINT))
        self.exact_width = float(box.width) * MM_IN_A_POINT
        self.words = [
            Word(unescape(text), *(float(edge) * MM_IN_A_POINT for edge in edges))
            for *edges, text in WORD.findall(markup)
        ]
        self.text = " ".join(word.text for word in self.words)

    def word(self, text):
        return next(word for word in self.words if word.text == text)

    @cached_property
    def grey(self):
        target = self._file.with_name(f"{self._file.stem}-{self.number}")
        only = ["-f", str(self.number), "-l", str(self.number), "-singlefile"]
        resolution = str(DOTS_IN_A_MM * 25.4)
        command = ["pdftoppm", "-r", resolution, "-gray", *only, self._file, target]
        subprocess.run(command, check=True)
        with Image.open(target.with_suffix(".pgm")) as picture:
            return picture.copy()

    @property
    def codes(self):
        found = zxingcpp.read_barcodes(self.grey, formats=zxingcpp.BarcodeFormat.QRCode)
        return {code.text for code in found}

    def inked(self, left=0, top=0, right=None, bottom=None):
        """The box round all the ink in a part of the page, or None."""
        part = (left, top, right or self.size[0] - 1, bottom or self.size[1] - 1)
        picture = self.grey.crop([round(edge * DOTS_IN_A_MM) for edge in part])
        box = picture.point(lambda shade: 255 * (shade < 215)).getbbox()
        return box and tuple(
            edge / DOTS_IN_A_MM + start for edge, start in zip(box, (left, top) * 2, strict=True)
        )


def print_out(page, path, folder, paper="A4", *, fit_to_paper=False):
    """`fit_to_paper` is what a printer with its own idea of the paper does."""
    if not shutil.which("pdftoppm"):
        pytest.skip("Printouts need poppler's `pdftoppm`.")
    page.goto(path)
    file = folder / f"printout{len(list(folder.glob('*.pdf')))}.pdf"
    page.pdf(path=file, format=paper, prefer_css_page_size=not fit_to_paper)
    markup = subprocess.run(
        ["pdftotext", "-bbox", file, "-"], check=True, capture_output=True, text=True
    ).stdout
    pages = zip(PdfReader(file).pages, markup.split("<page ")[1:], strict=True)
    return [
        PrintedPage(file, number, each.mediabox, words)
        for number, (each, words) in enumerate(pages, 1)
    ]
