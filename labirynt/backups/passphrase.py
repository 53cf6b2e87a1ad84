"""A passphrase is set or typed. It is never an argument, which other users could read."""

import sys
from getpass import getpass

from django.conf import settings

from labirynt.backups.errors import BackupError
from labirynt.environment import SHORTEST_PASSPHRASE


def to_open() -> str:
    return settings.BACKUP_PASSPHRASE or _ask("Passphrase: ")


def to_encrypt() -> str:
    if settings.BACKUP_PASSPHRASE:
        return str(settings.BACKUP_PASSPHRASE)
    typed = _ask("New passphrase: ")
    if len(typed) < SHORTEST_PASSPHRASE:
        raise BackupError(f"A passphrase needs at least {SHORTEST_PASSPHRASE} characters.")
    if typed != _ask("The same again: "):
        raise BackupError("The two passphrases differ.")
    return typed


def _ask(prompt: str) -> str:
    if not sys.stdin.isatty():
        raise BackupError(
            "This needs a passphrase. Set LABIRYNT_BACKUP_PASSPHRASE, or run it on a terminal."
        )
    try:
        return getpass(prompt)
    except EOFError:
        raise BackupError("No passphrase was given.") from None
