import io
import json
import re
import zipfile
from random import Random

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from campaigns.circle.models import Note
from campaigns.games.short import actions as sidegames
from campaigns.games.short.shelf import games_by_name
from campaigns.missions.ladder.actions import set_ladder
from campaigns.missions.models import Mission
from campaigns.reports.actions import rate_help
from campaigns.tables.access import load_table
from campaigns.tables.actions.commands import apply_command, play_bot
from campaigns.tables.games import adapter_for, current_state
from campaigns.tables.visitors import Surface, Visitor, as_host
from rules.labyrinth.commands import ChangeTerms
from rules.labyrinth.state import Pay, Terms
from tests.campaigns.tables.driving import begin_moves, open_prompt


def unpacked(answer):
    archive = zipfile.ZipFile(io.BytesIO(answer.content))
    return archive, json.loads(archive.read("data.json")), archive.read("index.html").decode()


def test_staff_get_everything_and_a_player_only_their_own(world, report_with_photo):
    world.close_first_meeting()
    report = report_with_photo(world, note="<b>Mine</b>")
    report_with_photo(world, seat=2, note="Not hers")
    rate_help(world.assignment(), 1, 2)
    Note.objects.create(group=world.group, text="Bartek sat with Anią.\nCelina was late.")
    address = reverse("export_player", args=[world.players[0].pk])

    archive, data, page = unpacked(world.as_host().post(address))
    assert [row["note"] for row in data["reports"]] == ["<b>Mine</b>"]
    assert archive.read(data["reports"][0]["photo"]) == report.photo.path.read_bytes()
    assert [row["text"] for row in data["mentions"]] == ["Bartek sat with Anią."]
    assert data["ratings"][0]["level"] == 2
    assert "With a prompt" in page
    assert "&lt;b&gt;Mine" in page

    archive, data, page = unpacked(world.as_player().post(reverse("my_export")))
    assert (data["profile"][0]["name"], len(archive.namelist())) == ("Ania", 4)
    withheld = "Bartek|Celina|Marta|Not hers|With a prompt|terms|dungeon|altar|crystal"
    assert not re.search(withheld, page + json.dumps(data), re.IGNORECASE)
    assert world.organisation.audit_entries.filter(what="person_export").count() == 2

    world.organisation.groups.create(name="Fridays").enrolments.create(player=world.players[0])
    assert world.as_host().post(address).status_code == 404
    assert world.as_admin().post(address).status_code == 200

    _, data, page = unpacked(world.as_admin().post(reverse("export_staff", args=[world.host.pk])))
    assert data["account"][0]["email"] == world.host.email
    assert data["groups"] == [{"name": "Tuesdays"}]
    assert world.host.password not in page + json.dumps(data)


def test_a_players_own_export_says_what_is_missing_and_whom_to_ask(world):
    _archive, _data, page = unpacked(world.as_player().post(reverse("my_export")))
    assert "your goals and what the host counts are not here. You can ask the host" in page


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_page_is_in_words_and_only_the_json_in_codes(world, language):
    ania = world.players[0]
    begin_moves(world)
    lay = open_prompt(world.state, "lay").options[0]
    apply_command(world.table, Visitor(Surface.BOARD, 1, ania), lay)
    world.act(ChangeTerms(1, Terms(spared=True, pay=Pay(basic=6))))
    set_ladder(ania, level=2, skills=["asking"], left_out_tags=[Mission.Tag.values[0]])
    sidegames.set_offer(world.group, enabled=True, at_home=False)
    for game in games_by_name().values():
        match = sidegames.start_match(
            world.group, game, game.variants[0], [world.enrolments[0], None]
        )
        while play_bot(match.table) or _play_for_first_seat(match.table, world.host):
            if match.table.steps.count() > 12:
                break

    def export(browser, *route):
        address = reverse(route[0], args=route[1:])
        return unpacked(browser.post(address, headers={"Accept-Language": language}))[1:]

    data, page = export(world.as_admin(), "export_player", ania.pk)
    _own_data, own_page = export(world.as_player(), "my_export")
    _host_data, host_page = export(world.as_admin(), "export_staff", world.host.pk)

    for each in (page, own_page, host_page):
        text = strip_tags(each)
        assert not re.findall(r"[{}]|&quot;|\b[a-z]+_[a-z]+\b|Bartek|Celina", text)
    assert data["moves"][0]["command"]["field"] == lay.field
    assert data["mages"][0]["terms"]["pay"]["basic"] == 6
    assert (data["suiting"][0]["level"], data["suiting"][0]["skills"]) == (2, ["asking"])
    assert data["suiting"][0]["left_out_tags"] == [Mission.Tag.values[0]]
    if language == "en":
        assert f"Ania lays a tile on {lay.field}." in own_page
        assert "Spare this player all losses<br>" in page
        assert "Tiles for a basic mission: 6" in page
        assert "Meeting 1 begins." in host_page


def _play_for_first_seat(table, host):
    table = load_table(table.pk)
    command = adapter_for(table).rules.bot_command(current_state(table), 1, Random(0))
    return apply_command(table, as_host(host), command)
