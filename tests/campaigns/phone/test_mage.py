from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from campaigns.games.labyrinth.actions.campaign import start_campaign, start_practice
from campaigns.people import actions as people
from campaigns.tables.models import PORTRAITS, Seat
from rules.labyrinth import commands

CHANGE = "/me/mage/change/"
MERLIN = {"portrait": 5, "mage_name": " Merlin ", "mark": "crown"}


def looks(table):
    return list(table.seats.values_list("mage_name", "portrait"))


def test_a_chosen_face_and_name_show_to_others_and_outlast_the_campaign(world):
    first = world.start()
    assert looks(first) == [("", portrait) for portrait in PORTRAITS[:3]]
    assert world.as_player().post(CHANGE, MERLIN).url == reverse("my_mage")
    board = world.as_player(2).get(reverse("my_board")).text
    assert ("Merlin" in board, "seeker-5.svg" in board) == (True, True)
    world.act(commands.FinishToday())
    assert looks(world.start()) == looks(first)
    assert looks(start_practice(world.enrolments[0]))[0] == ("Merlin", 5)


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        ({"portrait": PORTRAITS[1]}, "Another mage has this face."),
        ({"mark": "moon"}, "Another mage has this mark."),
        ({"mage_name": "Merlin" * 4}, "at most 20 characters"),
    ],
)
def test_a_refused_mage_saves_nothing_and_keeps_what_was_typed(world, wrong, error):
    before = looks(world.start())
    page = world.as_player().post(CHANGE, MERLIN | wrong).text
    assert (error in page, "Merlin" in page) == (True, True)
    assert looks(world.table) == before


def test_a_hosts_change_reaches_every_game_and_a_bot_gives_up_the_face(world):
    world.start()
    world.as_player().post(CHANGE, MERLIN | {"mage_name": "Rude"})
    practice = start_practice(world.enrolments[0])
    bots_face = practice.seats.get(number=2).portrait
    page = reverse("player_mage", args=[world.enrolments[0].pk])
    world.as_host().post(page, MERLIN | {"portrait": bots_face})
    assert looks(world.table)[0] == looks(practice)[0] == ("Merlin", bots_face)
    assert len({portrait for _name, portrait in looks(practice)}) == 3


def test_a_mage_goes_with_its_player_to_another_group(world):
    world.start()
    world.as_player().post(CHANGE, MERLIN)
    other = people.create_group(world.host, "Fridays")
    people.enrol_player(other, "Darek")
    other.enrolments.create(player=world.players[0])
    assert looks(start_campaign(other)) == [("", PORTRAITS[0]), ("Merlin", 5)]


def test_upgrading_gives_each_player_one_face_that_is_theirs_alone(world):
    first = world.start()
    world.act(commands.FinishToday())
    second, practice = world.start(), start_practice(world.enrolments[1])
    Seat.objects.update(portrait=1)
    migration = import_module("campaigns.tables.migrations.0004_seat_portrait")
    migration.give_faces(apps, SimpleNamespace(connection=connection))
    assert looks(first) == looks(second)
    assert looks(practice)[0] == looks(first)[1]
    assert [len({face for _name, face in looks(each)}) for each in (first, practice)] == [3, 3]
