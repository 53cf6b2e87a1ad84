from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from campaigns.inbox.models import TEXT_LENGTH, Message
from campaigns.libraries.expected import kinds_expected
from campaigns.libraries.totals import totals_of
from campaigns.meetings.models import Outcome
from campaigns.missions.models import Mission
from campaigns.passport.seals import seals_of
from campaigns.people.models import Library
from campaigns.reports import actions
from campaigns.reports.evidence import evidence_for
from campaigns.reports.held import evidence_at
from campaigns.reports.models import Confirmation, TriedVisit
from tests.campaigns.inbox.talking import today, waiting


@pytest.fixture
def held(world):
    world.close_first_meeting()
    return world.assignment()


def tap(world, answer, **more):
    address = reverse("mission_code", args=[world.assignment().code])
    return world.as_desk().post(address, {"answer": answer, **more}, follow=True).text


def visits_and_missions(world):
    total = totals_of(world.library)[-1]
    return total.visits, total.together


def test_trying_is_a_visit_and_a_seal_but_not_a_mission_done(world, held, settings):
    settings.SERVES_ALL_WEEK = True
    tap(world, "tried")
    assert "Noted: came and tried." in tap(world, "tried")
    assert TriedVisit.objects.count() == 1
    assert visits_and_missions(world) == (1, 0)
    assert len(seals_of(held.enrolment.player.enrolments.all())) == 1
    evidence = next(each for each in evidence_at(world.table) if each.assignment == held)
    assert (evidence.suggestion, evidence.is_clear) == (Outcome.NOT_DONE, False)
    phone = world.as_player().get(reverse("my_mission")).text
    assert "You came and you tried." in phone
    assert reverse("my_desk_card", args=[held.pk]) in phone
    preparation = world.as_host().get(reverse("preparation", args=[world.group.pk])).text
    assert "Library: came and tried" in preparation


def test_the_mission_can_be_finished_on_another_day(world, held):
    tap(world, "tried")
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert "Confirmed: done." in tap(world, "done")
        tap(world, "tried")
        assert visits_and_missions(world) == (2, 1)
    evidence = evidence_for(held)
    assert (evidence.suggestion, evidence.tried) == (Outcome.DONE, None)


def test_a_stamp_with_no_day_adds_no_second_visit(world, held):
    tap(world, "tried")
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        actions.record_stamp(held, world.host)
        assert visits_and_missions(world) == (1, 1)


def test_a_player_who_says_done_is_asked(world, held):
    tap(world, "tried")
    actions.write_report(held, {"done": True})
    assert not evidence_for(held).is_clear
    actions.write_report(held, {"done": False})
    assert evidence_for(held).is_clear


def test_a_wrong_tap_is_put_right_either_way(world, held):
    tap(world, "done")
    tap(world, "take_back")
    tap(world, "tried")
    assert not Confirmation.objects.exists()
    assert held.code in world.as_desk().get("/desk/").text
    tap(world, "take_back_tried")
    assert visits_and_missions(world) == (0, 0)


def test_a_note_goes_once_with_any_button_and_never_to_the_phone(world, held):
    for _ in range(2):
        page = tap(world, "tried", note="Left upset", submission="a" * 32)
    assert "Left upset" not in page
    assert waiting(world) == [("Ania", "desk_note")]
    assert "Left upset" in today(world).text
    assert "Left upset" not in world.as_player().get(reverse("my_mission")).text


def test_a_bad_note_comes_back_and_records_nothing(world, held):
    long = "x" * (TEXT_LENGTH + 1)
    assert long in tap(world, "done", note=long)
    assert "Write something first." in tap(world, "note")
    assert not (Confirmation.objects.exists())
    assert not (Message.objects.exists())


def test_only_the_contact_that_a_host_wrote_is_shown(world, held):
    def pages():
        return [world.as_desk().get(each).text for each in ("/desk/", f"/m/{held.code}/")]

    assert not any(world.host.email in page or "Whom to contact" in page for page in pages())
    world.as_host().post(reverse("own_contact"), {"line": "600 100 200"})
    assert all("600 100 200" in page for page in pages())
    world.group.hosts.remove(world.host)
    assert not any("600 100 200" in page for page in pages())


def test_a_library_sees_kinds_that_do_not_change_with_a_visit(world, held):
    held.mission = Mission.objects.get(organisation=world.organisation, key="phone-to-renew")
    held.save()
    before = kinds_expected(world.library)
    assert "A phone call" in before
    tap(world, "done")
    assert kinds_expected(world.library) == before
    assert "A phone call" in world.as_desk().get("/desk/").text
    assert not kinds_expected(Library.objects.create(organisation=world.organisation, name="Far"))
