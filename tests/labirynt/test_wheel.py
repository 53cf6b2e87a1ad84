import re
import subprocess
import sys
import zipfile
from contextlib import suppress

import pytest

from tests.labirynt.outside import Browser, environment
from tests.servers import ROOT, free_port
from tests.services import running, wait_for

pytestmark = pytest.mark.long


def files_in(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file())
    return {path.relative_to(ROOT).as_posix() for path in paths if "__pycache__" not in path.parts}


def test_a_wheel_holds_everything_and_serves_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(build, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("labirynt-*.whl"))) as wheel:
        names = set(wheel.namelist())
        wheel.extractall(tmp_path / "site")
    bundled = {
        f"labirynt/bundled/{name}" for name in files_in("templates", "static", "docs/guides")
    }
    assert (bundled | files_in("labirynt", "campaigns", "rules")) - names == set()

    port, log = free_port(), tmp_path / "output.txt"
    browser = Browser(port)

    def is_up():
        assert server.poll() is None
        with suppress(ConnectionError):
            return browser.get("/healthz").status == 200

    command = (sys.executable, "-m", "labirynt", "serve", "--port", str(port))
    env = environment(tmp_path / "data")
    with (
        log.open("w") as out,
        running(*command, cwd=tmp_path / "site", env=env, stdout=out) as server,
    ):
        wait_for(is_up)
        [link] = re.findall(r"/first-account/\S+", log.read_text())
        browser.post(
            link, organisation="F", name="E", email="e@example.org", password="quiet library"
        )
        for path in ("/missions/", "/guides/rules/", "/static/css/base.css"):
            assert browser.get(path).status == 200, path
        assert "Misje" in browser.get("/missions/", **{"Accept-Language": "pl"}).text
