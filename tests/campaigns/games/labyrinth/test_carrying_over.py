"""What a scene takes over from the one before it is never stale."""

from itertools import islice

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape
from msgspec.structs import replace

from campaigns.games.labyrinth.actions.mages import style_mage
from campaigns.missions.actions.editing import edit_mission
from campaigns.missions.ladder.actions import set_ladder
from campaigns.missions.models import Mission
from campaigns.privacy.actions.erasure import erase_person
from campaigns.reports.actions import confirm, write_report
from campaigns.tables.actions.players import save_player
from campaigns.tables.actions.signals import set_signal
from campaigns.tables.live.drawing import Painter
from campaigns.tables.live.presence import note_presence
from campaigns.tables.visitors import Surface, Visitor
from rules.labyrinth import commands
from rules.labyrinth.pieces import Kind
from rules.labyrinth.state import Phase
from tests.campaigns.games.labyrinth.walks import Walk
from tests.campaigns.tables.driving import begin_moves, open_prompt, undo

ONLOOKERS = [
    (visitor, "en")
    for visitor in (Visitor(Surface.HOST), Visitor(Surface.BOARD, 1), Visitor(Surface.WALL))
]


def draw_next(table, earlier):
    painter = Painter(table, earlier)
    assert painter.draw_screens(ONLOOKERS) == Painter(table).draw_screens(ONLOOKERS)
    return painter


def move(world):
    revision = world.table.revision
    world.play_until(lambda state: world.table.revision > revision)


def rename(world):
    player = world.players[0]
    player.name = "Anastazja"
    save_player(player)


CHANGES = {
    "a player's name": rename,
    "a mage's look": lambda world: style_mage(world.table.seats.get(number=1), "Merlin", "tower"),
    "a request": lambda world: set_signal(world.table, 1, "help", raised=True),
    "a phone that connects": lambda world: note_presence(world.table, Visitor(Surface.BOARD, 2)),
    "a report": lambda world: write_report(world.assignment(3), {"done": True}),
    "a confirmation": lambda world: confirm(world.assignment(3), world.desk, with_help=False),
    "an erasure": lambda world: erase_person(world.players[2], world.organisation, world.admin),
    "a break": lambda world: world.act(commands.TakeBreak(2)),
    "an undo": undo,
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_between_two_moves_is_shown_after_the_second(world, change):
    world.close_first_meeting()
    world.play_to(Phase.ATTENDANCE, turn=1)
    world.act(commands.TakeAttendance((1, 2)))
    world.play_to(Phase.MOVES, turn=1)
    painter = draw_next(world.table, None)
    CHANGES[change](world)
    move(world)
    draw_next(world.table, painter)


def test_through_an_unruly_game_each_screen_equals_one_drawn_from_nothing(world):
    painter = None
    for table, _state in islice(Walk(world, seed=2, unruly_steps=60), 60):
        painter = draw_next(table, painter)


def test_a_mission_that_was_just_taken_is_shown_without_reading_the_seats_again(world):
    world.play_to(Phase.ATTENDANCE)
    world.act(commands.TakeAttendance((1, 2, 3)))
    world.play_to(Phase.MISSIONS)
    earlier = draw_next(world.table, None)
    world.act(commands.DrawMission(1))
    painter = Painter(world.table, earlier)
    with CaptureQueriesContext(connection) as queries:
        screens = painter.draw_screens(ONLOOKERS)
    assert escape(world.assignment(1).card.text.title) in str(screens[ONLOOKERS[1]])
    assert [each["sql"] for each in queries if "tables_seat" in each["sql"]] == []
    draw_next(world.table, painter)


def test_while_missions_are_chosen_a_new_ladder_and_new_words_are_shown(world):
    world.play_to(Phase.ATTENDANCE)
    world.act(commands.TakeAttendance((1, 2, 3)))
    world.play_to(Phase.MISSIONS)
    world.act(commands.TurnCards(1))
    painter = draw_next(world.table, None)
    set_ladder(world.players[0], level=1, easier=True)
    for mission in Mission.objects.all():
        wording = {"en": replace(mission.card.text, title="New words")}
        edit_mission(mission, replace(mission.card, wording=wording))
    world.act(commands.TurnCards(2))
    phone = str(draw_next(world.table, painter).draw_screens(ONLOOKERS)[ONLOOKERS[1]])
    assert "New words" in phone
    assert "Want it confirmed?" in phone


def holds_a_road(state):
    return open_prompt(state, "lay") and state.pending[0].tile.kind is Kind.ROAD


def test_after_a_plain_move_only_the_suggestions_are_read(world):
    begin_moves(world)
    state = world.play_until(holds_a_road)
    lay = open_prompt(state, "lay").options[0]
    earlier = draw_next(world.table, None)
    world.act(lay)
    painter = Painter(world.table, earlier)
    with CaptureQueriesContext(connection) as queries:
        painter.draw_screens(ONLOOKERS)
    assert [each["sql"] for each in queries if "suggestion" not in each["sql"]] == []
