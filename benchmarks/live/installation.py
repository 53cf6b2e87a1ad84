"""A throw-away installation: a data folder, its services, and `manage.py serve` on loopback."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from benchmarks.live.plan import Plan, Wish
from tests.servers import ROOT, Server


class Installation:
    def __init__(self, folder: Path, services: Mapping[str, str] | None = None) -> None:
        """`services` holds DATABASE_URL and REDIS_URL. Without them it is a laptop's."""
        self.folder = folder
        unset = dict.fromkeys(("DATABASE_URL", "REDIS_URL", "PUBLIC_URL", "EMAIL_URL"), "")
        self.environment = {
            **os.environ,
            **unset,
            **(services or {}),
            "LABIRYNT_DATA_DIR": str(folder),
            "LABIRYNT_BACKUP_DAYS": "0",
            "DJANGO_SETTINGS_MODULE": "labirynt.settings",
        }
        self.server = Server(data_dir=folder, env=self.environment)

    @property
    def sqlite_file(self) -> Path:
        return self.folder / "labirynt.sqlite3"

    def seed(self, wishes: Sequence[Wish]) -> Plan:
        return msgspec.json.decode(self._run_inside("seed", wishes), type=Plan)

    def count_queries(self, sizes: Sequence[int]) -> dict[str, list[int]]:
        return msgspec.json.decode(self._run_inside("count", sizes), type=dict[str, list[int]])

    def _run_inside(self, job: str, given: object) -> bytes:
        return subprocess.run(
            [sys.executable, "-m", "benchmarks.live.inside", job],
            input=msgspec.json.encode(given),
            stdout=subprocess.PIPE,
            cwd=ROOT,
            env=self.environment,
            check=True,
        ).stdout
