import re

import pytest
from django.urls import reverse

from campaigns.meetings.models import Outcome
from campaigns.missions.models import Assignment
from campaigns.passport import lore
from campaigns.passport.seals import seals_of
from campaigns.people import actions as people
from campaigns.reports import actions as reports
from rules.labyrinth import commands
from rules.labyrinth.state import Change, Pay, Phase, Terms

FIRST_PAGE = "The missing seal"


@pytest.fixture
def held(world):
    world.close_first_meeting()
    return world.assignment()


def sealed(world, seat=1):
    return [seal.assignment for seal in seals_of(world.players[seat - 1].enrolments.all())]


def reward(world):
    page = world.as_player().get(reverse("my_mission")).text
    return re.search(r'<p class="earns".*?</p>|<section class="moment.*?</section>', page, re.S)[0]


@pytest.mark.parametrize("said_by", ["player", "library"])
def test_trying_gives_the_same_seal_but_only_finishing_promises_tiles(world, held, said_by):
    assert (sealed(world), FIRST_PAGE in reward(world)) == ([], False)
    if said_by == "player":
        reports.write_report(held, {"done": False, "feeling": "hard"})
    else:
        reports.record_tried(held, world.desk)
    assert sealed(world) == [held]
    assert "A seal for your passport" in reward(world)
    assert "tiles" not in reward(world).lower()
    reports.write_report(held, {"done": True})
    assert FIRST_PAGE in reward(world)
    assert "Tiles wait for you" in reward(world)
    assert (sealed(world), sealed(world, 2)) == ([held], [])


def test_a_desks_slip_leaves_no_seal(world, held):
    reports.confirm(held, world.desk, with_help=False)
    assert sealed(world) == [held]
    reports.take_back_confirmation(held, world.desk)
    assert sealed(world) == []


def test_any_verdict_but_an_excused_week_gives_a_seal(world, held):
    verdict = held.verdicts.create(meeting=world.table.meetings.get(), outcome="done", tiles=1)
    for outcome in Outcome:
        verdict.outcome = outcome
        verdict.save()
        assert sealed(world) == ([] if outcome is Outcome.EXCUSED else [held])


def test_the_mission_gives_the_groups_tiles_and_never_a_private_number(world, held):
    usual = reward(world)
    assert f"usually gives {7 if held.card.special else 5} tiles" in usual
    world.act(commands.ChangeTerms(1, Terms(pay=Pay(basic=9, special=9))))
    world.act(commands.AnnounceChange(Change(basic=6, special=6)))
    assert reward(world) == usual
    world.play_to(Phase.BETWEEN, turn=1)
    assert "usually gives 6 tiles" in reward(world)


def test_a_seal_outlasts_its_mission_and_campaign_and_prints_with_the_certificate(world, held):
    reports.write_report(held, {"done": False})
    first = world.table
    world.act(commands.FinishToday())
    world.start()
    for status in (Assignment.Status.CLOSED, Assignment.Status.VOID):
        Assignment.objects.filter(pk=held.pk).update(status=status)
        assert sealed(world) == [held]
    assert FIRST_PAGE in world.as_player().get(reverse("my_certificate", args=[first.pk])).text
    printed = world.as_host().get(reverse("print_certificates", args=[world.group.pk, first.pk]))
    assert printed.text.count(FIRST_PAGE) == 1


def test_a_host_sees_no_seal_from_another_hosts_group(world, held):
    reports.write_report(held, {"done": True})
    colleague = world.add_host("Olga")
    theirs = people.create_group(colleague, "Fridays").enrolments.create(player=world.players[0])
    people.set_membership(held.enrolment, member=False)
    page = world.as_staff(colleague).get(reverse("player_passport", args=[theirs.pk]))
    assert (page.status_code, FIRST_PAGE in page.text) == (200, False)
    assert FIRST_PAGE in world.as_player().get(reverse("my_passport")).text


def test_seals_go_on_after_the_tale_and_keep_their_pages(world, held):
    for serial in range(10, 10 + len(lore.pages())):
        values = {"mission": held.mission, "frozen": held.frozen, "status": "closed", "turn": 0}
        later = held.enrolment.assignments.create(
            table=held.table, serial=serial, code=f"c{serial}", **values
        )
        later.reports.create(attempt=1)
    reports.confirm(held, world.desk, with_help=False)
    seals = seals_of(world.players[0].enrolments.all())
    assert [seal.page for seal in seals] == [*lore.pages(), None]
    assert seals[-1].assignment == held
    assert world.as_player().get(reverse("my_passport")).text.count("the end of the tale") == 1
