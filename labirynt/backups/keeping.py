"""The backup folder: one backup a day, thinned to one a week, and none kept for ever."""

import logging
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from labirynt import schema
from labirynt.backups import archive, making
from labirynt.backups.errors import BackupError

logger = logging.getLogger(__name__)

DAILY_FOR = timedelta(days=7)
_STAMP = "%Y%m%dT%H%M%SZ"


class Occasion(StrEnum):
    SCHEDULE = "daily"
    STOP = "at-stop"
    REQUEST = "manual"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


_NAME = re.compile(
    rf"labirynt-([0-9]{{8}}T[0-9]{{6}}Z)-({'|'.join(Occasion)})\.tar\.gz(?:\.age)?",
)


@dataclass(frozen=True, order=True)
class Kept:
    made_at: datetime
    occasion: str
    path: Path


def kept() -> list[Kept]:
    return kept_in(settings.BACKUP_DIR)


def kept_in(folder: Path) -> list[Kept]:
    """Newest first. A file with any other name is not ours to count or to delete."""
    found = []
    for path in folder.glob("labirynt-*"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Kept(datetime.fromisoformat(name[1]), name[2], path))
    return sorted(found, reverse=True)


def name_for(occasion: Occasion, *, encrypted: bool) -> str:
    stamp = timezone.now().astimezone(UTC).strftime(_STAMP)
    return f"labirynt-{stamp}-{occasion}.tar.gz{'.age' if encrypted else ''}"


def backup_folder() -> Path:
    folder: Path = settings.BACKUP_DIR
    try:
        # Not its parents: they may be a disk that is not plugged in.
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise BackupError(
            f"Cannot use {folder} for backups: {error.strerror}. Check LABIRYNT_BACKUP_DIR."
        ) from error
    return folder


def keep_one(occasion: Occasion) -> Path:
    passphrase = settings.BACKUP_PASSPHRASE
    path = backup_folder() / name_for(occasion, encrypted=bool(passphrase))
    manifest = making.make(path, passphrase)
    logger.info("Saved the backup %s (%s).", path.name, manifest.summary)
    return path


def is_scheduled() -> bool:
    return settings.BACKUP_DAYS > 0 and not settings.DEMO


def keep_up() -> None:
    """For the schedule. Old backups go only after today's is safe, so failures use none up."""
    if not (is_scheduled() and schema.holds_data(connection)):
        return
    _remove_abandoned_drafts()
    dailies = [each for each in kept() if each.occasion == Occasion.SCHEDULE]
    if timezone.localdate() not in [timezone.localdate(each.made_at) for each in dailies]:
        keep_one(Occasion.SCHEDULE)
    for each in _surplus(kept()):
        each.path.unlink(missing_ok=True)


def keep_at_stop() -> None:
    """A laptop's daily backup is made before the meeting, and the next may be a week away."""
    if not (is_scheduled() and schema.holds_data(connection)):
        return
    made = keep_one(Occasion.STOP)
    for each in kept():
        is_of_today = timezone.localdate(each.made_at) == timezone.localdate()
        if each.occasion == Occasion.STOP and is_of_today and each.path != made:
            each.path.unlink(missing_ok=True)


def _surplus(backups: list[Kept]) -> list[Kept]:
    """Of the dailies that are over a week old, each week's first stays."""
    now, weeks, surplus = timezone.now(), set(), []
    for each in sorted(backups):
        age, week = now - each.made_at, each.made_at.isocalendar()[:2]
        if age > timedelta(days=settings.BACKUP_DAYS):
            surplus.append(each)
        elif each.occasion == Occasion.SCHEDULE and age > DAILY_FOR:
            if week in weeks:
                surplus.append(each)
            weeks.add(week)
    return surplus


def _remove_abandoned_drafts() -> None:
    long_ago = (timezone.now() - timedelta(hours=1)).timestamp()
    for draft in settings.BACKUP_DIR.glob(f"labirynt-*{archive.DRAFT_SUFFIX}"):
        with suppress(FileNotFoundError):
            if draft.stat().st_mtime < long_ago:
                draft.unlink()
