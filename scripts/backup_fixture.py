"""Adds this version's backup to those that every later version must restore."""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command

from labirynt import __version__

FIXTURES = Path(__file__).resolve().parent.parent / "tests/labirynt/backups/fixtures"


def main() -> None:
    path = FIXTURES / f"{__version__}.tar.gz.age"
    if path.exists():
        sys.exit(f"{path} exists. Once its version is released, it must never change.")
    # These settings work on a throw-away folder.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    sample = import_module("tests.labirynt.backups.sample")
    call_command("migrate", verbosity=0)
    held = sample.fill()
    settings.BACKUP_PASSPHRASE = sample.PASSPHRASE
    FIXTURES.mkdir(exist_ok=True)
    call_command("backup", path)
    (FIXTURES / f"{__version__}.json").write_text(json.dumps(held, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
