"""Reads the environment variables and the data folder. A wrong value gets one clear line."""

import os
import re
import secrets
import tempfile
import unicodedata
from difflib import get_close_matches
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import dj_database_url
from platformdirs import user_data_path

DEMO_MARKER = "this-is-the-demo.txt"
SQLITE_FILE = "labirynt.sqlite3"
KEYS = ("link.key", "secret.key")
SHORTEST_PASSPHRASE = 12
OUR_VARIABLES = (
    "LABIRYNT_BACKUP_DAYS",
    "LABIRYNT_BACKUP_DIR",
    "LABIRYNT_BACKUP_PASSPHRASE",
    "LABIRYNT_DATA_DIR",
    "LABIRYNT_DEBUG",
    "LABIRYNT_LOG_DETAILS",
)


class SettingError(Exception):
    """Not Django's ImproperlyConfigured, which its command line hides behind other errors."""


def refuse_misspelt_names() -> None:
    """Left unread, such a setting would mean an empty site, or backups with no encryption."""
    for name in sorted(os.environ.keys() - OUR_VARIABLES):
        if meant := get_close_matches(name.upper(), OUR_VARIABLES, n=1, cutoff=0.82):
            raise SettingError(f"there is no setting {name}. Did you mean {meant[0]}?")


def data_folder() -> Path:
    chosen = os.environ.get("LABIRYNT_DATA_DIR", "").strip()
    folder = Path(chosen).expanduser() if chosen else user_data_path("labirynt", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SettingError(f"cannot use {folder} as the data folder: {error.strerror}.") from error
    return folder.resolve()


def stored_key(path: Path) -> str:
    """The key in a file, generated on first use."""
    try:
        if not path.exists():
            _create_key(path)
        key = path.read_text("ascii").strip()
    except (OSError, UnicodeError) as error:
        raise SettingError(f"cannot read or create the key {path}: {error}.") from error
    if not key:
        raise SettingError(f"the key {path} is empty. Delete it, then restore a backup.")
    return key


def _create_key(path: Path) -> None:
    # Written aside first, so that a crash never leaves half a key.
    with tempfile.NamedTemporaryFile("w", encoding="ascii", dir=path.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(48))
        draft.flush()
        os.fsync(draft.fileno())
    try:
        # Unlike a move, a link never replaces the key of a process that started at the same time.
        path.hardlink_to(draft.name)
    except OSError:
        if not path.exists():
            # A memory stick's file system has no links.
            Path(draft.name).replace(path)
    Path(draft.name).unlink(missing_ok=True)


def _split(url: str) -> SplitResult:
    """The parts of an address, or no parts if it is not one."""
    try:
        parts = urlsplit(url)
        return parts if parts.port != 0 else urlsplit("")
    except ValueError:
        return urlsplit("")


def public_url() -> str:
    url = os.environ.get("PUBLIC_URL", "").strip().rstrip("/")
    parts = _split(url)
    has_more = parts.path or parts.query or parts.fragment or parts.username
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or has_more):
        raise SettingError(f"PUBLIC_URL must look like https://labirynt.example.org, not {url!r}.")
    return url.lower()


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "").strip()
    parts = _split(url)
    is_whole = parts.hostname and re.fullmatch("(/[0-9]*)?", parts.path)
    if url and not (parts.scheme in ("redis", "rediss") and is_whole):
        raise SettingError("REDIS_URL must look like redis://host:6379/0.")
    return url


def switch(name: str) -> bool:
    value = os.environ.get(name, "").strip()
    if value not in ("", "0", "1"):
        raise SettingError(f"{name} must be 1 or 0, not {value!r}.")
    return value == "1"


def trusted_proxies() -> list[str]:
    given = os.environ.get("FORWARDED_ALLOW_IPS", "").strip() or "127.0.0.1,::1"
    proxies = [each.strip() for each in given.split(",")]
    try:
        return proxies if given == "*" else [str(ip_network(each)) for each in proxies]
    except ValueError:
        raise SettingError(
            f"FORWARDED_ALLOW_IPS must be * or addresses like 10.0.0.2,10.1.0.0/16, not {given!r}."
        ) from None


def backup_folder(data: Path) -> Path:
    chosen = os.environ.get("LABIRYNT_BACKUP_DIR", "").strip()
    folder = Path(chosen).expanduser().resolve() if chosen else data / "backups"
    if folder.is_relative_to(data / "files"):
        raise SettingError(f"LABIRYNT_BACKUP_DIR cannot be in {data / 'files'}.")
    return folder


def backup_days() -> int:
    days = os.environ.get("LABIRYNT_BACKUP_DAYS", "").strip() or "35"
    if not re.fullmatch("[0-9]{1,4}", days):
        raise SettingError(f"LABIRYNT_BACKUP_DAYS must be a number from 0 to 9999, not {days!r}.")
    return int(days)


def backup_passphrase() -> str:
    passphrase = os.environ.get("LABIRYNT_BACKUP_PASSPHRASE", "")
    if 0 < len(passphrase) < SHORTEST_PASSPHRASE:
        raise SettingError(
            f"LABIRYNT_BACKUP_PASSPHRASE needs at least {SHORTEST_PASSPHRASE} characters."
        )
    # Pasting, or a script saved on Windows, adds these unseen. Nobody would type them to restore.
    as_typed = unicodedata.normalize("NFC", passphrase.strip())
    if passphrase != as_typed or not passphrase.isprintable():
        raise SettingError(
            "LABIRYNT_BACKUP_PASSPHRASE has a space at one end, or a character that cannot be "
            "typed, such as a line break or a no-break space. Type it afresh, and save it as UTF-8."
        )
    return passphrase


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / SQLITE_FILE,
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # A transaction takes the write lock at once: SQLite's stand-in for a row lock.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;"
                ),
            },
        }
    advice = (
        "DATABASE_URL must look like postgresql://user:password@host/name. Unset it for SQLite."
    )
    if _split(url).scheme not in ("postgres", "postgresql"):
        raise SettingError(advice)
    try:
        config = dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError as error:
        raise SettingError(advice) from error
    if not config.get("NAME"):
        raise SettingError(advice)
    options: Any = config.get("OPTIONS", {})
    return {
        **config,
        "OPTIONS": {
            "connect_timeout": 10,
            **options,
            "pool": {"min_size": 2, "max_size": 20, "timeout": 10},
        },
    }
