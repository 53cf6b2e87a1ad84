"""Throw-away PostgreSQL and Redis servers on loopback.

`python -m tests.services COMMAND...` has a command's tests run as on a server: on PostgreSQL, and
each test process with a Redis of its own, as its channel layer and its Celery worker's broker.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.conf import settings

from tests.servers import free_port

PATIENCE = 120


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()


def _postgres_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).parent if initdb else None


class Postgres:
    """Keeps its data, port and password across restarts. Unless `durable`, it never syncs."""

    def __init__(self, folder, *, durable=False, options=""):
        """As root, `folder` is given to the user postgres, who must be able to reach it."""
        self.folder, self.port, self.password = folder, free_port(), secrets.token_hex(16)
        self.url = f"postgresql://labirynt:{self.password}@127.0.0.1:{self.port}/postgres"
        self._options = f"-h 127.0.0.1 -p {self.port} -k '' -c max_connections=200 {options}"
        self._options += "" if durable else " -F"
        Path(folder, "password").write_text(self.password)
        # PostgreSQL refuses to run as root.
        self._owner = {}
        if os.name == "posix" and os.geteuid() == 0:
            self._owner = {"user": "postgres", "group": "postgres", "extra_groups": []}
            for path in (folder, Path(folder, "password")):
                shutil.chown(path, "postgres")
        account = ("--username=labirynt", "--pwfile=password", "--auth=scram-sha-256")
        self._run("initdb", *account, "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", self._options)

    def stop(self):
        """As in a crash: the next start recovers from the log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [_postgres_programs() / program, "--pgdata=data", *arguments]
        options = {"cwd": self.folder, "capture_output": True, "text": True, **self._owner}
        done = subprocess.run(command, **options)
        assert done.returncode == 0, done.stderr


@contextmanager
def started_postgres(**options):
    with tempfile.TemporaryDirectory(prefix="labirynt-postgres-") as folder:
        server = Postgres(folder, **options)
        server.start()
        try:
            yield server
        finally:
            server.stop()


class Redis:
    def __init__(self, folder) -> None:
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self) -> None:
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_for(self._listens)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def _listens(self):
        assert self.process.poll() is None, "Redis did not start."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def require_postgres():
    if not _postgres_programs():
        pytest.skip("PostgreSQL is not installed.")


@pytest.fixture
def postgres_url():
    require_postgres()
    with started_postgres() as server:
        yield server.url


@pytest.fixture
def redis(tmp_path):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed.")
    server = Redis(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="session", autouse=True)
def celery_worker_on_redis():
    """In a thread, so that tasks see the test database, its outbox and a test's patches."""
    if not settings.REDIS_URL:
        yield
        return
    from celery.contrib.testing.worker import start_worker

    from labirynt.celery import app

    with start_worker(app, perform_ping_check=False, shutdown_timeout=PATIENCE):
        yield


if __name__ == "__main__":
    if not (_postgres_programs() and shutil.which("redis-server")):
        sys.exit("PostgreSQL or redis-server is not installed.")
    # Autovacuum cannot see a test's rows. It would call full tables empty, and a query planned
    # for those can take minutes.
    with started_postgres(options="-c autovacuum=off") as postgres:
        variables = {
            **os.environ,
            "TEST_DATABASE_URL": postgres.url,
            "TEST_WITH_REDIS": "1",
            # The database goes with its server. Dropping it would wait on threads' connections.
            "PYTEST_ADDOPTS": f"--reuse-db {os.environ.get('PYTEST_ADDOPTS', '')}",
        }
        sys.exit(subprocess.call(sys.argv[1:], env=variables))
