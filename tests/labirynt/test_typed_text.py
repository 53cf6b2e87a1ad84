"""Markup, quotes, a line break and a formula, in every field that people type, stay text."""

import csv
import io
import json
import re
import zipfile
from collections import Counter, deque
from datetime import datetime, time, timedelta
from html import unescape
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
import time_machine
from django.apps import apps
from django.db import models
from django.test import Client
from django.urls import resolve, reverse
from django.utils import timezone

from campaigns.accounts.emails import send_invitation
from campaigns.evaluation.datasets import DATASETS
from campaigns.missions.cards import Wording
from campaigns.missions.models import Assignment, Mission
from campaigns.reminders.actions import sending, sharing
from campaigns.reports.actions import confirm, write_report
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.visitors import as_host
from rules.labyrinth import commands
from rules.labyrinth.pieces import Item
from rules.labyrinth.state import StoryPart
from tests.campaigns.tables.driving import Tags, address, begin_moves, open_prompt
from tests.listed import furnish, listed

TYPED = {
    "missions.Mission": "skills",
    "missions.MissionSet": "name",
    "people.ApiToken": "name",
    "people.Consent": "giver_name",
    "people.Group": "name",
    "people.Library": "name address opening_hours quiet_hours what_to_expect",
    "people.Organisation": "name",
    "people.Player": "name",
    "people.Staff": "name email",
    "play.Riddle": "question answer",
    "play.StoryText": "title text",
    "reports.Report": "note",
    "tables.Seat": "mage_name",
    "tables.StepNote": "text",
    "week.Subscription": "email",
    **listed("TYPED"),
}
WORDINGS = {"missions.Mission.wording", "missions.Assignment.frozen"}
# Fields with `choices` need no entry.
NOT_TYPED = {
    "accounts.DeviceUse": "browser",
    "accounts.RecoveryCode": "digest",
    "accounts.StaffSession": "session_key session_data",
    "missions.Assignment": "code",
    "missions.Mission": "key icon tags pictures edition imported_as",
    "missions.MissionSet": "imported_as sort_key search_key",
    "missions.Suiting": "left_out_tags skills",
    "people.AuditEntry": "what",
    "people.Group": "sort_key search_key",
    "people.Library": "sort_key search_key",
    "people.Organisation": "time_zone",
    "people.PasswordTry": "source account",
    "people.Player": "sort_key search_key",
    "people.RoleOffer": "kinds",
    "people.Staff": "password sort_key search_key",
    "play.StoryText": "part",
    "play.Suggestion": "prompt_id field openings",
    "reports.Report": "submission",
    "rosters.LibraryMark": "digest",
    "rosters.PlayerMark": "digest",
    "tables.Connection": "channel surface",
    "tables.Step": "role key command events",
    "tables.Table": "game bookmarks",
    "week.Delivery": "occasion",
    "week.Question": "address_hash",
    **listed("NOT_TYPED"),
}
JSON_SHAPES = {
    "missions.Mission.skills": lambda text: [text],
    "progress.Goal.levels": lambda text: [text] * 5,
    "progress.SurveyQuestion.wording": lambda text: {"en": text, "pl": text},
}
PAGES_OF_A_KIND = 2


def labels(fields):
    return [f"{model}.{name}" for model, names in fields.items() for name in names.split()]


PLANTED = [*labels(TYPED), *(f"wording.{name}" for name in Wording.__struct_fields__)]


def typed(label):
    """Its number says which field it is. It fits the shortest, a mage's 20 letters."""
    return f"={PLANTED.index(label):02}\"'><xmp xmp>\n%s"


def typed_address(label, row):
    """An address may hold markup between quotes, but no space or line break."""
    return f'"={PLANTED.index(label):02}\'><xmp>{row}"@example.org'


def plant():
    for label in labels(TYPED):
        model, _, name = label.rpartition(".")
        rows = apps.get_model(model).objects
        if name == "email":
            for pk in rows.values_list("pk", flat=True):
                rows.filter(pk=pk).update(email=typed_address(label, pk))
        else:
            rows.update(**{name: JSON_SHAPES.get(label, str)(typed(label))})
    text = {name: typed(f"wording.{name}") for name in Wording.__struct_fields__}
    wording = dict.fromkeys(("en", "pl"), text | {"steps": [text["steps"]] * 2})
    Mission.objects.update(wording=wording)
    for held in Assignment.objects.all():
        Assignment.objects.filter(pk=held.pk).update(frozen=held.frozen | {"wording": wording})


def shown_in(html, where):
    """The planted fields that this page shows, each escaped exactly once."""
    broken = re.search(r"(?i).{0,80}(<xmp|=\d\d\"'|&amp;lt;xmp)", html)
    assert not broken, f"{where}: {broken[0]}"
    return {PLANTED[int(number)] for number in re.findall(r"=(\d\d)\"?'><xmp", unescape(html))}


def crawl(client, *first_pages):
    """Follows links and redirects. Returns the fields shown, and the names of the pages."""
    shown, opened, kinds = set(), set(), Counter()
    waiting, known = deque(first_pages), set(first_pages)
    while waiting:
        url = waiting.popleft()
        parts = urlsplit(url)
        match = resolve(parts.path)
        slugs = [value for value in match.kwargs.values() if isinstance(value, str)]
        kind = (match.url_name, *slugs, *parse_qs(parts.query))
        kinds[kind] += 1
        if kinds[kind] > PAGES_OF_A_KIND:
            continue
        response = client.get(url)
        assert response.status_code in (200, 302), url
        links = [response["Location"]] if response.status_code == 302 else []
        if not links:
            opened.add(match.url_name)
        if not links and response["Content-Type"].startswith("text/html"):
            shown |= shown_in(response.text, url)
            tags = Tags(response.text).found
            links = [tag.get("href") for tag in tags if tag["tag"] == "a"]
            links += [tag.get("hx-get") for tag in tags]
        for link in filter(None, links):
            target = urljoin(url, link).partition("#")[0].removeprefix("http://testserver")
            if re.match("/(?!/|static/|api/)", target) and target not in known:
                known.add(target)
                waiting.append(target)
    return shown, opened


def live_views(world):
    phone = world.as_player()
    clients = {"host": world.as_host(), "board": phone, "home": phone}
    clients |= {kind: world.as_screen(kind) for kind in ("wall", "tablet")}
    shown = set()
    for surface, client in clients.items():
        on_this = shown_in(client.get(address(world, surface)).text, surface)
        assert on_this, surface
        shown |= on_this
    return shown


def write_for_the_table(world):
    world.group.riddles.create(question="?", answer="!")
    for part in StoryPart:
        world.group.story_texts.create(part=part, title="Title", text="Text")


@pytest.fixture
def planted(world, settings):
    """Between meetings, with a row in every table that holds typed text."""
    settings.PUBLIC_URL, settings.CAN_SEND_MAIL = "http://testserver", True
    write_for_the_table(world)
    world.close_first_meeting()
    world.group.riddles.create(question="Not asked yet", answer="!")
    write_report(world.assignment(), {"done": True, "note": "Note"})
    confirm(world.assignment(), world.desk, with_help=False)
    potion = commands.CorrectItem(1, Item.POTION, held=True)
    apply_command(world.table, as_host(world.host), potion, note="Reason")
    missions = world.organisation.missions
    own = [missions.filter(special=special).first() for special in (False, True)]
    missions.filter(pk__in=[each.pk for each in own]).update(origin="written", author=world.host)
    world.organisation.mission_sets.create(name="Set", author=world.host).missions.set(own)
    world.host.api_tokens.create(name="Token", organisation=world.organisation)
    for enrolment in world.enrolments[:2]:
        sharing.confirm(sharing.subscribe(enrolment, "carer", f"{enrolment.pk}@example.org", "en"))
    furnish(world)
    plant()
    return world


def test_every_text_field_is_planted_or_known_not_to_be_typed():
    found = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models()
        if model.__module__.startswith("campaigns.")
        for field in model._meta.fields
        if isinstance(field, models.CharField | models.TextField | models.JSONField)
        and not field.choices
    }
    assert found == {*labels(TYPED), *WORDINGS, *labels(NOT_TYPED)}


@pytest.mark.parametrize("html", ["<p><xmp xmp>", '<a title="=01"\'&gt;', "&amp;lt;xmp"])
def test_the_check_notices_text_that_is_not_escaped_exactly_once(html):
    with pytest.raises(AssertionError):
        shown_in(html, "a page")


@pytest.mark.long
def test_every_page_that_links_lead_to_shows_it_as_text(planted):
    world = planted
    carer = reverse("carer_week", args=[sharing.share(world.enrolments[0]).token])
    code = reverse("mission_code", args=[world.assignment(2).code])
    visits = {
        "preparation": crawl(world.as_host(), "/today/"),
        "erase_player": crawl(world.as_admin(), "/today/"),
        "my_journal": crawl(world.as_player(), "/me/"),
        "desk_library": crawl(world.as_desk(), "/desk/", code),
        "carer_calendar": crawl(Client(), carer),
        "screen": crawl(world.as_screen(), "/screen/"),
    }
    everywhere = set()
    for far_page, (shown, opened) in visits.items():
        assert far_page in opened
        assert shown, far_page
        everywhere |= shown
    assert set(PLANTED) - everywhere == set()


def test_the_live_views_show_it_as_text_from_the_story_to_the_certificates(world):
    write_for_the_table(world)
    world.start()
    plant()
    world.act(commands.ShowStory(StoryPart.WELCOME))
    shown = live_views(world)
    begin_moves(world)
    shown |= live_views(world)
    world.play_until(lambda state: open_prompt(state, "riddle"))
    shown |= live_views(world)
    world.play_until(lambda state: state.turn.phase == "between")
    shown |= live_views(world)
    write_report(world.assignment(), {"done": True, "note": typed("reports.Report.note")})
    world.act(commands.BeginTurn())
    world.act(commands.TakeAttendance((1, 2, 3)))
    shown |= live_views(world)
    world.act(commands.FinishToday())
    world.play_until(lambda state: not state.story.due)
    shown |= live_views(world)
    certificates = reverse("print_certificates", args=[world.group.pk, world.table.pk])
    assert shown_in(world.as_host().get(certificates).text, certificates)
    assert shown >= {
        *("play.StoryText.text", "play.Riddle.question", "play.Riddle.answer"),
        *("tables.Seat.mage_name", "reports.Report.note", "wording.title"),
    }


def test_no_cell_of_an_export_starts_a_formula_or_breaks_a_row(planted):
    admin = planted.as_admin()
    for dialect, separator in (("standard", ","), ("excel-pl", ";")):
        cells = set()
        for dataset in DATASETS:
            choice = {"dialect": dialect, "dataset": dataset, "identified": "on"}
            text = admin.post(reverse("exports"), choice).getvalue().decode("utf-8-sig")
            header, *rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            assert {len(row) for row in rows} <= {len(header)}
            cells |= {cell for row in rows for cell in row if "xmp" in cell}
        named = ("people.Player.name", "people.Group.name", "people.Library.name")
        expected = (*named, "reports.Report.note", "wording.title")
        assert cells >= {"'" + typed(label) for label in expected}
        assert cells <= {"'" + typed(label) for label in PLANTED}


def test_a_mission_set_file_holds_it_unchanged(planted):
    chosen = planted.organisation.mission_sets.get()
    response = planted.as_host().get(reverse("export_mission_set", args=[chosen.pk]))
    assert re.fullmatch(r'attachment; filename="[\w-]+\.json"', response["Content-Disposition"])
    assert response.json()["name"] == typed("missions.MissionSet.name")
    assert json.dumps(typed("wording.title")) in json.dumps(response.json())


def test_a_persons_export_shows_it_as_text(planted):
    player, admin = planted.players[0], planted.as_admin()
    for client, url, name in (
        (admin, reverse("export_player", args=[player.pk]), "people.Player.name"),
        (planted.as_player(), reverse("my_export"), "people.Player.name"),
        (admin, reverse("export_staff", args=[planted.host.pk]), "people.Staff.name"),
    ):
        response = client.post(url)
        assert not re.search(r"[<\n]", response["Content-Disposition"])
        files = zipfile.ZipFile(io.BytesIO(response.getvalue()))
        assert name in shown_in(files.read("index.html").decode(), url)
        assert json.dumps(typed(name)) in json.dumps(json.loads(files.read("data.json")))


def test_none_of_it_reaches_a_calendar(planted):
    calendar = planted.as_player().get(reverse("my_calendar")).text
    assert "BEGIN:VEVENT" in calendar
    assert "xmp" not in calendar


def test_mail_is_plain_text_and_only_the_address_reaches_a_header(planted, mailoutbox):
    planted.host.refresh_from_db()
    send_invitation(planted.host)
    meeting = planted.group.dates.order_by("starts_at")[1].starts_at
    for days in (3, 1):
        day = timezone.localdate(meeting) - timedelta(days=days)
        with time_machine.travel(timezone.make_aware(datetime.combine(day, time(19)))):
            sending.send_due()
    assert len({letter.subject for letter in mailoutbox}) == 4
    assert any(typed("wording.title") in letter.body for letter in mailoutbox)
    for letter in mailoutbox:
        message = letter.message()
        assert message.get_content_type() == "text/plain"
        assert [name for name, value in message.items() if "xmp" in value] == ["To"]
        assert len(letter.recipients()) == 1
