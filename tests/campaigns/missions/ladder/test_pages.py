from django.urls import reverse

from campaigns.missions.access import missions_of
from campaigns.missions.drawing import suiting_of
from campaigns.missions.ladder.actions import set_ladder
from campaigns.missions.ladder.forms import skill_value
from campaigns.missions.ladder.standing import history_in, standing_of
from campaigns.missions.models import Mission
from rules.labyrinth import commands
from tests.campaigns.missions.ladder.climbing import begin, ladder_url, meet, turned
from tests.campaigns.missions.writing import write
from tests.campaigns.progress import making
from tests.campaigns.tables.driving import undo


def save(world, **data):
    return world.as_host().post(ladder_url(world), {"level": 2} | data)


def test_the_deck_follows_the_ladder_and_undo_turns_up_the_same_cards(world):
    assert save(world, skills=["asking"]).status_code == 302
    begin(world)
    world.act(commands.TurnCards(1))
    cards = turned(world)
    assert [(each.level, "asking" in each.skills) for each in cards] == [(2, True)] * 2
    undo(world)
    world.act(commands.TurnCards(1))
    assert turned(world) == cards


def test_a_skill_that_has_run_out_is_offered_from_a_level_up_and_never_dealt(world):
    missions = missions_of(world.organisation)
    spent = [each.pk for each in missions.filter(level=1) if "asking" in each.skills]
    missions.filter(pk__in=spent).update(retired=True)
    save(world, level=1, skills=["asking"])
    begin(world)
    assert "is left at this level" in world.as_host().get(ladder_url(world)).text
    world.act(commands.TurnCards(1))
    assert [(each.level, "asking" in each.skills) for each in turned(world)] == [
        (1, False),
        (2, True),
    ]
    assert world.as_player().get(reverse("my_board")).text.count("A bigger challenge") == 1
    world.act(commands.DrawForAll())
    assert world.assignment().mission.level == 1


def test_one_or_two_skills_are_tied_to_a_goal(world):
    making.turn_on(world)
    goal = making.add_goal(world)
    assert "two skills at most" in save(world, skills=["asking", "needs", "talking"]).text
    assert "once you choose a skill" in world.as_host().get(ladder_url(world)).text
    assert suiting_of(world.players[0]).level == 1
    save(world, goal=goal.pk, skills=["asking"])
    assert suiting_of(world.players[0]).goal == goal.pk
    save(world, goal="", skills=["asking"])
    assert suiting_of(world.players[0]).goal is None


def test_a_goal_that_the_host_cannot_see_stays_tied(world):
    set_ladder(world.players[0], level=1, skills=["asking"], goal=999)
    save(world, skills=["talking"])
    assert suiting_of(world.players[0]).goal == 999


def test_an_organisation_s_own_skill_can_be_ticked_and_unticked(world):
    Mission.objects.filter(pk=write(world.as_host()).pk).update(skills=["Riding a bus"])
    tick = skill_value("Riding a bus")
    save(world, skills=[tick])
    assert suiting_of(world.players[0]).skills == ["Riding a bus"]
    save(world, **{"shown-skills": tick})
    assert suiting_of(world.players[0]).skills == []


def test_both_pages_count_what_was_done_and_say_what_has_not_come_up(world):
    save(world, skills=["asking"])
    begin(world)
    solo = missions_of(world.organisation).filter(together=False)
    other = next(each for each in solo if "asking" not in each.skills)
    world.act(commands.AssignMission(1, other.key))
    meet(world)
    practised = standing_of(world.players[0], history_in(world.enrolments[0])).practised
    counts = {each.skill: each.done for each in practised}
    assert counts == {"asking": 0} | dict.fromkeys(other.skills, 1)
    pages = ((world.as_host(), ladder_url(world)), (world.as_player(), reverse("my_ladder")))
    line = "“Asking for help” has not come up"
    assert all(line in client.get(url).text for client, url in pages)
    assert "Asking for help" not in world.as_player(2).get(reverse("my_ladder")).text
    world.act(commands.DrawMission(1))
    assert not any(line in client.get(url).text for client, url in pages)
