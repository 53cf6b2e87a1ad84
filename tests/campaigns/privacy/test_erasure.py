import logging
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from django.conf import settings
from django.db import connection
from django.urls import reverse

from campaigns.circle.models import Note
from campaigns.console.actions import roster
from campaigns.core.errors import RefusedError
from campaigns.evaluation.actions.exports import build_zip, zip_path
from campaigns.games.labyrinth.actions.campaign import start_practice
from campaigns.missions.models import Assignment, Mission
from campaigns.people.models import Player, Staff
from campaigns.people.personal_data import Subject
from campaigns.privacy.actions.erasure import erase_person
from campaigns.privacy.holdings import Mentions
from campaigns.privacy.models import Revocation
from campaigns.reminders.actions import sharing
from campaigns.reports.actions import write_report
from campaigns.tables.models import StepNote
from rules.labyrinth import commands
from rules.labyrinth.state import Phase
from tests.campaigns.tables.driving import undo
from tests.world import World

SENTENCE = "ZENOBIA, o Zenobii i z zenobią Trzmielewską"
PRINT_FILES = "import sys\nfor p in sys.argv[1:]: sys.stdout.buffer.write(open(p, 'rb').read())"


def traces(*words):
    paths = [path for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file()]
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        paths += database.parent.glob(f"{database.name}*")
    # In another process: closing a file here would drop the locks that SQLite holds on it.
    stored = subprocess.check_output([sys.executable, "-c", PRINT_FILES, *paths]).lower()
    return {word for word in words if word.encode() in stored}


def plant(world):
    group, enrolment = world.group, world.enrolments[0]
    group.name = f"Group of {SENTENCE}"
    group.save()
    Note.objects.create(group=group, text=f"Bartek helped. {SENTENCE}")
    group.riddles.create(question=SENTENCE, answer="Zenobia")
    group.story_texts.create(part="intro", title="Zenobia", text=f"{SENTENCE}, mage Quillabor")
    world.table.seats.filter(number=1).update(mage_name="Quillabor")
    world.table.seats.filter(number=2).update(mage_name="Fan Zenobii")
    StepNote.objects.create(step=world.table.current, text=SENTENCE)
    write_report(world.assignment(2), {"done": True, "note": SENTENCE})
    mission = world.assignment(3).mission
    mission.wording["en"] |= {"title": "Ask Zenobia", "steps": [SENTENCE]}
    mission.origin = Mission.Origin.WRITTEN
    mission.save()
    mission.assignments.update(frozen=mission.frozen())
    world.organisation.mission_sets.create(name="For Zenobia")
    enrolment.player.consents.update(giver_name="Hildegarda Trzmielewska")
    sharing.subscribe(enrolment, "carer", "hildegarda@example.org", "en")
    start_practice(enrolment).seats.filter(number=1).update(mage_name="Zenobia")
    export = world.organisation.exports.create(dialect="standard", identified=True)
    build_zip(export)
    return zip_path(export)


def test_a_name_planted_everywhere_is_found_nowhere(transactional_db, report_with_photo, caplog):
    caplog.set_level(logging.INFO)
    world = World(("Zenobia Trzmielewska", "Bartek", "Celina"))
    world.close_first_meeting()
    report_with_photo(world, note="An earlier wording by Zenobia")
    report_with_photo(world, note=SENTENCE * 40)
    built = plant(world)
    planted = ("zenobi", "trzmielewsk", "quillabor", "hildegard")
    assert b"Zenobia" in zipfile.ZipFile(built).read("attendance.csv")
    assert connection.vendor != "sqlite" or traces(*planted) == set(planted)

    admin, address = world.as_admin(), reverse("erase_player", args=[world.players[0].pk])
    assert "Riddles: 4" in admin.get(address).text
    assert "is erased" in admin.post(address, follow=True).text

    assert traces(*planted) == set()
    assert not built.exists()
    assert "zenobi" not in caplog.text.lower()
    assert Note.objects.get().text == "Bartek helped. […], o […] i z […]"
    assert world.assignment(3).card.text.title == "Ask […]"
    assert world.organisation.audit_entries.get(what="erasure").actor == world.admin


def test_the_campaign_opens_undoes_plays_on_and_replays(world):
    world.play_to(Phase.REPORTS, turn=1)
    erase_person(world.players[0], world.organisation, world.admin)
    host = world.as_host()

    def opens():
        pages = ("group", "players", "preparation", "chronicle")
        texts = [host.get(reverse(page, args=[world.group.pk])) for page in pages]
        texts.append(world.as_player(2).get(reverse("my_board")))
        return all(each.status_code == 200 and "Ania" not in each.text for each in texts)

    assert opens()
    with pytest.raises(RefusedError, match="needs_player"):
        world.act(commands.ResumeMage(1))
    undo(world)
    assert [mage.seat for mage in world.state.active] == [2, 3]
    assert opens()
    world.play_to(Phase.BETWEEN, turn=1)
    assert opens()
    roster.add_players(world.group, world.host, ["Darek"])
    assert [mage.seat for mage in world.state.active] == [4, 2, 3]
    chronicle = reverse("chronicle", args=[world.group.pk])
    assert {host.get(chronicle, {"step": step}).status_code for step in (1, 5, 12)} == {200}
    assert set(Assignment.objects.values_list("enrolment__player__name", flat=True)) == {
        *("Bartek", "Celina")
    }


@pytest.mark.parametrize(("ticked", "left"), [({}, "Ania"), ({"doubtful_too": "on"}, "[…]")])
def test_a_namesake_and_another_group_keep_their_words(db, ticked, left):
    world = World(("Ania Kowalska", "Ania Nowak"))
    other = world.organisation.groups.create(name="Fridays")
    for group in (world.group, other):
        Note.objects.create(group=group, text="Ania Kowalska, Ania Nowak, Ania")
    admin, address = world.as_admin(), reverse("erase_player", args=[world.players[0].pk])
    assert "could mean either person" in admin.get(address).text
    admin.post(address, ticked)
    assert Note.objects.get(group=world.group).text == f"[…], Ania Nowak, {left}"
    assert Note.objects.get(group=other).text == "[…], Ania Nowak, Ania"
    assert Player.objects.get().name == "Ania Nowak"


def test_an_admin_erases_a_host_but_not_themselves(committed_world):
    world = committed_world
    host = world.add_host("Gryzelda")
    world.group.hosts.add(host)
    host.api_tokens.create(name="Gryzelda's laptop")
    Note.objects.create(group=world.group, text=f"Ask Gryzeldę at {host.email}")
    browser, admin = world.as_staff(host), world.as_admin()
    assert admin.get(reverse("staff_privacy", args=[host.pk])).status_code == 200
    for member in (host, world.admin):
        admin.post(reverse("erase_staff", args=[member.pk]))
    assert traces("gryzeld") == set()
    assert browser.get(reverse("today")).status_code == 302
    assert [each.name for each in Staff.objects.order_by("pk")] == ["Ewa", "Marta", "[…]"]
    assert admin.get(reverse("staff_privacy", args=[host.pk])).status_code == 404


def test_a_surname_that_was_never_stored_goes_when_the_admin_types_it(db):
    world = World(["Zbigniew B.", "Ania"])
    Note.objects.create(group=world.group, text="Brzęczyk lubi pociągi. Zbyszek i Ania.")

    address = reverse("erase_player", args=[world.players[0].pk])
    world.as_admin().post(address, {"other_names": "Brzęczyk, zbyszek,"})

    assert Note.objects.get().text == "[…] lubi pociągi. […] i Ania."
    stored = str(list(Revocation.objects.values())).lower()
    assert "brz" not in stored
    assert "zbysz" not in stored


def test_the_admin_sees_each_doubtful_mention_and_is_told_what_stays(db):
    world = World(["Kuba N.", "Kuba N. (2)"])
    notes = f"Kuba sam.\nKuba N. 2 wyszedł{' dalej' * 9} daleko.\nKuba N. (2) płakał."
    Note.objects.create(group=world.group, text=notes)
    assert Mentions().rows(Subject(world.players[0], world.organisation, world.admin)) == []
    admin, address = world.as_admin(), reverse("erase_player", args=[world.players[1].pk])

    page = admin.get(address).text
    assert "<q>«Kuba» sam.</q>" in page
    assert "<q>«Kuba N. 2» wyszedł dalej" in page
    assert "daleko" not in page
    assert "płakał" not in page
    assert world.organisation.audit_entries.filter(action="saw", what="privacy").exists()

    assert re.search(r"so they stay: Tuesdays · [^<]+: 2\.", admin.post(address, follow=True).text)


def test_the_admin_is_told_beforehand_what_erasing_does_to_the_evaluation(world):
    page = world.as_admin().get(reverse("erase_player", args=[world.players[0].pk])).text
    assert "goals, survey answers" in page
    assert "even for past periods. Frozen reports for funders keep their figures." in page
