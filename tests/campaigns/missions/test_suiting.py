from django.urls import reverse
from django.utils import translation
from django.utils.html import strip_tags

from campaigns.meetings.models import DONE
from campaigns.missions import drawing
from campaigns.missions.access import missions_of
from campaigns.missions.models import Assignment
from campaigns.tables.actions.undo import redo_step, undo_step
from rules.labyrinth.commands import AssignMission, DrawForAll, DrawMission
from tests.campaigns.missions.writing import COMICS, go_to_draws, make_set, use, write
from tests.world import World

HOURS = "find-the-opening-hours"
POINT = "Find the sign with the opening hours and photograph it."


def suit(world, seat=1, **data):
    url = reverse("player_missions", args=[world.enrolments[seat - 1].pk])
    assert world.as_host().post(url, {"level": 1} | data).status_code == 302


def test_left_out_tags_narrow_only_that_player_s_deck(world):
    suit(world, left_out_tags=["reading", "card"])
    decks = go_to_draws(world)
    assert [len(decks[seat].basic + decks[seat].special) for seat in (1, 2)] == [73, 91]
    world.act(AssignMission(1, HOURS))
    assert world.assignment().mission.key == HOURS


def test_at_most_two_players_draw_one_mission(world):
    use(world, make_set(world.as_host(), missions_of(world.organisation).filter(key=HOURS)))
    go_to_draws(world)
    world.act(DrawForAll())
    assert [mage.mission and mage.mission.id for mage in world.state.mages] == [HOURS, HOURS, None]


def test_the_easier_way_is_the_mission_for_player_and_librarian(world):
    suit(world, easier="on")
    go_to_draws(world)
    world.act(AssignMission(1, HOURS))
    world.act(AssignMission(2, HOURS))
    card = world.assignment().card
    assert card.steps == (POINT, "Want it confirmed? Show your mission card at the desk.")
    assert card.text.say == "Hello. Are the hours by the entrance up to date?"
    assert card.text.desk == f"The visitor's whole task: “{POINT}”"
    assert world.assignment(2).card.text.desk.startswith("Task: to check the opening hours")
    with translation.override("pl"):
        assert card.text.say == "Dzień dobry. Czy godziny przy wejściu są aktualne?"
    world.play_until(lambda state: state.turn.phase == "between")
    page = world.as_player().get(reverse("my_mission")).text
    assert POINT in page
    assert "easier" not in strip_tags(page)


def test_the_way_is_frozen_when_the_mission_is_given(world):
    go_to_draws(world)
    world.act(AssignMission(1, HOURS))
    suit(world, easier="on")
    assert not world.assignment().card.easier
    undo_step(world.table, world.host, world.table.current.number)
    world.act(AssignMission(1, HOURS))
    suit(world)
    assert world.assignment().card.steps[0] == POINT


def test_a_redo_brings_back_exactly_what_was_given(world):
    go_to_draws(world)
    mission = write(world.as_host(), {"en-easier": "Point."})
    world.act(AssignMission(1, mission.key))
    given, number = world.assignment(), world.table.current.number
    undo_step(world.table, world.host, number)
    suit(world, easier="on")
    world.as_host().post(reverse("edit_mission", args=[mission.pk]), COMICS | {"en-title": "New"})
    redo_step(world.table, world.host, number)
    assert (world.assignment().code, world.assignment().card) == (given.code, given.card)


def test_a_mission_with_no_easier_way_is_given_as_it_is(world):
    suit(world, easier="on")
    card = drawing.card_for(drawing.suiting_of(world.players[0]), write(world.as_host()))
    assert card.steps == ("Look for the comics.", "Show your mission.")
    assert card.text.desk == "Task: to find the comics."


def test_the_next_campaign_remembers_what_suits_and_what_was_completed(world):
    world.play_until(lambda state: state.turn.number == 3)
    suit(world, left_out_tags=["reading"], easier="on")
    world.play_until(lambda state: state.ending)
    done = Assignment.objects.filter(enrolment=world.enrolments[0], verdicts__outcome__in=DONE)
    completed = {each.mission.key for each in done}
    assert completed
    world.start()
    deck = go_to_draws(world)[1]
    solo = missions_of(world.organisation).filter(together=False)
    suitable = {each.key for each in solo if "reading" not in each.tags}
    assert {*deck.basic, *deck.special} == suitable - completed
    world.act(DrawMission(1))
    assert world.assignment().card.easier


def test_only_the_group_s_hosts_open_its_pages(world):
    others = [world.as_staff(world.add_host("Olga")), World().as_host(), world.as_player()]
    for url in (
        reverse("group_missions", args=[world.group.pk]),
        reverse("player_missions", args=[world.enrolments[0].pk]),
    ):
        assert world.as_host().get(url).status_code == 200
        assert {call(url).status_code for each in others for call in (each.get, each.post)} == {404}
