import json
import re
from contextlib import suppress
from datetime import timedelta
from io import StringIO

import time_machine
from django.core.management import call_command
from django.utils import timezone

from labirynt import database
from labirynt.operations import copies
from tests.world import World

NOTICE = "copy on a memory stick"


def printed_copy_row(*flags):
    with suppress(SystemExit):
        call_command("status", "--json", *flags, stdout=(out := StringIO()))
    return next(each for each in json.loads(out.getvalue()) if each["topic"] == "copy")


def test_a_copy_counts_for_a_month(db):
    database.migrate()
    row = printed_copy_row()
    assert list(row) == ["topic", "title", "fact", "advice", "is_fine"]
    assert not row["is_fine"]
    assert printed_copy_row("--copied")["is_fine"]
    with time_machine.travel(timezone.now() + timedelta(days=32)):
        assert not printed_copy_row()["is_fine"]


def test_only_an_admin_who_can_act_is_reminded(world):
    admin = world.as_admin()
    assert NOTICE in admin.get("/", follow=True).text
    assert NOTICE in admin.get("/organisation/groups/").text
    assert NOTICE not in world.as_staff(world.add_host("Olga")).get("/today/").text
    copies.note_copy()
    assert NOTICE not in admin.get("/organisation/groups/").text


def test_on_a_shared_server_no_page_leads_to_backups(world):
    World([])
    for address in ("/organisation/groups/", "/status/"):
        assert "/backups/" not in world.as_admin().get(address).text


def test_the_status_page_names_no_setting_or_command(world, settings, tmp_path):
    for folder in (settings.BACKUP_DIR, tmp_path / "unplugged/backups"):
        settings.BACKUP_DIR = folder
        assert not re.search(
            "LABIRYNT_|EMAIL_|labirynt backup", world.as_admin().get("/status/").text
        )
