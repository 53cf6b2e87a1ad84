from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from campaigns.accounts.actions.desks import enrol_desk, invite_desk
from campaigns.core.errors import RefusedError
from campaigns.libraries.actions.desk import look_up_code
from campaigns.meetings.models import Verdict
from campaigns.missions.models import Assignment
from campaigns.reports.models import Confirmation
from rules.labyrinth.commands import Deal, Judge, TakeAttendance
from rules.labyrinth.state import Phase
from rules.labyrinth.state import Verdict as Judged
from tests.world import World


@pytest.fixture
def assignment(world):
    world.close_first_meeting()
    return world.assignment()


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


def answer(client, assignment, value="done", **more):
    return client.post(f"/m/{assignment.code}/", {"answer": value, **more}, follow=True).text


def outcome(desk, code):
    try:
        return look_up_code(desk, code).code
    except RefusedError as refusal:
        return refusal.code


def test_a_typed_or_scanned_code_shows_the_mission_and_no_name(world, assignment):
    code = assignment.code
    for typed in (f" {code[:3].lower()} {code[3:]}", f"https://example.org/m/{code}/"):
        page = world.as_desk().get("/desk/", {"code": typed}, follow=True)
        assert page.context["card"] == assignment.card
        assert "Ania" not in page.text


def test_a_used_code_says_so_and_a_second_answer_changes_nothing(world, assignment, clock):
    assert "Thank you!" in answer(world.as_desk(), assignment)
    clock.shift(timedelta(minutes=5))
    assert "confirmed earlier" in answer(world.as_desk(), assignment, with_help="on")
    assert Confirmation.objects.get().with_help is False


def test_a_slip_is_taken_back(world, assignment):
    answer(world.as_desk(), assignment)
    assert "is taken back" in answer(world.as_desk(), assignment, "take_back")
    assert not Confirmation.objects.exists()


@pytest.mark.parametrize("status", [Assignment.Status.VOID, Assignment.Status.CLOSED])
def test_a_mission_undone_or_replaced_before_a_verdict_is_withdrawn(world, assignment, status):
    Assignment.objects.filter(pk=assignment.pk).update(status=status)
    page = world.as_desk().get(f"/m/{assignment.code}/").text
    assert "The visitor has done nothing wrong." in page
    assert 'value="done"' not in page
    answer(world.as_desk(), assignment)
    assert not Confirmation.objects.exists()


def test_another_organisations_code_is_unknown(assignment):
    page = World().as_desk().get(f"/m/{assignment.code}/")
    assert page.status_code == 404
    assert "We do not know this code." in page.text


def test_an_unknown_device_confirms_nothing(assignment):
    assert Client().post(f"/m/{assignment.code}/", {"answer": "done"}).status_code == 404


@pytest.mark.parametrize("verdict", [Judged.NOT_DONE, Judged.DONE])
def test_a_late_confirmation_is_kept_and_never_changes_the_deal(world, assignment, verdict):
    world.play_to(Phase.ATTENDANCE, turn=1)
    Confirmation.objects.all().delete()
    world.act(TakeAttendance((1, 2, 3)))
    world.act(Judge(dict.fromkeys((1, 2, 3), verdict)))
    world.act(Deal())
    state, verdicts = world.state, list(Verdict.objects.order_by("pk").values())
    assert len(verdicts) == 3
    assert "Thank you!" in answer(world.as_desk(), assignment)
    assert Confirmation.objects.get().assignment == assignment
    assert (world.state, list(Verdict.objects.order_by("pk").values())) == (state, verdicts)


def test_past_a_burst_of_misses_every_look_up_waits_its_turn(world, assignment, clock):
    assert [outcome(world.desk, "XXX") for _ in range(12)] == ["unknown_code"] * 11 + ["slow_down"]
    page = world.as_desk().get("/desk/", {"code": assignment.code})
    assert (page.status_code, page["Retry-After"]) == (429, "5")
    assert "Please wait a few seconds" in page.text
    assert f'value="{assignment.code}"' in page.text
    other = enrol_desk(invite_desk(world.library))
    assert outcome(other, assignment.code) == assignment.code
    clock.shift(5)
    assert "Thank you!" in answer(world.as_desk(), assignment)


def test_endless_guessing_gets_one_try_a_turn_and_the_desk_recovers_by_itself(world, clock):
    outcomes = []
    for _ in range(200):
        outcomes.append(outcome(world.desk, "XXX"))
        clock.shift(1)
    assert outcomes[100:].count("unknown_code") == 20
    clock.shift(timedelta(minutes=15))
    assert {outcome(world.desk, "XXX") for _ in range(10)} == {"unknown_code"}


def test_opening_the_desk_is_no_miss(world, clock):
    assert {world.as_desk().get("/desk/").status_code for _ in range(13)} == {200}
    assert outcome(world.desk, "XXX") == "unknown_code"
