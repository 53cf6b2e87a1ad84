"""The real installer's whole life on one laptop."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.windows.installer import build_installer
from scripts.windows.tools import BUILD_TOOLS
from tests.browser.conftest import browsers, chromium, chromium_path
from tests.browser.room import (
    FIVE_ROADS,
    PHONE,
    button,
    expect_connection,
    expect_status,
    follow,
    go_live,
    lay_good_tile,
    link,
    press,
    unfold,
)
from tests.browser.setting_up import make_first_account, make_group
from tests.campaigns.uploads.samples import encoded, halves
from tests.scripts.windows import wine
from tests.servers import free_port

__all__ = ["browsers", "chromium", "chromium_path"]

MISSING = [name for name in (*BUILD_TOOLS, *wine.TOOLS) if not shutil.which(name)]
pytestmark = [
    pytest.mark.long,
    pytest.mark.wine,
    pytest.mark.skipif(bool(MISSING), reason=f"Needs {', '.join(MISSING)}: see docs/windows.md."),
]
INSTALLED = "AppData/Local/Programs/Labirynt"
# No page chooses the shuffle, and a threat among the first tiles would change what to press.
START_CAMPAIGN = (
    "from campaigns.people.models import Group; "
    "from campaigns.games.labyrinth.actions.campaign import start_campaign; "
    f"start_campaign(Group.objects.get(), secret={FIVE_ROADS!r})"
)


@pytest.fixture
def laptop(tmp_path):
    with wine.switched_on(tmp_path) as laptop:
        yield laptop


def add_library_photo(host):
    """A photo is re-encoded by a second Python, which must work without a console too."""
    host.goto("/libraries/")
    follow(link(host, "Lime Library"))
    photo = {"name": "wejście.jpg", "mimeType": "image/jpeg", "buffer": encoded(halves())}
    host.locator("[name=entrance]").set_input_files(photo)
    follow(button(host.locator("form:has([name=entrance])"), "Save"))
    expect(host.locator("#photo-entrance img")).to_be_attached()


def play_meeting(host, phone):
    def go_on(label):
        while button(host, "I have read it").count():
            press(button(host, "I have read it"))
        press(button(host, label))

    for label in ("Begin the meeting", "Confirm attendance", "Deal the tiles"):
        go_on(label)
    expect_status(phone, "It is your move.")
    field, _ = lay_good_tile(phone)
    expect(host.locator("#undo")).to_contain_text(f"Ania lays a tile on {field}.")
    lay_good_tile(host)
    press(button(unfold(host.locator("#more")), "End the moves now, and keep the tiles"))
    go_on("Deal to all")
    expect_status(phone, "You have your mission.")
    go_on("Close the meeting")


def test_install_play_upgrade_shut_down_and_uninstall(tmp_path, laptop, browsers):
    installer = build_installer(tmp_path / "dist", fast=True)
    installed, data = laptop.home / INSTALLED, laptop.home / "labirynt-data"
    program = installed / "labirynt-program"
    port = free_port()
    data.mkdir()
    (data / "address.txt").write_text(f"http://127.0.0.1:{port}", "utf-8")

    laptop.run(installer, "/S")
    desktop_icon = laptop.home / "Desktop/Labirynt.lnk"
    [menu_icon] = laptop.home.glob("AppData/**/Start Menu/Programs/Labirynt.lnk")
    assert "django 5." in (program / "licences/README.txt").read_text("utf-8").lower()

    host, phone = browsers.open(port), browsers.open(port, PHONE)
    make_first_account(host, laptop.open_icon(desktop_icon), "Fundacja Źródło")
    _checklist, cards = make_group(host, "Żółwie", ["Ania", "Bartek", "Celina"])
    add_library_photo(host)
    command = rf"C:\users\{wine.USER}\{INSTALLED}\labirynt.cmd".replace("/", "\\")
    laptop.run("cmd", "/c", "call", command, "shell", "-c", START_CAMPAIGN)
    host.goto("/")
    follow(link(host, "Żółwie"))
    expect_connection(host, "live")
    dashboard = host.url
    phone.goto(urlsplit(cards[0]).path)
    follow(button(phone, "Enter the game"))
    go_live(phone, "/me/board/")
    play_meeting(host, phone)
    assert laptop.open_icon(menu_icon) == f"http://127.0.0.1:{port}/"

    stale = program / "Lib/site-packages/labirynt/from_an_older_version.py"
    stale.touch()
    assert list(data.glob("backups/*at-stop*")) == []
    laptop.run(installer, "/S")
    assert not stale.exists()
    assert len(list(data.glob("backups/*at-stop*"))) == 1
    assert laptop.open_icon(menu_icon) == f"http://127.0.0.1:{port}/"
    go_live(host, dashboard)
    expect(button(host, "Reopen the last meeting")).to_be_visible()
    go_live(phone, "/me/board/")

    [backup] = data.glob("backups/*at-stop*")
    backup.unlink()
    laptop.run("wineboot", "--end-session", "--shutdown")
    laptop.wait_for(lambda: list(data.glob("backups/*at-stop*.tar.gz")))

    kept = [data / "labirynt.sqlite3", data / "link.key", *data.glob("files/*/*")]
    # The uninstaller returns at once, and goes on as a copy in the temporary folder.
    laptop.run(installed / "uninstall.exe", "/S")
    laptop.wait_for(lambda: not installed.exists())
    assert [each for each in (desktop_icon, menu_icon) if each.exists()] == []
    assert [each.stat().st_size > 0 for each in kept] == [True] * 3
    assert list(data.glob("backups/*at-stop*"))
    assert "Traceback" not in laptop.read_logs()
