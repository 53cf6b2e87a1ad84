"""The pictures on a drawn card, as square images. `scripts/raster_art.py` makes their files."""

from pathlib import Path

from django.conf import settings
from PIL import Image, ImageOps

from campaigns.missions.pictures import picture_path

FOLDER = settings.ASSETS_DIR / "static" / "art" / "png"


def load_art(path: str, size: int, ground: str, margin: int = 0) -> Image.Image:
    """Returns the art that is at `path` under static/, on a square of the colour `ground`."""
    square = Image.new("RGB", (size, size), ground)
    with Image.open(FOLDER / f"{Path(path).stem}.png") as file:
        art = file.convert("RGBA").resize((size - 2 * margin,) * 2, Image.Resampling.LANCZOS)
    square.paste(art, (margin, margin), art)
    return square


def load_step_picture(key: str, photo: Path | None, size: int, ground: str) -> Image.Image:
    """Returns the middle of the photo, or the drawing if there is no photo or its file is lost."""
    if photo and photo.is_file():
        with Image.open(photo) as file:
            return ImageOps.fit(file.convert("RGB"), (size, size))
    return load_art(picture_path(key), size, ground, size // 16)
