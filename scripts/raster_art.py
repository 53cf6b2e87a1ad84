"""Redraws static/art/png, the cards' art for Pillow, which cannot read SVG.

Run `python -m scripts.raster_art` after adding or changing a step picture or a portrait.
"""

import hashlib
import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

STATIC = Path(__file__).resolve().parent.parent / "static"
TARGET = STATIC / "art" / "png"
SOURCES = (
    "art/steps/*.svg",
    "art/heroes/*.svg",
    "art/mission.svg",
    "art/special.svg",
    "vendor/fluent-emoji/*.svg",
)
SIZE = 240


def drawings() -> list[Path]:
    return sorted(path for pattern in SOURCES for path in STATIC.glob(pattern))


def fingerprint(drawing: Path) -> str:
    return hashlib.sha256(drawing.read_text("utf-8").encode()).hexdigest()


def is_current(drawing: Path) -> bool:
    """Whether the drawing has a PNG, made from what it is now."""
    copy = TARGET / f"{drawing.stem}.png"
    if not copy.exists():
        return False
    with Image.open(copy) as image:
        return image.info.get("source") == fingerprint(drawing)


def main() -> None:
    from playwright.sync_api import sync_playwright

    TARGET.mkdir(exist_ok=True)
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_page(viewport={"width": SIZE, "height": SIZE})
        styles = f"<style>body {{ margin: 0 }} svg {{ width: {SIZE}px; height: {SIZE}px }}</style>"
        for drawing in (each for each in drawings() if not is_current(each)):
            page.set_content(styles + drawing.read_text("utf-8"))
            notes = PngInfo()
            notes.add_text("source", fingerprint(drawing))
            with Image.open(BytesIO(page.screenshot(omit_background=True))) as image:
                image.save(TARGET / f"{drawing.stem}.png", pnginfo=notes, optimize=True)


if __name__ == "__main__":
    main()
