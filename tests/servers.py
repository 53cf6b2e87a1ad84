"""The real server, as a process of its own on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from django.db import connection

ROOT = Path(__file__).resolve().parent.parent
START_LIMIT = 240
STOP_LIMIT = 20


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _database_url():
    """The test database on PostgreSQL. On SQLite the data folder alone names it."""
    url = os.environ.get("DATABASE_URL", "")
    return url and urlsplit(url)._replace(path=f"/{connection.settings_dict['NAME']}").geturl()


class Server:
    """`with Server() as server:` serves the test database, which must exist and be committed to.

    With a `data_dir` it serves that folder on its own, as a laptop does. `env` has the last word.
    """

    def __init__(self, command="serve", *arguments, data_dir=None, env=None) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._serves_test_database = not data_dir
        self._arguments = [command, "--port", str(self.port), *arguments]
        self._env = {**os.environ, "PYTHONUNBUFFERED": "1"}
        self._env.pop("DJANGO_SETTINGS_MODULE", None)
        if data_dir:
            self._env.update(LABIRYNT_DATA_DIR=str(data_dir), DATABASE_URL="", REDIS_URL="")
        else:
            self._env.update(DATABASE_URL=_database_url())
        self._env.update(env or {})
        self._folder = tempfile.TemporaryDirectory(prefix="labirynt-server-")
        self._log = Path(self._folder.name, "output.txt")

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    @property
    def output(self):
        """Everything printed so far, on both streams and across restarts."""
        return self._log.read_text("utf-8", errors="replace")

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def start(self):
        """Returns once /healthz answers 200."""
        assert not self.is_running
        if self._serves_test_database:
            # The browser tests' server may be standing idle on the same folder.
            Path(self._env["LABIRYNT_DATA_DIR"], "serve.lock").unlink(missing_ok=True)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "manage.py", *self._arguments],
                cwd=ROOT,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                # Linux shares the cores between sessions, so other tests cannot starve the server.
                start_new_session=True,
            )
        deadline = time.monotonic() + START_LIMIT
        while not self._is_healthy():
            if not self.is_running or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)
        return self

    def kill(self):
        """As when the power goes: nothing gets a chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        """On the same port and data, killing the old process if it still runs."""
        self.kill()
        return self.start()

    def stop(self):
        """As Ctrl+C does."""
        if self.is_running:
            self.process.send_signal(signal.SIGINT)
            try:
                self.process.wait(STOP_LIMIT)
            except subprocess.TimeoutExpired:
                self.kill()

    def _is_healthy(self):
        probe = HTTPConnection("127.0.0.1", self.port, timeout=5)
        try:
            probe.request("GET", "/healthz")
            return probe.getresponse().status == 200
        except (OSError, HTTPException):
            return False
        finally:
            probe.close()
