"""Retakes the pictures in the hosts' guide and the README, from a throw-away demo."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import FrameLocator, Page, ViewportSize, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
GUIDE_IMAGES = ROOT / "docs/guides/images"
README_IMAGE = ROOT / "docs/images/host-and-phone.png"
LOCALES = {"en": "en-GB", "pl": "pl-PL"}
README = ViewportSize(width=1440, height=860)
LAPTOP = ViewportSize(width=1280, height=900)
WALL = ViewportSize(width=1280, height=720)
PHONE = ViewportSize(width=375, height=740)
GAP = 24
# The demo's groups: in the middle of a meeting, between meetings, and not begun.
MOVING, RESTING, FRESH = "Sowy", "Lisy", "Wydry"


@contextmanager
def running_demo() -> Iterator[str]:
    """Yields the address of a demo that nobody has touched."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, str(ROOT / "manage.py"), "demo", "--port", str(port)]
    with TemporaryDirectory() as folder:
        environment = os.environ | {"LABIRYNT_DATA_DIR": folder}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as demo:
            try:
                assert demo.stdout
                if not any(f":{port}/" in line for line in demo.stdout):
                    sys.exit("The demo did not start.")
                yield f"http://127.0.0.1:{port}"
            finally:
                demo.terminate()


def capture(page: Page, selector: str | None = None) -> Image.Image:
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready")
    page.mouse.move(0, 0)
    subject = page.locator(selector) if selector else page
    return Image.open(BytesIO(subject.screenshot(animations="disabled"))).convert("RGB")


def side_by_side(left: Image.Image, right: Image.Image) -> Image.Image:
    size = (left.width + right.width + 3 * GAP, left.height + 2 * GAP)
    both = Image.new("RGB", size, "#1f2140")
    both.paste(left, (GAP, GAP))
    both.paste(right, (left.width + 2 * GAP, GAP))
    return both


def save(picture: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Maximum coverage spends colours on small details, where an octree bands the glows.
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=200).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}  {path.stat().st_size // 1000} kB")


def visit(page: Page, path: str, size: ViewportSize) -> None:
    page.set_viewport_size(size)
    page.goto(path)


def enter_group(page: Page, name: str, role: str, size: ViewportSize) -> None:
    visit(page, "/", size)
    group = page.locator("form", has_text=name)
    # Bots would play on between one picture and the next.
    for switch in group.locator("[name=bots]").all():
        switch.uncheck()
    with page.expect_navigation():
        group.locator(f"[value={role}]").click()


def choose_place(screen: Page | FrameLocator) -> None:
    screen.locator(".board-overlay .target").first.wait_for()
    # A real click would scroll to the button, and the board out of the picture.
    screen.locator("#hint-lay").dispatch_event("click")
    screen.locator(".board-overlay .chosen").wait_for()


def host_and_phone(page: Page) -> Image.Image:
    enter_group(page, MOVING, "both", README)
    page.frame_locator("[name=laptop]").locator(".board-overlay .target").first.wait_for()
    choose_place(page.frame_locator("[name=phone]"))
    return capture(page)


def checklist(page: Page) -> Image.Image:
    enter_group(page, FRESH, "host", ViewportSize(width=900, height=880))
    return capture(page)


def move(page: Page) -> Image.Image:
    enter_group(page, MOVING, "host", LAPTOP)
    choose_place(page)
    return capture(page)


def phone(page: Page) -> Image.Image:
    enter_group(page, MOVING, "player", PHONE)
    choose_place(page)
    moving = capture(page)
    enter_group(page, RESTING, "player", PHONE)
    return side_by_side(moving, capture(page))


def wall(page: Page) -> Image.Image:
    enter_group(page, MOVING, "host", WALL)
    page.goto(f"{page.url}screens/")
    page.locator("#screen-wall [name=open]").click()
    page.goto(page.locator("#screen-wall a").get_attribute("href") or "")
    page.locator("main form button").click()
    page.locator("#view").wait_for()
    return capture(page)


def desk(page: Page) -> Image.Image:
    visit(page, "/", ViewportSize(width=720, height=540))
    with page.expect_navigation():
        page.locator("[value=librarian]").click()
    return capture(page)


def verdicts(page: Page) -> Image.Image:
    enter_group(page, RESTING, "host", LAPTOP)
    page.locator("#step-between .primary").click()
    # Or the next click, on the same spot, would be the second half of a double click.
    page.mouse.move(0, 0)
    page.locator("#do-take_attendance").click()
    for part in ("check_in", "sharing_round"):
        page.mouse.move(0, 0)
        page.locator(f"#step-{part} #circle-skip").click()
    page.locator("#do-judge").wait_for()
    return capture(page)


# Verdicts come last, because they begin a meeting of the group that the others need at rest.
GUIDE_SCENES = (checklist, move, phone, wall, desk, verdicts)


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Screenshots need `chromium` on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        for language, locale in LOCALES.items():
            with running_demo() as address:
                page = browser.new_page(base_url=address, locale=locale, reduced_motion="reduce")
                if language == "en":
                    save(host_and_phone(page), README_IMAGE)
                for scene in GUIDE_SCENES:
                    save(scene(page), GUIDE_IMAGES / f"{scene.__name__}-{language}.png")
                page.close()


if __name__ == "__main__":
    main()
