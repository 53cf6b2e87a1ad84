"""A library's own photos in place of the steps' drawings."""

import pytest
from django.urls import reverse

from campaigns.libraries.models import Photo
from campaigns.uploads.models import Upload
from tests.campaigns.missions.holding import hold
from tests.campaigns.uploads.samples import encoded, halves, sent
from tests.world import World

DRAWING = "art/steps/shelves.svg"


@pytest.fixture
def held(world):
    world.close_first_meeting()
    return hold(world)


def send(world, picture="shelves", **fields):
    address = reverse("step_photo", args=[world.library.pk, picture])
    return world.as_host().post(address, fields or {"photo": sent(encoded(halves()))})


def test_a_photo_replaces_the_drawing_on_the_phone_and_on_paper(world, held):
    phone, host = world.as_player(), world.as_host()
    picture_before = phone.get(reverse("my_mission_png")).getvalue()
    send(world)
    address = Photo.objects.get().address
    for page in (
        phone.get("/me/"),
        phone.get(reverse("my_steps", args=[held.pk])),
        host.get(reverse("print_mission_cards", args=[world.group.pk])),
        host.get(reverse("paper_part", args=[world.group.pk, "missions"])),
    ):
        assert address in page.text
        assert DRAWING not in page.text
    assert phone.get(reverse("my_mission_png")).getvalue() != picture_before
    assert phone.get(address)["Content-Type"] == "image/jpeg"
    assert World().as_player().get(address).status_code == 404
    assert address not in phone.get(reverse("my_library")).text


def test_another_library_or_another_place_keeps_the_drawing(world, held):
    send(world)
    hold(world, place="A bakery")
    assert DRAWING in world.as_player().get("/me/").text
    hold(world)
    world.enrolments[0].library = world.organisation.libraries.create(name="Oak Library")
    world.enrolments[0].save()
    assert DRAWING in world.as_player().get("/me/").text


def test_a_photo_is_replaced_and_removed_and_screens_hear_of_it(world, held):
    send(world)
    first, revision = Photo.objects.get().address, world.table.revision
    send(world)
    assert Photo.objects.get().address != first
    assert Upload.objects.count() == 1
    assert world.table.revision > revision
    send(world, remove="on")
    assert not Upload.objects.exists()
    assert DRAWING in world.as_player().get("/me/").text


def test_the_photo_of_the_entrance_is_the_one_for_going_in(world, held):
    send(world, "enter")
    assert 'alt="The entrance"' in world.as_player().get(reverse("my_library")).text
    assert Photo.objects.get().address in world.as_player().get("/me/").text


def test_a_bad_file_a_stale_page_and_an_unknown_picture_change_nothing(world):
    send(world)
    stored = Photo.objects.get().upload_id
    assert "We cannot open this file." in send(world, photo=sent(b"words")).text
    stale = send(world, **{"photo": sent(encoded(halves())), "shown-photo": ""})
    assert "A new file was added while this page was open." in stale.text
    assert send(world, "unicorn").status_code == 404
    assert Photo.objects.get().upload_id == stored
