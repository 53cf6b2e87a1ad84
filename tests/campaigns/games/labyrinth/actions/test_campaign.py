"""Finishing today, the next campaign, and practice games."""

from random import Random

import pytest

from campaigns.console.actions import roster
from campaigns.core.errors import RefusedError
from campaigns.games.labyrinth.access import practice_seat, state_of
from campaigns.games.labyrinth.actions.campaign import start_practice
from campaigns.games.labyrinth.actions.mages import style_mage
from campaigns.meetings.models import Meeting
from campaigns.missions.models import Assignment
from campaigns.tables import history
from campaigns.tables.access import as_player_at
from campaigns.tables.actions.commands import apply_command, play_bot
from campaigns.tables.actions.undo import redo_step, undo_step
from campaigns.tables.models import Table
from campaigns.tables.visitors import as_host
from rules.labyrinth import bots, commands
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import Phase, Settings, Terms, Verdict
from tests.campaigns.games.labyrinth.secrecy import secrets_in
from tests.campaigns.tables.driving import begin_moves, undo
from tests.world import World


def test_a_campaign_needs_two_players_and_starts_once(world):
    with pytest.raises(RefusedError, match="player_count"):
        World(["Ania"]).start()
    world.start()
    with pytest.raises(RefusedError, match="already_running"):
        world.start()


def test_finishing_today_closes_open_missions_as_not_due_and_can_be_undone(world):
    world.close_first_meeting()
    world.act(commands.FinishToday())
    assert list(Assignment.objects.values_list("status", flat=True)) == ["not_due"] * 3
    undo(world)
    assert list(Assignment.objects.values_list("status", flat=True)) == ["held"] * 3
    world.act(commands.FinishToday())
    assert world.play_until(lambda state: False).story.read[-1] == "finale"


def test_the_next_campaign_keeps_settings_terms_and_mages(world):
    world.start()
    world.act(commands.ChangeSettings(Settings(minimum_deal=4)))
    world.act(commands.ChangeTerms(3, Terms(spared=True)))
    style_mage(world.table.seats.get(number=3), "Merlin", "triangle")
    roster.remove_player(world.enrolments[0], world.host)
    world.act(commands.FinishToday())
    roster.add_players(world.group, world.host, ["Darek"])

    seats = world.start().seats.values_list("mage_name", "colour", "mark")
    assert list(seats) == [("", 2, "moon"), ("Merlin", 3, "triangle"), ("", 1, "star")]
    assert world.state.settings.minimum_deal == 4
    assert [mage.terms.spared for mage in world.state.mages] == [False, True, False]


def test_the_next_campaign_remembers_completed_missions(world):
    world.close_first_meeting()
    done = world.assignment(1).mission.key
    world.act(commands.BeginTurn())
    world.act(commands.TakeAttendance((1, 2)))
    world.act(commands.Judge({1: Verdict.DONE_WITH_HELP, 2: Verdict.NOT_DONE}))
    world.act(commands.FinishToday())
    world.start()
    begin_moves(world)
    world.act(commands.EndMoves())
    first, second, _third = world.state.turn.decks
    catalogue = set(
        world.organisation.missions.filter(together=False).values_list("key", flat=True)
    )
    assert catalogue - {*first.basic, *first.special} == {done}
    assert catalogue - {*second.basic, *second.special} == set()


def test_the_old_table_is_frozen(world):
    old = world.start()
    finish = world.act(commands.FinishToday())
    reading = commands.FinishStory(world.state.story.due[0])
    read = world.act(reading)
    undo(world)
    world.start()
    for change in (
        lambda: apply_command(old, as_host(world.host), reading),
        lambda: undo_step(old, world.host, finish.number),
        lambda: redo_step(old, world.host, read.number),
    ):
        with pytest.raises(RefusedError, match="superseded"):
            change()


def test_the_wall_follows_the_group_to_its_next_campaign_and_can_still_be_revoked(world):
    world.start()
    wall = world.as_screen()
    world.act(commands.FinishToday())
    table = world.start()
    assert f'data-url="/tables/{table.pk}/wall/"' in wall.get("/screen/").text
    world.as_host().post(f"/groups/{world.group.pk}/screens/", {"revoke": "wall"})
    assert wall.get("/screen/").status_code == 404


def test_the_bot_host_of_a_practice_game_never_marks_the_player_absent(world, monkeypatch):
    monkeypatch.setattr(bots, "ATTENDANCE_RATE", 0)
    table = start_practice(world.enrolments[0])
    while play_bot(table):
        pass
    assert len(state_of(Table.objects.get()).present) == 3


def test_a_practice_game_ends_at_the_book_and_writes_no_records(world):
    phone, dice = world.as_player(), Random(0)
    assert phone.post("/me/help/practice/").url == "/me/help/practice/game/"
    table_id = practice_seat(world.players[0]).table_id
    for _ in range(3000):
        table, visitor = as_player_at(world.players[0], table_id)
        state = state_of(table)
        if state.ending:
            break
        if not play_bot(table):
            apply_command(table, visitor, LABYRINTH.bot_command(state, 1, dice))
    assert (state.turn.phase, state.board.dungeon) == (Phase.FINISHED, False)
    assert history.latest_step(table).command == {"type": "open_book"}
    page = phone.get("/me/help/practice/game/").text
    assert "Practise again" in page
    assert secrets_in(page) == set()
    assert (Meeting.objects.count(), Assignment.objects.count(), world.table) == (0, 0, None)
    assert world.as_host().get(f"/tables/{table_id}/host/").status_code == 404
    assert world.as_player(2).get(f"/tables/{table_id}/board/").status_code == 404
    assert phone.get(f"/me/certificates/{table_id}/").status_code == 404

    phone.post("/me/help/practice/")
    assert Table.objects.get().pk != table_id
