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
_QUOTES = "\"'„“”"
_USUAL_PORTS = {"http": 80, "https": 443}


class SettingError(Exception):
    """Not Django's ImproperlyConfigured, which its command line hides behind other errors."""


def refuse_misspelt_names() -> None:
    """Left unread, such a setting would mean an empty site, or backups with no encryption."""
    for name in sorted(os.environ.keys() - OUR_VARIABLES):
        if meant := get_close_matches(name.upper(), OUR_VARIABLES, n=1, cutoff=0.82):
            raise SettingError(f"there is no setting {name}. Did you mean {meant[0]}?")


def setting(name: str) -> str:
    """Windows' `set` and `docker run --env-file` keep the quotes that a shell would take off."""
    value = os.environ.get(name, "").strip()
    if value and value[0] in _QUOTES and value[-1] in _QUOTES:
        raise SettingError(f"{name} has quotation marks around its value. Set it without them.")
    return value


def expand_home(path: str | Path) -> Path:
    """As in a shell, a ~name that is nobody's stays as it is."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        return Path(path)


def _chosen_folder(name: str) -> Path | None:
    """Taken literally, a slip would put the data in a new folder where nobody looks for it."""
    chosen = setting(name)
    folder = expand_home(chosen)
    # On Windows, "E:\copies\" arrives with its last quote.
    if re.search(r'^[~$]|^%\w+%|"', str(folder)):
        raise SettingError(f"{name} must be a folder's path, written out in full, not {chosen}")
    return folder if chosen else None


def data_folder() -> Path:
    folder = _chosen_folder("LABIRYNT_DATA_DIR") or user_data_path("labirynt", appauthor=False)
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
        key = path.read_text("ascii", "replace").strip()
    except OSError as error:
        raise SettingError(
            f"cannot read or create the key {path}: {error.strerror}. "
            "Check LABIRYNT_DATA_DIR, and who owns that folder."
        ) from error
    if not (key and key.isascii()):
        raise SettingError(f"the key {path} is damaged. Delete it, then restore a backup.")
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
    """Spelt as browsers send it, since their Host and Origin headers are compared with it."""
    url = setting("PUBLIC_URL").rstrip("/")
    if not url:
        return ""
    parts = _split(url)
    host = _ascii_host(parts.hostname or "")
    has_more = parts.path or parts.query or parts.fragment or parts.username
    if parts.scheme not in _USUAL_PORTS or not host or has_more:
        raise SettingError(f"PUBLIC_URL must look like https://labirynt.example.org, not {url!r}.")
    port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def _ascii_host(name: str) -> str:
    """Nothing, if no host can have this name."""
    if ":" in name:
        return f"[{name}]"
    try:
        host = name.encode("idna").decode().removesuffix(".")
    except UnicodeError:
        return ""
    return host if re.fullmatch("[a-z0-9.-]+", host) else ""


def redis_url() -> str:
    url = setting("REDIS_URL").rstrip("/")
    parts = _split(url)
    is_whole = parts.hostname and re.fullmatch("(/[0-9]*)?", parts.path)
    if url and not (parts.scheme in ("redis", "rediss") and is_whole):
        raise SettingError("REDIS_URL must look like redis://host:6379/0.")
    return url


def switch(name: str) -> bool:
    value = setting(name)
    if value not in ("", "0", "1"):
        raise SettingError(f"{name} must be 1 or 0, not {value!r}.")
    return value == "1"


def trusted_proxies() -> list[str]:
    given = setting("FORWARDED_ALLOW_IPS") or "127.0.0.1,::1"
    proxies = [each.strip() for each in given.split(",")]
    try:
        return proxies if given == "*" else [str(ip_network(each)) for each in proxies]
    except ValueError:
        raise SettingError(
            f"FORWARDED_ALLOW_IPS must be * or addresses like 10.0.0.2,10.1.0.0/16, not {given!r}."
        ) from None


def backup_folder(data: Path) -> Path:
    chosen = _chosen_folder("LABIRYNT_BACKUP_DIR")
    folder = chosen.resolve() if chosen else data / "backups"
    if folder.is_relative_to(data / "files"):
        raise SettingError(f"LABIRYNT_BACKUP_DIR cannot be in {data / 'files'}.")
    return folder


def backup_days() -> int:
    days = setting("LABIRYNT_BACKUP_DAYS") or "35"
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
    as_typed = unicodedata.normalize("NFC", setting("LABIRYNT_BACKUP_PASSPHRASE"))
    if passphrase != as_typed or not passphrase.isprintable():
        raise SettingError(
            "LABIRYNT_BACKUP_PASSPHRASE has a space at one end, or a character that cannot be "
            "typed, such as a line break or a no-break space. Type it afresh, and save it as UTF-8."
        )
    return passphrase


def database(folder: Path) -> dict[str, Any]:
    url = setting("DATABASE_URL")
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
    config["NAME"] = str(config.get("NAME", "")).rstrip("/")
    if not config["NAME"]:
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
