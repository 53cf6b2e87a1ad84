"""Games that a host starts for the room."""

import pytest
from django.apps import apps

from campaigns.games.short import actions
from campaigns.games.short.models import Match
from campaigns.games.short.shelf import games_by_name
from campaigns.tables import history
from campaigns.tables.access import load_table
from campaigns.tables.actions.commands import play_bot
from campaigns.tables.actions.undo import redo_step, undo_step
from campaigns.tables.games import current_state
from campaigns.tables.models import Signal
from tests.api.clients import everything_stored


def start(world, name, players):
    game = games_by_name()[name]
    return actions.start_match(world.group, game, game.variants[0], players, secret="tests")


def test_games_are_out_of_sight_until_the_host_turns_them_on(world):
    world.start()
    phone = world.as_player()
    assert phone.get("/me/games/").status_code == 404
    assert "/me/games/" not in phone.get("/me/mage/").text
    world.as_host().post(f"/groups/{world.group.pk}/games/", {"enabled": "on"})
    assert "/me/games/" in phone.get("/me/mage/").text


def test_a_player_seated_twice_is_refused_and_the_seating_is_kept(offered):
    first = offered.enrolments[0].pk
    seating = {"seat_1": first, "seat_2": first, "seat_3": "bot"}
    page = offered.as_host().post(
        f"/groups/{offered.group.pk}/games/maze/?variant=standard", seating
    )
    assert "This player already has a seat." in page.text
    assert '<option value="bot" selected>' in page.text
    assert not Match.objects.exists()


def test_only_the_seated_are_called_to_a_game_and_let_in(offered):
    offered.close_first_meeting()
    address = f"/me/games/{start(offered, 'rune', offered.enrolments[:2]).pk}/"
    seated, other = offered.as_player(1), offered.as_player(3)
    assert address in seated.get("/me/board/").text
    assert address not in other.get("/me/board/").text
    assert (seated.get(address).status_code, other.get(address).status_code) == (200, 404)


def test_turning_games_off_closes_them_and_turning_them_on_brings_them_back(offered):
    address = f"/me/games/{start(offered, 'rune', offered.enrolments[:2]).pk}/"
    phone = offered.as_player()
    actions.set_offer(offered.group, enabled=False, at_home=False)
    assert phone.get(address).status_code == 404
    actions.set_offer(offered.group, enabled=True, at_home=False)
    assert phone.get(address).status_code == 200


def test_a_request_for_a_break_reaches_the_host_in_any_game(offered):
    offered.close_first_meeting()
    match = start(offered, "rune", offered.enrolments[:2])
    host = offered.as_host()
    assert "Celina" not in host.get(f"/tables/{match.pk}/host/").text
    Signal.objects.create(seat=offered.table.seats.get(number=3), kind=Signal.Kind.BREAK)
    assert "Celina" in host.get(f"/tables/{match.pk}/host/").text


@pytest.mark.parametrize("name", games_by_name())
def test_undo_and_redo_work_as_in_a_campaign(offered, name):
    match = start(offered, name, [None, None])
    before = current_state(load_table(match.pk))
    play_bot(match.table)
    after = current_state(load_table(match.pk))
    assert after != before
    undo_step(match.table, offered.host, 1)
    assert current_state(load_table(match.pk)) == before
    redo_step(match.table, offered.host, history.step_to_redo(load_table(match.pk)).number)
    assert current_state(load_table(match.pk)) == after


@pytest.mark.parametrize("name", games_by_name())
def test_a_whole_game_changes_nothing_of_the_campaign_or_its_evaluation(offered, name):
    state = offered.close_first_meeting()
    own = {*apps.get_app_config("tables").get_models(), Match}

    def the_rest():
        return {model: rows for model, rows in everything_stored().items() if model not in own}

    before = the_rest()
    match = start(offered, name, offered.enrolments[:2])
    match.table.seats.update(is_bot=True)
    while play_bot(match.table):
        pass
    assert Match.objects.get().finished
    assert (the_rest(), offered.state) == (before, state)
