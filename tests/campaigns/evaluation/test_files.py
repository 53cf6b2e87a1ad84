"""The zip, the workbook and the command, on the invented programme."""

import io
import json
from datetime import datetime

import frictionless
import openpyxl
import pytest
from django.core.management import CommandError, call_command

from benchmarks.evaluation.rows import generate
from campaigns.evaluation.actions import exports as actions
from campaigns.evaluation.datasets import DATASETS
from campaigns.evaluation.writers import reading, workbook
from campaigns.meetings.models import Meeting
from campaigns.people import actions as people
from campaigns.people import consent
from campaigns.progress.models import Goal
from tests.campaigns.evaluation.reading import built_zip, csv_tables
from tests.world import World


def export(*arguments):
    call_command("export", *map(str, arguments), stdout=io.StringIO())


def faults(folder):
    return frictionless.validate(folder / "datapackage.json").flatten(["type", "message"])


@pytest.mark.parametrize("dialect", ["standard", "excel-pl"])
def test_frictionless_finds_every_column_and_key_as_described(programme, tmp_path, dialect):
    for name in ("Ola", "Piotr"):
        consent.give_consent(people.enrol_player(programme.world.group, name).player)
    programme.world.close_first_meeting()
    tried = programme.world.table.assignments.filter(enrolment__player__name="Ola").get()
    tried.tried_visits.create(attempt=1, library=programme.world.library)
    export("--out", tmp_path, "--dialect", dialect, "--names")
    for resource in json.loads((tmp_path / "datapackage.json").read_text())["resources"]:
        assert len((tmp_path / resource["path"]).read_text().splitlines()) > 1
        assert all(field["description"] for field in resource["schema"]["fields"])
    assert faults(tmp_path) == []


@pytest.mark.long
def test_frictionless_notices_a_row_without_its_parent(programme, tmp_path):
    export("--out", tmp_path)
    path = tmp_path / "meetings.csv"
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))
    assert {kind for kind, _message in faults(tmp_path)} == {"foreign-key"}


def test_without_names_no_file_holds_anything_that_a_person_typed(programme):
    programme.hard.origin = "written"
    programme.hard.save()
    typed = [*programme.players, *programme.groups, *programme.libraries, "Zosia", "Calm?"]
    typed = {*typed, programme.hard.card.text.title}

    def found(**order):
        archive = built_zip(programme.organisation, **order)
        text = b"".join(map(archive.read, archive.namelist())).decode()
        return {each for each in typed if each in text}

    assert found() == set()
    assert found(identified=True) == typed - {"Zenon"}


def test_polish_excel_gets_decimal_commas_negative_numbers_and_a_polish_legend(programme, tmp_path):
    export("--out", tmp_path, "--dialect", "excel-pl", "--names")
    assert (tmp_path / "baselines.csv").read_bytes().endswith(b";2025-03-20;-1,5\r\n")
    assert ";'=Asks Zosia;1;2025-03-01;-1;45,43565\n" in (tmp_path / "goals.csv").read_text()
    assert (tmp_path / "legend.csv").read_text().startswith("\ufeffPlik lub arkusz;Kolumna;")
    logged = programme.organisation.audit_entries.values_list("what", flat=True)
    assert set(logged) == {"tables", "named_tables"}


def built_workbook(organisation):
    order = organisation.exports.create(dialect="standard", packing="xlsx", identified=True)
    actions.build_workbook(order)
    assert list(actions.built_path(order).parent.iterdir()) == [actions.built_path(order)]
    return openpyxl.load_workbook(actions.built_path(order))


def test_the_workbook_holds_real_dates_and_numbers_and_text_stays_text(programme):
    programme.organisation.players.filter(name="Ania").update(name="<r><f>1</r>")
    book = built_workbook(programme.organisation)
    assert book.sheetnames == ["legend", *DATASETS]
    header, _first, second, *_rest = book["goals"].rows
    goal = {name.value: cell for name, cell in zip(header, second, strict=True)}
    assert (goal["title"].value, goal["title"].data_type) == ("=Asks Zosia", "s")
    assert goal["name"].value == "<r><f>1</r>"
    assert (goal["last_level"].value, goal["t_score"].value) == (-1, 45.43565)
    assert goal["set_on"].value.isoformat() == "2025-03-01T00:00:00"
    assert datetime.fromisoformat("2025-03-04 16:00") in list(book["meetings"].values)[1]


def test_text_of_several_lines_keeps_them_in_its_cell(programme):
    Goal.objects.update(title='One; "two"\r\nthree')
    header, first, *_rest = built_workbook(programme.organisation)["goals"].rows
    cell = first[[name.value for name in header].index("title")]
    assert (cell.value, cell.alignment.wrap_text) == ('One; "two"\nthree', True)


def test_a_table_too_long_for_a_sheet_goes_on_in_the_next(programme, monkeypatch):
    monkeypatch.setattr(workbook, "ROWS_IN_A_SHEET", 20)
    book = built_workbook(programme.organisation)
    sheets = [list(book[name].values) for name in book.sheetnames if name.startswith("attendance")]
    assert [len(rows) - 1 for rows in sheets] == [19, 19, 1]
    assert len({rows[0] for rows in sheets}) == 1
    assert len({row for rows in sheets for row in rows[1:]}) == 39


def test_batches_miss_no_row_and_progress_rises_to_the_end(world, monkeypatch):
    generate(world.organisation, world.host, 3)
    whole = csv_tables(built_zip(world.organisation))
    monkeypatch.setattr(reading, "GROUPS_AT_ONCE", 1)
    assert csv_tables(built_zip(world.organisation)) == whole
    heard = []
    source = reading.Reading(world.organisation.exports.first(), heard.append)
    for dataset in source.datasets:
        list(source.table(dataset))
    assert (heard == sorted(heard), len(heard), heard[-1]) == (True, 4 * len(DATASETS), 100)


def test_a_meeting_that_begins_during_an_export_leaves_no_row_without_its_parent(programme):
    source = reading.Reading(programme.organisation.exports.create(dialect="standard"))
    for name in ("participants", "meetings"):
        list(source.table(DATASETS[name]))
    late = Meeting.objects.create(table=programme.groups["Foxes"].tables.get(), number=4)
    came = {"present": True, "late": False, "left_early": False}
    late.attendances.create(enrolment=programme.enrolments["Ela"], **came)
    assert len(list(source.table(DATASETS["attendance"]))) == 1 + 39


@pytest.mark.parametrize(
    ("arguments", "files"),
    [
        (["--format", "zip"], {"labirynt.zip"}),
        (["--format", "xlsx"], {"labirynt.xlsx"}),
        (["--table", "goals"], {"goals.csv", "legend.csv", "datapackage.json"}),
    ],
)
def test_the_command_writes_what_was_asked_for(world, tmp_path, arguments, files):
    export("--out", tmp_path / "new/folder", *arguments)
    assert {each.name for each in (tmp_path / "new/folder").iterdir()} == files


def test_the_command_says_what_stands_in_its_way(db, tmp_path):
    with pytest.raises(CommandError, match="no organisation yet"):
        export("--out", tmp_path)
    first, second = World([]).organisation, World([]).organisation
    for choice in ([], ["--organisation", "Nobody's"]):
        with pytest.raises(CommandError, match=f"{second.pk} for '{second.name}'"):
            export("--out", tmp_path, *choice)
    export("--out", tmp_path, "--organisation", second.name)
    assert (first.exports.count(), second.exports.count()) == (0, 1)
    with pytest.raises(CommandError, match="Cannot write to"):
        export("--out", tmp_path / "goals.csv", "--organisation", first.pk)
