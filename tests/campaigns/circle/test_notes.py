from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse

from campaigns.circle.models import Note
from campaigns.console.actions.regrouping import move_to_group
from campaigns.people.actions import create_group
from campaigns.privacy.actions.erasure import erase_person
from tests.campaigns.circle.meeting import Meeting
from tests.campaigns.tables.driving import undo


def test_a_quick_note_is_dated_signed_kept_once_and_outlives_undo(world):
    meeting = Meeting(world, "check_in")
    for _twice in range(2):
        assert meeting.post("host", "note", text="Likes maps", seat=2) == 204
    assert meeting.post("host", "note", text=" ") == "bad_note"
    assert meeting.post("host", "note", text="Who?", seat=9) == "gone"
    note = Note.objects.get()
    assert (note.enrolment, note.author) == (world.enrolments[1], world.host)
    assert note.meeting.number == 1
    undo(world)
    page = meeting.clients["host"].get(reverse("player_notes", args=[note.enrolment_id]))
    assert "Likes maps" in page.text


def test_erasure_deletes_notes_on_a_player_and_blanks_their_name_in_others(world):
    host = world.as_host()
    for enrolment in world.enrolments[:2]:
        host.post(reverse("player_notes", args=[enrolment.pk]), {"text": "Ania helped"})
    host.post(reverse("group_notes", args=[world.group.pk]), {"text": "Ania was late"})
    erase_person(world.players[0], world.organisation, world.admin)
    assert sorted(Note.objects.values_list("text", flat=True)) == ["[…] helped", "[…] was late"]


def test_a_former_host_no_longer_reads_notes_on_a_player_who_moved(world):
    world.group.notes.create(text="Likes maps", enrolment=world.enrolments[0])
    host, path = world.as_host(), reverse("group_notes", args=[world.group.pk])
    assert "Likes maps" in host.get(path).text
    move_to_group(world.enrolments[0], create_group(world.add_host("Ola"), "Fridays"), world.host)
    assert "Likes maps" not in host.get(path).text


def test_the_single_box_becomes_a_note_without_a_date(committed_world):
    world, text = committed_world, "Zażółć\r\ngęślą"
    empty = create_group(world.host, "Fridays")
    executor = MigrationExecutor(connection)
    old = executor.migrate([("circle", "0001_initial")]).apps.get_model("people", "Notes")
    old.objects.create(group_id=world.group.pk, text=text)
    old.objects.create(group_id=empty.pk, text=" ")
    MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())

    note = Note.objects.get()
    assert (note.group, note.text, note.written_at) == (world.group, text, None)
    page = world.as_host().get(reverse("group_notes", args=[world.group.pk]))
    assert "Earlier notes, with no date" in page.text
