import csv
import io
import os
import zipfile
from collections import Counter

import pytest
from django.db.models import F

from campaigns.evaluation import actions, tasks
from campaigns.evaluation.datasets import DATASETS, pseudonym
from campaigns.evaluation.models import BUILD_LIMIT, Export
from campaigns.reports import actions as reports
from campaigns.tables import actions as tables
from rules.labyrinth import commands
from rules.labyrinth.state import Phase, Verdict
from tests.world import World


@pytest.fixture(autouse=True)
def _own_files(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path


@pytest.fixture
def week(world):
    world.close_first_meeting()
    reports.write_report(world.assignment(), {"done": True, "note": "I met Zosia"})
    reports.confirm(world.assignment(), world.desk, with_help=True)


def download(world, dataset, **choices):
    fields = {"dialect": "standard", "dataset": dataset, **choices}
    return list(csv.DictReader(io.StringIO(world.as_admin().post("/exports/", fields).text)))


def column(world, dataset, name):
    return [row[name] for row in download(world, dataset)]


def undo(world):
    tables.undo(world.table, world.host, world.table.current.number)


def test_a_pseudonym_never_changes(settings):
    settings.LINK_KEY = "a key"
    assert pseudonym(7) == "PA2CF9F8E9A76"


def test_people_are_one_pseudonym_in_every_table_unless_names_are_asked_for(world, week):
    for name in DATASETS:
        rows = download(world, name)
        assert pseudonym(world.players[0].pk) in [row["participant"] for row in rows]
        assert "Ania" not in str(rows)
        assert "Zosia" not in str(rows)
    [row] = download(world, "reports", identified="on")
    assert (row["name"], row["note"], row["entered_by"]) == ("Ania", "I met Zosia", "player")
    assert Export.objects.get(identified=True).requested_by == world.admin


def test_another_organisation_gets_none_of_it(week):
    other = World()
    assert [download(other, name) for name in DATASETS] == [[], [], [], []]


def test_undone_verdicts_and_attendance_are_not_counted(world, week):
    world.play_to(Phase.ATTENDANCE, turn=1)
    world.act(commands.TakeAttendance((1, 2)))
    world.act(commands.Judge({1: Verdict.DONE, 2: Verdict.DONE}))
    assert Counter(column(world, "missions", "outcome")) == {"done": 2, "open": 1}
    assert Counter(column(world, "attendance", "present")) == {"1": 5, "0": 1}
    undo(world)
    undo(world)
    assert column(world, "missions", "outcome") == ["open"] * 3
    assert column(world, "missions", "tiles") == ["0"] * 3
    assert column(world, "attendance", "meeting") == ["1"] * 3


def test_an_undone_mission_takes_its_report_and_confirmation_out_of_the_tables(world):
    world.play_to(Phase.MISSIONS)
    drawn = world.state.attending[0].seat
    world.act(commands.DrawMission(drawn))
    reports.write_report(world.assignment(drawn), {"done": True})
    reports.confirm(world.assignment(drawn), world.desk, with_help=False)
    undo(world)
    assert [download(world, name) for name in ("missions", "reports", "confirmations")] == [[]] * 3


def test_missions_open_at_an_early_finish_are_not_due(world, week):
    world.act(commands.FinishToday())
    assert column(world, "missions", "outcome") == ["not_due"] * 3


def ask_for_zip(world):
    world.as_admin().post("/exports/", {"dialect": "excel-pl"})
    return Export.objects.get()


def test_the_task_builds_a_zip_of_every_table_that_lasts_a_day(world, week):
    admin, export = world.as_admin(), ask_for_zip(world)
    link = f"/exports/{export.pk}/zip/"
    assert admin.get(link).status_code == 404
    tasks.build_zip(export.pk, "pl")
    assert link in admin.get("/exports/").text
    archive = zipfile.ZipFile(io.BytesIO(admin.get(link).content))
    assert archive.namelist() == [
        "missions.csv",
        "reports.csv",
        "confirmations.csv",
        "attendance.csv",
    ]
    missions = archive.read("missions.csv").decode()
    assert missions.startswith("\ufeffassignment_id;participant;")
    assert world.assignment().frozen["wording"]["pl"]["title"] in missions
    os.utime(actions.zip_path(export), (0, 0))
    assert admin.get(link).status_code == 404
    actions.tidy_up()
    assert not actions.zip_path(export).exists()


def test_a_zip_that_fails_says_so_and_leaves_no_file(world, monkeypatch):
    def disk_full(*arguments):
        raise OSError("disk full")

    monkeypatch.setattr(actions, "write_csv", disk_full)
    export = ask_for_zip(world)
    with pytest.raises(OSError, match="disk full"):
        tasks.build_zip(export.pk, "en")
    assert "failed: please try again" in world.as_admin().get("/exports/").text
    assert not actions.zip_path(export).exists()


def test_a_zip_that_was_lost_is_given_up_on(world):
    ask_for_zip(world)
    assert "being built" in world.as_admin().get("/exports/").text
    Export.objects.update(created_at=F("created_at") - BUILD_LIMIT)
    assert "failed: please try again" in world.as_admin().get("/exports/").text
