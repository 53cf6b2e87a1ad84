"""Both ways of installing, each away from the checkout."""

import re
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.labirynt.outside import Browser, environment
from tests.servers import ROOT, free_port
from tests.services import running, wait_for

pytestmark = [pytest.mark.long, pytest.mark.packaging]

CODE, BUNDLED = ("labirynt", "campaigns", "rules"), ("templates", "static", "docs/guides")


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "--quiet", "--no-deps"], check=True)


def committed(*folders):
    command = ["git", "ls-tree", "-r", "--name-only", "HEAD", *folders]
    return subprocess.check_output(command, cwd=ROOT, text=True).splitlines()


def built_wheel(folder):
    pip("wheel", "--wheel-dir", folder, ROOT)
    return next(folder.glob("labirynt-*.whl"))


def repository(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, repository])
def test_an_installed_copy_runs_the_demo_from_an_empty_folder(tmp_path, source):
    site, empty, port = tmp_path / "site", tmp_path / "empty", free_port()
    pip("install", "--no-compile", "--target", site, source(tmp_path))
    expected = [*committed(*CODE), *(f"labirynt/bundled/{name}" for name in committed(*BUNDLED))]
    assert [name for name in expected if not (site / name).exists()] == []

    empty.mkdir()
    browser, polish = Browser(port), {"Accept-Language": "pl"}

    def is_up():
        assert server.poll() is None
        with suppress(ConnectionError):
            return browser.get("/healthz").status == 200

    command = (site / "bin/labirynt", "demo", "--port", str(port))
    env = environment(tmp_path / "data", PYTHONPATH=str(site))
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
