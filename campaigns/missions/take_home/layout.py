"""Lays a mission out as a card for a phone's screen, or as a page to print. Either grows to fit."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from django.utils.translation import gettext as _
from PIL import Image, ImageDraw

from campaigns.missions.answers import board_answers
from campaigns.missions.cards import Card
from campaigns.missions.pictures import emblem_path, pictured_steps
from campaigns.missions.take_home.art import load_art, load_step_picture
from campaigns.missions.take_home.lettering import Lettering

# The light theme of static/css/tokens.css.
NIGHT, ON_NIGHT, GOLD = "#1f2140", "#f6f0e1", "#e6bd5c"
SURFACE, HIGHLIGHT, MUTED = "#fffefb", "#fbf0cd", "#45475f"
PAPER, TILE = "#ffffff", "#f8f2e2"

WIDTH = 1080
"""Three pixels to each of a small phone's, so the steps are read at 16."""
PAGE_WIDTH = 2300
STAMP_HEIGHT = 240
FRAME = 32
LEFT, RIGHT = 76, WIDTH - 76
GAP = 36
ART_SIZE = 232
PICTURE_SIZE = 184
DISC_SIZE = 56
SMOOTHING = 4

KIND = Lettering(38, 700, GOLD)
TITLE = Lettering(64, 750, ON_NIGHT)
PAGE_TITLE = Lettering(72, 750, NIGHT)
STEP = Lettering(48, 450, NIGHT)
ANSWER = Lettering(38, 700, NIGHT)
AIM = Lettering(48, 700, NIGHT)
STEP_NUMBER = Lettering(36, 750, ON_NIGHT)
LABEL = Lettering(38, 700, MUTED)
SAYING = Lettering(52, 700, NIGHT)
FACT = Lettering(44, 450, NIGHT)
FOOT = Lettering(44, 600, ON_NIGHT)

Fact = tuple[str, str]
"""A label and its text."""
Photos = Mapping[str, Path]
"""The files of a library's photos, by the step picture that each replaces."""


class _Sheet:
    """Collects what is to be drawn from the top down, since the height is known only at the end."""

    def __init__(self, width: int, ground: str) -> None:
        self._width, self._ground = width, ground
        self.right = width - LEFT
        self.top = 0
        self._shapes: list[tuple[Image.Image | str, tuple[int, int], Image.Image]] = []
        self._lines: list[Callable[[ImageDraw.ImageDraw], None]] = []

    def write(self, text: str, lettering: Lettering, left: int = LEFT, inset: int = 0) -> None:
        for line in lettering.wrap(text, self.right - inset - left):
            self.place_line(line, lettering, left, self.top)
            self.top += lettering.line_height

    def place_line(self, line: str, lettering: Lettering, left: float, top: int) -> None:
        self._lines.append(partial(lettering.draw, line=line, left=left, top=top))

    def place_panel(
        self, fill: Image.Image | str, box: tuple[int, int, int, int], radius: int
    ) -> None:
        """Places a rounded panel under all text, and under the panels placed before it."""
        left, top, right, bottom = box
        mask = _draw_rounded_mask(right - left, bottom - top, radius)
        self._shapes.insert(0, (fill, (left, top), mask))

    def finish(self) -> Image.Image:
        picture = Image.new("RGB", (self._width, self.top), self._ground)
        for fill, corner, mask in self._shapes:
            picture.paste(fill, corner, mask)
        pen = ImageDraw.Draw(picture)
        for draw_line in self._lines:
            draw_line(pen)
        return picture


def _draw_rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    """Pillow draws jagged curves, so the mask is drawn large and reduced."""
    large = Image.new("L", (width * SMOOTHING, height * SMOOTHING))
    ImageDraw.Draw(large).rounded_rectangle((0, 0, *large.size), radius * SMOOTHING, 255)
    return large.reduce(SMOOTHING)


def draw_card(card: Card, week: Sequence[Fact], photos: Photos) -> Image.Image:
    """Draws the mission in the active language, with the facts of its `week` at the foot."""
    sheet = _Sheet(WIDTH, NIGHT)
    sheet.top = 48
    _add_heading(sheet, card, KIND, TITLE)
    face_top = sheet.top
    sheet.top += GAP + 8
    _add_mission(sheet, card, photos, answers_in_a_row=3)
    sheet.place_panel(SURFACE, (FRAME, face_top, WIDTH - FRAME, sheet.top), 36)
    sheet.place_panel(GOLD, (FRAME - 6, face_top - 6, WIDTH - FRAME + 6, sheet.top + 6), 42)
    sheet.top += GAP + 6
    _add_facts(sheet, week, KIND, FOOT)
    return sheet.finish()


def draw_page(card: Card, week: Sequence[Fact], photos: Photos) -> Image.Image:
    """Draws the same on white paper, with a box for the library's stamp."""
    sheet = _Sheet(PAGE_WIDTH, PAPER)
    sheet.top = 4
    _add_heading(sheet, card, LABEL, PAGE_TITLE)
    _add_mission(sheet, card, photos, answers_in_a_row=6)
    _add_facts(sheet, week, LABEL, FACT)
    _add_stamp_box(sheet, card)
    return sheet.finish()


def _name_kind(card: Card) -> str:
    kind = _("Special Mission") if card.special else _("Your mission")
    return f"Labirynt · {kind}"


def _add_mission(sheet: _Sheet, card: Card, photos: Photos, answers_in_a_row: int) -> None:
    text = card.text
    together = _("You do this one together") if card.together else ""
    for line, lettering in ((text.aim, AIM), (together, FACT)):
        if line:
            sheet.write(line, lettering)
            sheet.top += GAP
    _add_steps(sheet, card, {} if text.place else photos)
    _add_saying(sheet, text.say)
    _add_answers(sheet, answers_in_a_row)
    hints = [
        (_("Without speaking"), text.silent),
        (_("What to bring"), text.bring),
        (_("How you know that it is done"), text.done),
        (_("What if it goes wrong?"), text.if_wrong),
        (_("An easier way"), text.easier),
        (_("Another way, if you want"), " ".join(card.longer_steps)),
    ]
    _add_facts(sheet, hints, LABEL, FACT)


def _add_stamp_box(sheet: _Sheet, card: Card) -> None:
    top = sheet.top
    sheet.top += 28
    in_a_library = _("For the library: please stamp or initial here.")
    request = _("Please stamp or initial here.") if card.text.place else in_a_library
    sheet.write(request, LABEL, LEFT + GAP, GAP)
    sheet.write(card.text.desk, FACT, LEFT + GAP, GAP)
    sheet.top += STAMP_HEIGHT
    sheet.place_panel(PAPER, (LEFT + 4, top + 4, sheet.right - 4, sheet.top - 4), 20)
    sheet.place_panel(NIGHT, (LEFT, top, sheet.right, sheet.top), 24)


def _add_heading(sheet: _Sheet, card: Card, kind: Lettering, title: Lettering) -> None:
    top, left = sheet.top, LEFT + ART_SIZE + GAP
    art = load_art(emblem_path(card), ART_SIZE, NIGHT)
    sheet.place_panel(art, (LEFT, top, LEFT + ART_SIZE, top + ART_SIZE), 28)
    sheet.place_panel(GOLD, (LEFT - 4, top - 4, LEFT + ART_SIZE + 4, top + ART_SIZE + 4), 32)
    title_height = len(title.wrap(card.text.title, sheet.right - left)) * title.line_height
    sheet.top = top + max(0, (ART_SIZE - kind.line_height - title_height) // 2)
    sheet.write(_name_kind(card), kind, left)
    sheet.write(card.text.title, title, left)
    sheet.top = max(sheet.top, top + ART_SIZE) + 48


def _add_steps(sheet: _Sheet, card: Card, photos: Photos) -> None:
    left = LEFT + PICTURE_SIZE + 28
    for number, step in enumerate(pictured_steps(card), 1):
        top = sheet.top
        _place_number(sheet, number, LEFT - 18, top - 8)
        picture = load_step_picture(step.picture, photos.get(step.picture), PICTURE_SIZE, TILE)
        sheet.place_panel(picture, (LEFT, top, LEFT + PICTURE_SIZE, top + PICTURE_SIZE), 24)
        height = len(STEP.wrap(step.text, sheet.right - left)) * STEP.line_height
        sheet.top += max(0, (PICTURE_SIZE - height) // 2)
        sheet.write(step.text, STEP, left)
        sheet.top = max(sheet.top, top + PICTURE_SIZE) + 24


def _place_number(sheet: _Sheet, number: int, left: int, top: int) -> None:
    sheet.place_panel(NIGHT, (left, top, left + DISC_SIZE, top + DISC_SIZE), DISC_SIZE // 2)
    indent = (DISC_SIZE - STEP_NUMBER.measure(str(number))) / 2
    sheet.place_line(str(number), STEP_NUMBER, left + indent, top + 4)


def _add_answers(sheet: _Sheet, in_a_row: int) -> None:
    gap, answers = 16, board_answers()
    width = (sheet.right - LEFT - gap * (in_a_row - 1)) // in_a_row
    height = PICTURE_SIZE + 2 * ANSWER.line_height + 2 * gap
    for index, answer in enumerate(answers):
        row, column = divmod(index, in_a_row)
        left, top = LEFT + column * (width + gap), sheet.top + row * (height + gap)
        x, y = left + (width - PICTURE_SIZE) // 2, top + gap
        picture = load_art(answer.path, PICTURE_SIZE, TILE)
        sheet.place_panel(picture, (x, y, x + PICTURE_SIZE, y + PICTURE_SIZE), 0)
        for place, line in enumerate(ANSWER.wrap(answer.words, width - gap)):
            indent = (width - ANSWER.measure(line)) / 2
            sheet.place_line(
                line, ANSWER, left + indent, y + PICTURE_SIZE + place * ANSWER.line_height
            )
        sheet.place_panel(TILE, (left, top, left + width, top + height), 24)
    sheet.top += len(answers) // in_a_row * (height + gap) + GAP - gap


def _add_saying(sheet: _Sheet, saying: str) -> None:
    top = sheet.top + 8
    sheet.top = top + 28
    sheet.write(_("Say or show this"), LABEL, LEFT + GAP)
    sheet.write(saying, SAYING, LEFT + GAP, GAP)
    sheet.top += 32
    sheet.place_panel(HIGHLIGHT, (LEFT, top, sheet.right, sheet.top), 24)
    sheet.top += GAP


def _add_facts(sheet: _Sheet, facts: Sequence[Fact], label: Lettering, body: Lettering) -> None:
    for name, text in facts:
        if text:
            sheet.write(name, label)
            sheet.write(text, body)
            sheet.top += GAP
