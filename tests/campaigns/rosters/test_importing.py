import io
import json

import pytest
from django.core import signing
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from campaigns.people.models import AuditEntry
from campaigns.rosters.models import PlayerMark
from tests.campaigns.rosters.lists import NAMES, REGISTER
from tests.world import World


def players_of(world):
    return [each.player.name for each in world.group.enrolments.all()]


def save(client, url, preview, **changes):
    data = {"listed": preview.context["sealed"], "line": list(preview.context["ticked"])}
    return client.post(url, data | changes)


@pytest.fixture
def url(world):
    return reverse("import_players", args=[world.group.pk])


@pytest.fixture
def command(tmp_path):
    def run(text, *flags):
        (tmp_path / "list").write_text(text, encoding="utf-8")
        out = io.StringIO()
        call_command("import_roster", tmp_path / "list", "--json", *flags, stdout=out)
        return json.loads(out.getvalue())

    return run


def test_a_host_previews_and_saves_and_other_columns_go_nowhere(world, url):
    host = world.as_host()
    upload = SimpleUploadedFile("list.csv", REGISTER.encode("cp1250"))
    for source in ({"file": upload}, {"text": REGISTER}):
        preview = host.post(url, source)
        sent = preview.text + str(signing.loads(preview.context["sealed"], salt=url))
        assert "discarded unsaved: D (PESEL), E (Adres)" in sent
        assert "08241512345" not in sent
        assert "Tajna" not in sent
    assert 'name="shorten" checked' in preview.text
    assert len(players_of(world)) == 3

    world.start()
    save(host, url, preview, shorten="on")
    assert players_of(world)[3:] == ["Anna K.", "Łukasz Ż.", "Zofia N."]
    assert len(world.state.active) == 6
    assert AuditEntry.objects.filter(what="roster_import", actor=world.host).count() == 3


def test_a_second_import_adds_nobody_even_after_a_rename(world, url):
    host, listed = world.as_host(), {"text": "Jan Lis\nJan Lis\nAnia"}
    preview = host.post(url, listed)
    save(host, url, preview, shorten="on", line=[2])
    world.organisation.players.filter(name="Jan L. (2)").update(name="Smok")
    world.organisation.players.filter(name="Ania").update(name="Sowa")
    assert host.post(url, listed).context["ticked"] == {1}
    for _twice in range(2):
        save(host, url, preview, line=[1, 2, 3])
    assert players_of(world) == ["Sowa", "Bartek", "Celina", "Smok", "Jan Lis"]

    world.organisation.players.get(name="Smok").delete()
    assert PlayerMark.objects.count() == 2


def test_a_failed_import_saves_nothing_and_keeps_the_ticks(world, url):
    host = world.as_host()
    preview = host.post(url, {"text": "Jan Lis\n" * 6 + "Ewa " + "Długa" * 9})
    assert preview.context["ticked"] == set()
    for lines, cause in (([1, 2, 3, 4, 5, 6], "room for 5"), ([1, 7], "line 7"), ([], "Tick")):
        page = save(host, url, preview, line=lines)
        assert cause in page.context["refusal"]
        assert page.context["ticked"] == set(lines)
    assert "no longer valid" in save(host, url, preview, listed="x").text
    assert (len(players_of(world)), PlayerMark.objects.count()) == (3, 0)


def test_an_answer_holds_only_for_the_list_that_raised_the_question(world, url):
    host = world.as_host()
    asked = host.post(url, {"text": "Wang Xiu"}).context["questions"]
    answer = {"answers_for": asked["answers_for"].value(), "order": "surname-first"}
    assert "Xiu Wang" in host.post(url, {"text": "Wang Xiu", **answer}).text
    assert "listed" not in host.post(url, {"text": "Minh Tran", **answer}).context


def test_only_the_groups_host_imports(world, url):
    for client in (world.as_staff(world.add_host("Olga")), World().as_host(), world.as_player()):
        assert client.post(url, {"text": REGISTER}).status_code == 404


def test_libraries_import_once_and_all_or_nothing(world):
    admin, url = world.as_admin(), reverse("import_libraries")
    listed = "Nazwa;Adres\nLime Library;Lipowa 1\nFilia 2;Polna 3\n"
    too_long = admin.post(url, {"text": listed + "Filia 3;" + "a" * 201})
    assert "In line 4" in save(admin, url, too_long).context["refusal"]
    assert world.organisation.libraries.count() == 1
    preview = admin.post(url, {"text": listed})
    save(admin, url, preview)
    world.organisation.libraries.filter(name="Filia 2", address="Polna 3").update(name="Polna")
    save(admin, url, preview)
    assert [each.name for each in world.organisation.libraries.all()] == ["Lime Library", "Polna"]


def test_a_dry_run_needs_no_database_and_has_no_limit_of_eight(command):
    assert command(REGISTER, "--dry-run") == {
        "players": [{"name": name} for name in NAMES],
        "warnings": ["These columns are discarded unsaved: D (PESEL), E (Adres)."],
    }
    assert len(command("Jan Lis\n" * 30, "--dry-run")["players"]) == 30
    with pytest.raises(CommandError, match='--order "surname-first"'):
        command("Wang Xiu", "--dry-run")


def test_the_command_imports_once(world, command):
    group = f"--group={world.group.pk}"
    added = command(REGISTER, group, "--initials", "--lines=2,3")["players"]
    assert added == [{"name": "Anna K."}, {"name": "Łukasz Ż."}]
    assert command(REGISTER, "--group=Tuesdays")["players"] == [{"name": NAMES[2]}]
    assert command(REGISTER, group)["players"] == []
    with pytest.raises(CommandError, match="Choose people with --lines"):
        command("Jan Lis\n" * 3, group)
    flags = ["--libraries", f"--organisation={world.organisation.pk}"]
    assert command("Filia 2", *flags)["libraries"] == [{"name": "Filia 2", "address": ""}]
