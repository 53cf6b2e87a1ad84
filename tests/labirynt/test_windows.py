"""No Windows runs here, so the commands run under an imitation of its rules."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.labirynt.outside import environment, labirynt
from tests.servers import Server
from tests.services import wait_for

pytestmark = pytest.mark.long

# The code page of a redirected stream on an English Windows has no Polish letters.
WINDOWS = {"PYTHONPATH": str(Path(__file__).with_name("windows")), "PYTHONIOENCODING": "cp1252"}
BREACH = "NOT ON WINDOWS"


@pytest.mark.parametrize(
    "code",
    [
        "import fcntl",
        "import os; os.getuid()",
        "import signal; signal.SIGHUP",
        "import pathlib; pathlib.Path('a').write_text('')",
        "import os; held = open('a', 'wb'); os.rename('a', 'b')",
        "import os; open(os.path.abspath('12:30'), 'wb')",
    ],
)
def test_the_imitation_notices(tmp_path, code):
    options = {"cwd": tmp_path, "env": environment(tmp_path, **WINDOWS), "text": True}
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, **options)
    assert BREACH in done.stderr


def test_demo_backup_restore_and_serve_use_nothing_that_windows_lacks(tmp_path):
    demo, real, backup = tmp_path / "pokaz", tmp_path / "Użytkownik Łucja", tmp_path / "kopia ż"

    def run(folder, *arguments):
        done = labirynt(folder, *arguments, **WINDOWS)
        assert BREACH not in done.stderr
        return done

    with Server("demo", data_dir=demo, env=WINDOWS) as first:
        assert run(demo, "backup", backup).returncode == 0
    assert run(real, "restore", backup).returncode == 0
    with Server(data_dir=real, env=WINDOWS) as second:
        wait_for(lambda: list(real.glob("backups/*-daily.tar.gz")))
        assert "Stop it first" in run(real, "restore", "--replace", backup).stderr
    assert run(real, "restore", "--replace", backup).returncode == 0
    for server in (first, second):
        assert server.process.returncode == 0
        assert BREACH not in server.output
        assert "Traceback" not in server.output
