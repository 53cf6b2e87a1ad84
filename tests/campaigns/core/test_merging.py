"""Pages that were left open while someone else saved."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.accounts.actions.staff import set_roles
from campaigns.circle.models import Note
from campaigns.people.models import Role
from campaigns.privacy.actions.erasure import erase_person
from campaigns.reports.models import Report
from tests.campaigns.missions.writing import write
from tests.campaigns.uploads.samples import encoded, halves
from tests.open_pages import OpenPage

OUTBOX = {"Accept": "application/json"}


@pytest.fixture(autouse=True)
def _own_files(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path


def photo():
    return SimpleUploadedFile("photo.jpg", encoded(halves()))


@pytest.fixture
def reports(world):
    """Opens the first player's report, as the host or as the player."""
    world.close_first_meeting()
    mission = [world.assignment().pk]
    pages = {
        "host": (world.as_host(), reverse("report_for", args=mission)),
        "player": (world.as_player(), reverse("my_report", args=mission)),
    }
    return lambda who: OpenPage(*pages[who], "done")


def stored_report():
    return Report.objects.values_list("feeling", "note", "entered_by").get()


def test_a_rating_leaves_the_players_newer_report_alone(world, reports):
    reports("player").save(done="True", feeling="good")
    hosts = reports("host")
    reports("player").save(feeling="hard", note="Too loud")
    hosts.save(level="1")
    assert stored_report() == ("hard", "Too loud", None)
    assert world.assignment().ratings.get().level == 1


def test_a_queued_report_adds_to_what_the_host_entered_meanwhile(reports):
    phone = reports("player")
    reports("host").save(done="True", note="Told me at the door")
    assert phone.send(OUTBOX, done="True", feeling="hard").json()["saved"]
    assert stored_report() == ("hard", "Told me at the door", None)


def test_the_outbox_is_told_of_a_conflict_and_can_send_again(reports):
    phone = reports("player")
    reports("host").save(done="True", note="Hers")
    answer = phone.send(OUTBOX, done="True", note="Mine").json()
    assert not answer["saved"]
    assert "“Hers”" in answer["problems"][0]
    assert stored_report()[1] == "Hers"
    assert phone.send(OUTBOX, done="True", **answer["shown"]).json()["saved"]
    assert stored_report()[1] == "Mine"


def test_a_repeat_is_no_conflict_with_the_hosts_later_edit(reports):
    phone, sent = reports("player"), {"done": "True", "note": "Mine", "submission": "a" * 32}
    phone.send(OUTBOX, **sent)
    reports("host").save(note="Hers")
    assert phone.send(OUTBOX, **sent).json()["saved"]
    assert stored_report()[1] == "Hers"


def test_a_page_that_is_changed_after_sending_follows_itself(reports):
    phone = reports("player")
    phone.send(OUTBOX, done="True", feeling="good", note="Oops", photo=photo())
    marks = {"earlier-feeling": "good", "earlier-note": "Oops"}
    assert phone.send(OUTBOX, done="True", feeling="hard", photo=photo(), **marks).json()["saved"]
    assert stored_report() == ("hard", "", None)


@pytest.mark.parametrize("first_arrived", [False, True])
def test_a_change_after_sending_is_no_conflict_with_a_hosts_note(reports, first_arrived):
    reports("player").save(done="True", feeling="good")
    phone = reports("player")
    if first_arrived:
        phone.send(OUTBOX, feeling="hard")
    reports("host").save(note="Hers")
    earlier = {"earlier-feeling": "hard", "earlier-help": ""}
    assert phone.send(OUTBOX, feeling="good", help="some", **earlier).json()["saved"]
    assert Report.objects.values_list("feeling", "help", "note").get() == ("good", "some", "Hers")


def test_a_host_is_told_that_she_would_replace_the_players_words(reports):
    hosts = reports("host")
    assert "their own words" not in hosts.response.text
    reports("player").save(done="True", note="Too loud")
    back = hosts.send_and_get_back(done="True", note="Fine").response.text
    for words in ("their own words", "Saving again replaces", "Too loud", "Your version"):
        assert words in back


def test_a_host_does_not_remove_a_photo_that_she_has_not_seen(reports):
    reports("player").save(done="True", photo=photo())
    hosts = reports("host")
    reports("player").save(photo=photo())
    back = hosts.send_and_get_back(remove_photo="on")
    assert Report.objects.get().photo
    back.save()
    assert not Report.objects.get().photo


@pytest.fixture
def library_pages(world):
    address = reverse("library", args=[world.library.pk])
    desk = OpenPage(world.as_desk(), reverse("desk_library"), "address")
    return desk, OpenPage(world.as_host(), address, "address")


def test_a_hosts_old_page_keeps_the_desks_new_hours(world, library_pages):
    desk, host = library_pages
    desk.save(opening_hours="Mon 9-17\nTue 9-15")
    host.save(name="Oak Library")
    world.library.refresh_from_db()
    assert (world.library.name, world.library.opening_hours) == (
        "Oak Library",
        "Mon 9-17\nTue 9-15",
    )


def test_a_photo_does_not_replace_one_that_came_meanwhile(world, library_pages):
    desk, host = library_pages
    desk.save(entrance=photo())
    first = world.library.photos.get().upload_id
    back = host.send_and_get_back(entrance=photo())
    assert "A new file was added" in back.response.text
    assert world.library.photos.get().upload_id == first
    back.save(entrance=photo())
    assert world.library.photos.get().upload_id != first


def open_notes(world):
    note = world.group.notes.first() or world.group.notes.create(text="Bring")
    return OpenPage(world.as_host(), reverse("edit_note", args=[world.group.pk, note.pk]), "text")


def test_two_hosts_notes_are_both_shown_and_neither_is_lost(world):
    first, second = open_notes(world), open_notes(world)
    first.save(text="Bring <glue>")
    back = second.send_and_get_back(text="Bring cards")
    assert "Bring &lt;glue&gt;" in back.response.text
    assert back["text"] == ["Bring cards"]
    assert Note.objects.get().text == "Bring <glue>"
    open_notes(world).save(text="Bring tape")
    again = back.send_and_get_back()
    assert "Bring tape" in again.response.text
    again.save()
    assert Note.objects.get().text == "Bring cards"


def test_the_same_change_sent_twice_is_no_conflict(world):
    page = open_notes(world)
    page.save(text="Bring glue")
    page.save(text="Bring glue")


def test_notes_stored_with_windows_line_breaks_count_as_left_alone(world):
    Note.objects.create(group=world.group, text=" One\r\nTwo")
    page = open_notes(world)
    Note.objects.update(text="Three")
    page.save()
    assert Note.objects.get().text == "Three"


def test_an_old_page_does_not_write_an_erased_name_back(world):
    open_notes(world).save(text="Bartek likes maps")
    page = open_notes(world)
    erase_person(world.players[1], world.organisation, world.admin)
    page.save()
    assert "Bartek" not in Note.objects.get().text


def test_words_added_on_an_old_page_land_on_the_text_without_the_erased_name(world):
    open_notes(world).save(text="Bartek ok\nMaps")
    page = open_notes(world)
    erase_person(world.players[1], world.organisation, world.admin)
    blanked = Note.objects.get().text
    page.save(text="Bartek ok\nMaps today")
    assert Note.objects.get().text == f"{blanked} today"


def test_a_text_that_comes_back_in_a_conflict_has_lost_the_erased_name(world):
    open_notes(world).save(text="Bartek likes maps")
    page = open_notes(world)
    open_notes(world).save(text="Bartek likes trains")
    erase_person(world.players[1], world.organisation, world.admin)
    back = page.send_and_get_back(text="Bartek likes cards")
    assert "Bartek" not in back["text"][0] + back["shown-text"][0]
    assert back["text"][0].endswith("likes cards")


@pytest.mark.parametrize("loses_role", [False, True])
def test_an_old_settings_page_does_not_give_a_removed_host_her_group(world, loses_role):
    removed, added = world.add_host("Olga"), world.add_host("Iga")
    world.group.hosts.add(removed)
    page = OpenPage(world.as_host(), reverse("group_settings", args=[world.group.pk]), "hosts")
    if loses_role:
        set_roles(world.organisation, removed, [Role.Kind.ADMIN])
    else:
        world.group.hosts.remove(removed)
    page.save(name="Fridays", hosts=[*page["hosts"], added.pk])
    assert set(world.group.hosts.all()) == {world.host, added}


def test_a_mages_name_that_was_left_alone_keeps_its_newer_value(world):
    world.start()
    page = OpenPage(world.as_player(), reverse("change_my_mage"), "mage_name")
    world.table.seats.filter(number=1).update(mage_name="Merlin")
    page.save(mark="crown")
    assert world.table.seats.get(number=1).mage_name == "Merlin"


def test_the_editors_preview_shows_what_was_left_alone(world):
    mission = write(world.as_host())
    page = OpenPage(world.as_host(), reverse("edit_mission", args=[mission.pk]), "en-title")
    page.action = reverse("preview_mission")
    assert mission.card.text.title in page.send().text
