"""What a host sees of the planner, on pages and in the API, and what a tap does."""

import re
from datetime import time

import pytest

from campaigns.games.planner.models import Term
from campaigns.meetings.actions import dates
from campaigns.meetings.actions.series import extend_series
from rules.labyrinth import commands
from rules.labyrinth.sizes import PRINTED, size_of
from rules.labyrinth.state import Phase, Settings
from tests.api.clients import staff_api
from tests.campaigns.games.labyrinth.secrecy import screens_of_others, secrets_in
from tests.campaigns.games.planner.terms import day_of, path, set_term, situation
from tests.world import World

BEHIND = "Without help, the finale may not come by meeting 5."
COMING = "spirit will show a way at meeting 3."


def sentence(world):
    page = world.as_host().get(path(world)).text
    return re.search(r'id="advice">\s*<h2>(.*?)</h2>', page)[1]


def unasked(world):
    host = world.as_host()
    pages = ("/today/", path(world, "group"), path(world, "preparation"))
    return [host.get(page, follow=True).text for page in pages]


def accept(world, basis=None):
    sent = {"basis": basis or situation(world).basis}
    return world.as_host().post(path(world, "take_suggestion"), sent, follow=True).text


@pytest.fixture
def behind(world):
    world.close_first_meeting()
    set_term(world, 5)
    return world


@pytest.mark.parametrize("players", [3, 5, 8])
def test_a_default_group_gets_one_sentence_and_a_board_with_nothing_to_decide(db, players):
    world = World([f"Player {letter}" for letter in "ABCDEFGH"[:players]])
    host = world.as_host()
    assert f'value="{day_of(12)}"' in host.get(path(world)).text
    page = host.post(path(world), {"last_day": day_of(12), "minutes": 45}, follow=True).text
    said = sentence(world)
    assert re.search(r"meeting (1[012] of )?12", said)
    assert 'name="basis"' not in page
    world.start()
    assert f"very start is {size_of(world.state)} tiles from the Chamber" in page
    assert (sentence(world), world.state.settings) == (said, Settings())


def save_the_dates(world, **fields):
    sent = {"first_day": day_of(2), "at": "16:00", "count": 8} | fields
    return world.as_host().post(path(world, "schedule"), sent, follow=True).text


def test_the_checklists_dates_and_minutes_size_the_board_with_nothing_more_to_do(world):
    world.group.dates.all().delete()
    assert 'name="minutes" value="45"' in world.as_host().get(path(world, "group")).text
    assert "greater than or equal to 15" in save_the_dates(world, minutes=5)
    assert not world.group.dates.exists()
    assert 'name="minutes" value="50"' in save_the_dates(world, minutes=50)
    assert (Term.objects.get().last_day, situation(world).last_meeting) == (day_of(9), 8)
    world.start()
    assert size_of(world.state) == 3
    save_the_dates(world)
    assert Term.objects.get().minutes == 50


def test_the_checklists_dates_with_no_minutes_leave_the_printed_game(world):
    set_term(world, 8)
    assert 'name="minutes" value=' not in save_the_dates(world, minutes="")
    world.start()
    assert size_of(world.state) == PRINTED


def test_the_last_meeting_still_counts_when_it_is_put_off_and_not_when_it_is_cancelled(world):
    set_term(world, 12)
    last = world.group.dates.latest("starts_at")
    dates.move(last, day_of(13), time(16))
    assert (situation(world).last_meeting, situation(world).days_left[-1]) == (12, day_of(13))
    dates.set_cancelled(last, cancelled=True)
    assert situation(world).last_meeting == 11


def test_help_that_may_not_be_enough_is_acknowledged(world):
    world.close_first_meeting()
    set_term(world, 4, minutes=15)
    accept(world)
    assert "help is on its way, but meeting 4 may still be too soon" in sentence(world)


def test_with_no_term_the_game_is_the_printed_one(world):
    first = world.play_to(Phase.ATTENDANCE)
    assert size_of(first) == PRINTED


def test_a_wrong_term_is_explained_and_kept(world):
    page = world.as_host().post(path(world), {"last_day": day_of(0), "minutes": 5}).text
    assert "Choose today or a day in the coming year." in page
    assert "greater than or equal to 15" in page
    assert f'value="{day_of(0)}"' in page
    assert not Term.objects.exists()


def test_until_the_first_meeting_one_tap_brings_the_board_that_fits(world):
    world.start()
    set_term(world, 8)
    assert sentence(world) == "Another board fits this term and these players."
    assert "Another board" not in accept(world)
    assert size_of(world.state) == 3


def test_she_hears_that_help_is_needed_and_players_do_not(behind):
    assert [page.count(BEHIND) for page in unasked(behind)] == [1, 1, 1]
    clients = (behind.as_player(), behind.as_screen(), behind.as_screen("tablet"))
    assert not any("finale" in page for page in screens_of_others(behind, clients).values())


def test_one_tap_announces_help_once_without_naming_the_second_stage(behind):
    basis = situation(behind).basis
    assert COMING in accept(behind, basis)
    assert "out of date" in accept(behind, basis)
    assert "offers no such change" in accept(behind)
    (announced,) = behind.state.announcements
    assert not any(BEHIND in page for page in unasked(behind))
    clients = (behind.as_player(), behind.as_screen(), behind.as_screen("tablet"))
    screens = screens_of_others(behind, clients)
    assert COMING in screens["home"]
    assert not any(map(secrets_in, screens.values()))
    behind.act(commands.WithdrawChange(announced.turn))
    assert sentence(behind) == BEHIND


def test_the_sentence_follows_the_dates_and_a_tap_from_before_is_refused(behind):
    basis = situation(behind).basis
    extend_series(behind.group, 8)
    set_term(behind, 20)
    assert "20" in sentence(behind)
    assert "out of date" in accept(behind, basis)
    assert not any("finale" in page for page in unasked(behind))


def test_a_meeting_under_way_and_cardboard_each_have_their_sentence(world):
    set_term(world, 12)
    world.play_to(Phase.ATTENDANCE)
    assert sentence(world) == "The planner looks again when you close this meeting."
    world.close_first_meeting()
    world.act(commands.ChooseBoard(cardboard=True))
    assert sentence(world) == "The planner cannot see a cardboard board, so there is no forecast."


def test_with_no_dates_a_meeting_a_week_is_assumed(world):
    world.group.dates.all().delete()
    set_term(world, 14)
    page = world.as_host().get(path(world)).text
    assert "The term has 14 meetings left. The calendar has no coming dates" in page


@pytest.mark.parametrize(("meetings", "is_told"), [(12, False), (13, True)])
def test_she_is_told_when_the_term_outlasts_the_calendar(world, meetings, is_told):
    set_term(world, meetings)
    page = world.as_host().get(path(world)).text
    assert ("No later meeting is counted." in page) == is_told


def test_a_term_that_has_run_out_says_so_until_the_planner_is_off(world):
    world.close_first_meeting()
    set_term(world, 1)
    host = world.as_host()
    assert "no meeting left" in host.get(path(world, "group")).text
    host.post(path(world, "remove_term"))
    assert "no meeting left" not in host.get(path(world, "group")).text


@pytest.mark.parametrize(
    ("left", "offers"), [(0, []), (6, ["Choose a short game"]), (7, ["A second journey"])]
)
def test_a_second_journey_is_offered_only_if_it_has_time_to_be_won(world, left, offers):
    world.close_first_meeting()
    set_term(world, 1 + left)
    world.act(commands.FinishToday())
    world.play_until(lambda state: not state.story.due)
    page = world.as_host().get(path(world, "group")).text
    assert re.findall("Choose a short game|A second journey", page) == offers
    assert Term.objects.get().known_pace


def test_the_api_sets_a_term_gives_its_forecast_and_takes_the_suggestion(world):
    world.close_first_meeting()
    host, group = staff_api(world.host), f"groups/{world.group.pk}/"
    term = {"last_day": day_of(5).isoformat(), "minutes": 120, "short": False}
    assert host.refusal("GET", group + "forecast/") == (404, "not_found")
    assert host.refusal("PUT", group + "term/", term | {"short": True})[0] == 400
    assert host.put(group + "term/", term) == term
    forecast = host.get(group + "forecast/")
    assert (forecast["state"], forecast["warning"]) == ("ready", BEHIND)
    (lever,) = forecast["result"]["levers"]
    after = host.post(group + "lever/", {"basis": forecast["basis"], "lever": lever["number"]})
    assert after["result"]["levers"] == []
    assert len(world.state.announcements) == 1
