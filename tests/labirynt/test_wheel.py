"""Both ways of installing, each away from the checkout."""

import re
import subprocess
import sys
import venv
from contextlib import suppress
from importlib.metadata import distribution

import pytest
from packaging.requirements import Requirement

from tests.labirynt.outside import Browser, environment
from tests.servers import ROOT, free_port
from tests.services import running, wait_for

pytestmark = [pytest.mark.long, pytest.mark.packaging]

CODE, BUNDLED = ("labirynt", "campaigns", "rules"), ("templates", "static", "docs/guides")


def pip(python, *arguments):
    command = [sys.executable, "-m", "pip", "--python", python, "--disable-pip-version-check"]
    done = subprocess.run([*command, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def new_environment(folder):
    """It has only what running needs, linked from this environment to save the downloads."""
    venv.create(folder, symlinks=True)
    [site] = folder.glob("lib/*/site-packages")
    linked = {}
    for line in (ROOT / "requirements/run.txt").read_text("utf-8").splitlines():
        needed = Requirement(line)
        if needed.marker is None or needed.marker.evaluate():
            installed = distribution(needed.name)
            names = {each.parts[0] for each in installed.files} - {"..", "__pycache__"}
            linked |= {name: installed.locate_file(name) for name in names}
    for name, target in linked.items():
        (site / name).symlink_to(target)
    return folder / "bin/python", site


def committed(*folders):
    command = ["git", "ls-tree", "-r", "--name-only", "HEAD", *folders]
    return subprocess.check_output(command, cwd=ROOT, text=True).splitlines()


def built_wheel(python, folder):
    pip(python, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("labirynt-*.whl"))


def repository(python, folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, repository])
def test_an_installed_copy_runs_the_demo_from_an_empty_folder(tmp_path, source):
    empty, port = tmp_path / "empty", free_port()
    python, site = new_environment(tmp_path / "venv")
    pip(python, "install", "--no-deps", "--no-compile", source(python, tmp_path))
    pip(python, "check")
    expected = [*committed(*CODE), *(f"labirynt/bundled/{name}" for name in committed(*BUNDLED))]
    assert [name for name in expected if not (site / name).exists()] == []

    empty.mkdir()
    browser, polish = Browser(port), {"Accept-Language": "pl"}

    def is_up():
        assert server.poll() is None
        with suppress(ConnectionError):
            return browser.get("/healthz").status == 200

    command = (python.with_name("labirynt"), "demo", "--port", str(port))
    env = environment(tmp_path / "data", PYTHONPATH="")
    with running(*command, cwd=empty, env=env) as server:
        wait_for(is_up)
        home = browser.get("/").text
        assert "Sowy (demo)" in home
        for path in {*re.findall(r'"(/static/[^"#?]+)', home), "/static/css/base.css"}:
            assert browser.get(path).status == 200, path
        assert browser.post("/demo/enter/", role="host").status == 302
        assert "Misje" in browser.get("/missions/", **polish).text
        assert browser.get("/guides/rules/", **polish).status == 200
    assert list(empty.iterdir()) == []
