"""When each task last worked and last failed.

These are files in the data folder, so a task that fails for want of a database is recorded too.
They hold a task's name and an error's class, never arguments or messages.
"""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
from django.conf import settings
from django.utils import timezone

from labirynt.folder import write_whole

MANUAL_BACKUP = "manual-backup"
SHOWN_FOR = timedelta(days=35)
"""Longer than the month between two looks."""


class Failure(msgspec.Struct, frozen=True):
    task: str
    error: str
    at: datetime
    times: int

    @property
    def has_worked_since(self) -> bool:
        worked = last_success(self.task)
        return worked is not None and worked > self.at


def _path(name: str) -> Path:
    return Path(settings.DATA_DIR, "tasks", name)


def note_success(task: str) -> None:
    # On a full disk the note is lost, and the task's own outcome stands.
    with suppress(OSError):
        _path("").mkdir(exist_ok=True)
        _path(f"{task}.worked").touch()


def note_failure(task: str, error: BaseException) -> None:
    earlier = sum(each.times for each in failures() if each.task == task)
    failure = Failure(task, type(error).__name__, timezone.now(), earlier + 1)
    with suppress(OSError):
        _path("").mkdir(exist_ok=True)
        write_whole(_path(f"{task}.failed"), msgspec.json.encode(failure))


def last_success(task: str) -> datetime | None:
    try:
        return datetime.fromtimestamp(_path(f"{task}.worked").stat().st_mtime, UTC)
    except OSError:
        return None


def failures() -> list[Failure]:
    """The recent ones, newest first."""
    found = []
    for path in _path("").glob("*.failed"):
        with suppress(OSError, ValueError):
            found.append(msgspec.json.decode(path.read_bytes(), type=Failure))
    recent = [each for each in found if each.at > timezone.now() - SHOWN_FOR]
    return sorted(recent, key=lambda each: each.at, reverse=True)
