import json
import re
import unicodedata
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.core.errors import RefusedError
from campaigns.missions import drawing, set_files
from campaigns.missions.access import missions_of
from campaigns.missions.models import Mission, MissionSet
from tests.campaigns.missions.writing import BUILT_IN, COMICS, make_set, write
from tests.world import World

DOCS = (Path(__file__).parents[3] / "docs/mission-files.md").read_text("utf-8")
SAMPLE = re.search(r"```json\n(.*?)```", DOCS, re.DOTALL)[1]
NAMED = "Mission 1 (“Znajdź półkę z komiksami”), field "


def upload(client, raw):
    return client.post(reverse("import_mission_set"), {"file": SimpleUploadedFile("a.json", raw)})


def bring_in(client, raw):
    contents = upload(client, raw).context["contents"]
    return client.post(reverse("import_mission_set"), {"contents": contents})


def counts(world):
    return missions_of(world.organisation).count(), world.organisation.mission_sets.count()


def refusal(raw):
    with pytest.raises(RefusedError) as caught:
        set_files.read(raw)
    return caught.value.message


def test_a_set_travels_to_another_organisation_without_doubling_the_built_in_missions(world):
    host, other = world.as_host(), World()
    own = write(host)
    mission_set = make_set(host, missions_of(world.organisation))
    raw = host.get(reverse("export_mission_set", args=[mission_set.pk])).content
    bring_in(other.as_host(), raw)
    assert counts(other) == (BUILT_IN + 1, 1)
    assert other.organisation.missions.get(origin="imported").card == own.card
    assert other.organisation.mission_sets.get().missions.count() == BUILT_IN + 1
    bring_in(host, raw)
    assert counts(world) == (BUILT_IN + 1, 1)


def test_a_version_1_file_is_read_at_level_1_and_written_as_version_2():
    document = json.loads(SAMPLE) | {"version": 1}
    for name in ("level", "skills", "pictures"):
        del document["missions"][0][name]
    contents = set_files.read(json.dumps(document))
    assert (contents.cards[0].level, contents.cards[0].pictures) == (1, ())
    assert json.loads(set_files.write(contents))["version"] == 2


def test_the_preview_saves_nothing(world):
    page = upload(world.as_host(), SAMPLE.encode()).text
    assert "Znajdź półkę z komiksami" in page
    assert "New to your organisation: 1." in page
    assert counts(world) == (BUILT_IN, 0)


def test_importing_twice_adds_nothing_even_after_an_edit(world):
    host = world.as_host()
    bring_in(host, SAMPLE.encode())
    host.post(reverse("edit_mission", args=[Mission.objects.get(origin="imported").pk]), COMICS)
    assert "nothing to add" in upload(host, SAMPLE.encode("utf-16")).text
    bring_in(host, SAMPLE.encode())
    assert counts(world) == (BUILT_IN + 1, 1)


def test_a_changed_file_makes_a_numbered_set_that_nobody_draws_from_yet(world):
    bring_in(world.as_host(), SAMPLE.encode())
    bring_in(world.as_host(), SAMPLE.replace("10", "15").encode())
    names = [each.name for each in MissionSet.objects.all()]
    assert names == ["Wiosna w bibliotece", "Wiosna w bibliotece (2)"]
    assert drawing.missions_for(world.group).count() == BUILT_IN


def test_one_bad_mission_saves_none(world):
    document = json.loads(SAMPLE)
    document["missions"].append(document["missions"][0] | {"minutes": 500})
    text = json.dumps(document)
    assert "Mission 2 (" in upload(world.as_host(), text.encode()).text
    world.as_host().post(reverse("import_mission_set"), {"contents": text})
    assert counts(world) == (BUILT_IN, 0)


@pytest.mark.parametrize(
    "raw",
    [
        *(SAMPLE.encode(each) for each in ("utf-8-sig", "utf-16", "cp1250")),
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace('"special": false', '"special": null').encode(),
        SAMPLE.replace("10", "10.0").replace('"version": 2', '"version": 2.0').encode(),
        json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True).encode(),
        unicodedata.normalize("NFD", SAMPLE).encode(),
        SAMPLE.replace("10", '"10"').replace('"version": 2', '"version": "2"').encode(),
        SAMPLE.replace("wayfinding", " Wayfinding").replace("reading", "READING").encode(),
        SAMPLE.replace("Wiosna", "\\u001b[32mWiosna\\u001b[0m").encode(),
        f"```json\n{SAMPLE}```\n".encode(),
        SAMPLE.replace('"level": 2', '"level": 2.0').replace('finding"]', 'Finding "]').encode(),
    ],
    ids=range(13),
)
def test_a_file_reads_the_same_however_it_was_saved(raw):
    contents = set_files.read(raw)
    assert contents == set_files.read(SAMPLE.encode())
    assert contents.cards[0].text.title == "Znajdź półkę z komiksami"


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ('"desk"', '"bring"', NAMED + "“wording.pl.desk”: This field is required."),
        ('"desk"', '"dsk"', NAMED + "“wording.pl.dsk”: There is no such field."),
        ('"desk"', '"say"', NAMED + "“wording.pl.say”: It is written twice."),
        ('"pl"', '"de"', NAMED + "“wording.de”: There is no such field. Use: en, pl."),
        ("10", "true", NAMED + "“minutes”: It must be a whole number."),
        ("10", "2.5", NAMED + "“minutes”: Enter a whole number."),
        ("10", "NaN", NAMED + "“minutes”: Enter a whole number."),
        ("false", '"no"', NAMED + "“special”: It must be true or false."),
        ('["reading"]', "[1]", NAMED + "“tags”: It must be a list of texts"),
        ("map-pin", "\\ud800", NAMED + "“icon”: Select a valid choice. ? is not"),
        ("10,", "10", "The file is not valid JSON at line 11, column 7."),
        (
            '"version": 2',
            '"version": 3',
            "This Labirynt reads only files in which “version”",
        ),
        ('"level": 2', '"level": 4', NAMED + "“level”: Select a valid choice."),
        ('"shelves"', '"unicorn"', NAMED + "“pictures”: Select a valid choice."),
        ('"shelves", ', "", NAMED + "“pictures”: Give one picture for each step"),
        ('"finding"', f'"{"x" * 61}"', NAMED + "“skills”: A skill's name has at most 60"),
        ("labirynt-missions", "other", "This is not a file of Labirynt missions."),
        ("Wiosna w bibliotece", " ", "Field “name”: This field is required."),
    ],
)
def test_a_refusal_names_its_cause(old, new, start):
    assert refusal(SAMPLE.replace(old, new).encode()).startswith(start)


def test_files_of_other_kinds_are_refused():
    assert refusal(b"") == "The file is empty."
    assert refusal(b"[" * 100_000) == "This is not a file of Labirynt missions."
    assert refusal(b"PK\x03\x04\x81\x98") == "The file cannot be read as text. Save it as UTF-8."


def test_the_limits_are_checked_before_any_mission(world):
    crowded = json.dumps(json.loads(SAMPLE) | {"missions": [0] * 201}).encode()
    assert refusal(crowded) == "A set holds at most 200 missions. This one would have 201."
    assert "larger than 2 MB" in upload(world.as_host(), b"x" * 2_000_001).text
    assert set_files.read(SAMPLE.encode().ljust(2_000_000)).name == "Wiosna w bibliotece"


def test_a_set_of_200_long_missions_is_imported_and_exported_within_the_limits(world):
    line = "ż" * 200
    wording = dict.fromkeys(("say", "done", "desk", "bring", "easier", "easier_say", "intro"), line)
    document = json.loads(SAMPLE)
    document["missions"] = [
        document["missions"][0]
        | {"pictures": ["desk"] * 3}
        | {"wording": dict.fromkeys(("en", "pl"), wording | {"title": str(n), "steps": [line] * 3})}
        for n in range(200)
    ]
    bring_in(world.as_host(), json.dumps(document, ensure_ascii=False).encode())
    url = reverse("export_mission_set", args=[MissionSet.objects.get().pk])
    assert len(set_files.read(world.as_host().get(url).content).cards) == 200
