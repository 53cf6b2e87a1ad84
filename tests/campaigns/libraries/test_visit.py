"""What a player is shown of a mission: on its tab, step by step, and on the answer board."""

import re

import pytest
from django.urls import reverse

from campaigns.missions.answers import board_answers
from campaigns.missions.cards import NOT_FOR_PLAYERS
from campaigns.reports.actions import confirm
from tests.campaigns.missions.holding import NEWER_LINES, hold


@pytest.fixture
def week(world):
    world.close_first_meeting()
    return world


def ticks_of(world):
    boxes = re.findall(r"<input[^>]+data-tick[^>]+>", world.as_player().get("/me/").text)
    return ["checked" in box for box in boxes]


def test_the_tab_has_every_line_of_a_card_and_one_main_button(week):
    hold(week, place="A bookshop", **NEWER_LINES)
    page = week.as_player().get("/me/").text
    assert [line for line in (*NEWER_LINES.values(), "A bookshop") if line not in page] == []
    assert re.findall(r'class="button[^"]*primary[^"]*" id="([\w-]+)"', page) == ["step-by-step"]


def test_an_old_card_gets_pictures_and_no_empty_headings(week):
    held = hold(week, pictures=())
    for address in ("/me/", reverse("my_steps", args=[held.pk])):
        page = week.as_player().get(address).text
        assert "art/steps/shelves.svg" in page
        assert not re.search("If it is hard|You may hear|Without speaking|for afterwards", page)


def test_the_steps_are_ticked_once_the_player_says_that_it_is_done(week):
    report = hold(week).reports.create(attempt=1, done=False)
    assert ticks_of(week) == [False] * 3
    report.done = True
    report.save()
    assert ticks_of(week) == [True] * 3


def test_the_steps_are_ticked_once_the_library_confirms(week):
    confirm(hold(week), week.desk, with_help=False)
    assert ticks_of(week) == [True] * 3


def test_the_easier_way_does_not_inherit_the_ticks_of_the_longer_one(week):
    held = hold(week, easier="Go with a friend.")
    before = re.findall(r'data-tick="(.+?)"', week.as_player().get("/me/").text)
    week.table.assignments.filter(pk=held.pk).update(frozen={**held.frozen, "easier": True})
    after = re.findall(r'data-tick="(.+?)"', week.as_player().get("/me/").text)
    assert (len(before), len(after), set(before) & set(after)) == (3, 2, set())


def test_the_board_is_one_tap_away_is_on_the_printed_card_and_tells_nothing(week):
    phone, board, held = week.as_player(), reverse("my_answer_board"), week.assignment()
    for address in ("/me/", *(reverse(n, args=[held.pk]) for n in ("my_desk_card", "my_steps"))):
        assert f'href="{board}"' in phone.get(address).text
    printed = week.as_host().get(reverse("print_mission_cards", args=[week.group.pk])).text
    page = phone.get(board).text
    assert all(each.words in printed and each.sentence in page for each in board_answers())
    assert not NOT_FOR_PLAYERS.search(page + phone.get(board, HTTP_ACCEPT_LANGUAGE="pl").text)
