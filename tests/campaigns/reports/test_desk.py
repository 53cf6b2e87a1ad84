from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from campaigns.accounts.actions.desks import invite_desk
from campaigns.missions.models import Assignment
from campaigns.reports.models import Confirmation
from tests.world import World

DONE = {"answer": "done"}


@pytest.fixture
def link(world):
    world.close_first_meeting()
    return f"/m/{world.assignment().code}/"


@pytest.fixture
def branch_desk(world):
    branch, desk = world.organisation.libraries.create(name="Branch"), Client()
    desk.post(f"/d/{invite_desk(branch).token}/")
    return desk


def test_a_desk_sees_the_task_and_nothing_of_the_person(world, link):
    desk = world.as_desk()
    before = desk.get(link)
    assert before.context["card"] == world.assignment().card
    assert not Confirmation.objects.exists()
    for page in (before, desk.post(link, DONE, follow=True)):
        for private in ("Ania", "Marta", "Tuesdays", "Foundation"):
            assert private not in page.text


def test_one_tap_confirms_and_a_second_changes_nothing(world, link, branch_desk):
    revision = world.table.revision
    world.as_desk().post(link, {**DONE, "with_help": "on"})
    first = list(Confirmation.objects.values())
    assert "Confirmed: done with help." in branch_desk.post(link, DONE, follow=True).text
    assert list(Confirmation.objects.values()) == first
    assert world.table.revision == revision + 1


def test_any_of_the_organisations_libraries_can_confirm(link, branch_desk):
    branch_desk.post(link, DONE)
    assert Confirmation.objects.get().library.name == "Branch"


def test_nobody_but_our_desks_can_confirm(world, link):
    for someone in (Client(), world.as_player(1), world.as_host(), World().as_desk()):
        assert someone.post(link, DONE).status_code == 404
    assert not Confirmation.objects.exists()


def test_an_unknown_device_cannot_tell_a_real_code_from_an_invented_one(world, link):
    for someone in (Client(), world.as_player(1)):
        real, invented = someone.get(link), someone.get("/m/000000/")
        assert "Please stamp or initial the card" in real.text
        assert (real.content, dict(real.headers)) == (invented.content, dict(invented.headers))


def test_a_code_can_be_typed_or_come_from_a_barcode_scanner(world, link):
    code, desk = world.assignment().code, world.as_desk()
    for typed in (f"{code[:3]} {code[3:]}".lower(), f"https://labirynt.example.org{link}"):
        assert desk.get("/desk/", {"code": typed}).url == link
    for typed in ("000 000", "???", "\0"):
        page = desk.get("/desk/", {"code": typed}).text
        assert "We do not know this code" in page
        assert f'value="{typed}"' in page


def test_a_slip_is_taken_back_only_by_its_own_desk_and_soon(world, link, branch_desk):
    def takes_back(desk):
        desk.post(link, {"answer": "take_back"})
        return not Confirmation.objects.exists()

    world.as_desk().post(link, DONE)
    assert not takes_back(branch_desk)
    assert takes_back(world.as_desk())
    world.as_desk().post(link, DONE)
    Confirmation.objects.update(created_at=F("created_at") - timedelta(hours=13))
    assert not takes_back(world.as_desk())


def test_a_withdrawn_mission_or_an_odd_answer_gets_a_sentence(world, link):
    desk = world.as_desk()
    assert "Use one of the buttons" in desk.post(link, {"answer": "maybe"}, follow=True).text
    Assignment.objects.update(status="void")
    assert "was withdrawn" in desk.post(link, DONE, follow=True).text
    assert not Confirmation.objects.exists()


def test_a_host_records_and_removes_a_stamp_but_never_a_desks_word(world, link):
    host, address, mission = (
        world.as_host(),
        f"/tables/{world.table.pk}/host/stamp/",
        world.assignment().pk,
    )
    host.post(address, {"stamped": mission})
    assert Confirmation.objects.values_list("source", "library").get() == (
        "stamp",
        world.library.pk,
    )
    host.post(address, {"unstamped": mission})
    world.as_desk().post(link, DONE)
    host.post(address, {"unstamped": mission})
    assert Confirmation.objects.get().source == "desk"
