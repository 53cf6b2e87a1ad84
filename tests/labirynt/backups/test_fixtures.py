"""Backups that earlier versions made. None of them is ever changed or removed."""

import json

import pytest
from django.db import connection

from labirynt import __version__
from labirynt.backups import archive
from scripts.backup_fixture import FIXTURES
from tests.labirynt.backups import sample

SUFFIX = ".tar.gz.age"
VERSIONS = sorted(each.name.removesuffix(SUFFIX) for each in FIXTURES.glob(f"*{SUFFIX}"))
RENAMED_TABLES = {
    "people_meetingdate": "meetings_meetingdate",
    "people_notes": "circle_note",
    "play_notes": "circle_note",
    "reports_attendance": "meetings_attendance",
    "reports_meeting": "meetings_meeting",
    "reports_verdict": "meetings_verdict",
}
DROPPED_TABLES = {"planner_storedforecast"}
"""They held only what Labirynt had worked out, and can work out again."""


def rows_in(table):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT count(*) FROM {connection.ops.quote_name(table)}")
        return cursor.fetchone()[0]


def test_this_version_has_left_one():
    assert __version__ in VERSIONS, "Run `python -m scripts.backup_fixture`."


@pytest.mark.long
@pytest.mark.services
@pytest.mark.parametrize("version", VERSIONS)
def test_each_is_restored_whole_and_its_games_play_on(install, engine, version):
    path = FIXTURES / f"{version}{SUFFIX}"
    held = json.loads((FIXTURES / f"{version}.json").read_text("utf-8"))
    entries = {}
    manifest = archive.read(path, sample.PASSPHRASE, entries.__setitem__)
    uploads = {name: content for name, content in entries.items() if name.startswith("files/")}

    site = install(engine, version=None, BACKUP_PASSPHRASE=sample.PASSPHRASE)
    site.run("restore", path)

    assert uploads
    assert uploads.items() <= site.files().items()
    with site.running():
        saved = {
            RENAMED_TABLES.get(name, name): table.rows
            for name, table in manifest.tables.items()
            if name not in DROPPED_TABLES
        }
        # A later migration may add rows. One that drops some must say so here.
        assert [name for name, rows in saved.items() if rows_in(name) < rows] == []
        sample.check(held)
