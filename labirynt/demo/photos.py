"""A drawn stand-in for a photo of the demo library's entrance."""

from io import BytesIO

from django.core.files.base import ContentFile
from PIL import Image, ImageDraw

from campaigns.libraries.actions.details import save_details
from campaigns.libraries.models import Photo
from campaigns.missions.take_home.lettering import Lettering
from campaigns.people.models import Library

SIZE = (1200, 900)
SIGN = Lettering(44, 750, "#f6f0e1")
FRAME, GLASS = "#2f4a44", "#bcd9e6"


def add_entrance_photo(library: Library) -> None:
    file = BytesIO()
    _draw_entrance(library.name).save(file, "JPEG", quality=85)
    save_details(library, {Photo.Place.ENTRANCE: ContentFile(file.getvalue())})


def _draw_entrance(name: str) -> Image.Image:
    picture = Image.new("RGB", SIZE, "#d7ebf5")
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 740, *SIZE), "#b9b4aa")
    pen.rectangle((130, 130, 1070, 740), "#c9805c")
    pen.rectangle((100, 90, 1100, 140), "#6b4636")
    pen.rounded_rectangle((230, 190, 970, 290), 12, FRAME)
    SIGN.draw(pen, name, (SIZE[0] - SIGN.measure(name)) / 2, 212)
    for left, right, bottom in ((230, 390, 600), (450, 604, 740), (596, 750, 740), (810, 970, 600)):
        pen.rectangle((left, 350, right, bottom), GLASS, FRAME, 12)
    pen.rectangle((410, 740, 790, 775), "#e2ddd2")
    for middle in (60, 1140):
        pen.rectangle((middle - 20, 480, middle + 20, 800), "#5b4332")
        pen.ellipse((middle - 140, 230, middle + 140, 580), "#5f9a52")
    return picture
