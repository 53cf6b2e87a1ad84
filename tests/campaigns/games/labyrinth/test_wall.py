"""The wall's moments, its frame, and its sound and motion."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from campaigns.games.labyrinth.presenters import framing
from campaigns.games.labyrinth.presenters.highlights import highlights_of
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.tables import history
from campaigns.tables.actions.undo import undo_step
from rules.labyrinth import commands, events
from rules.labyrinth.board import LaidTile
from rules.labyrinth.pieces import Altar, Item, Kind, Threat
from rules.labyrinth.state import Change, Phase
from tests.campaigns.tables.driving import address, begin_moves

LAID = events.TileLaid(2, "D1", "NS", Kind.THREAT)
KOBOLD = events.ThreatDrawn(2, Threat.KOBOLD)


@pytest.fixture
def scene(world):
    begin_moves(world)
    return Scene(world.table)


def told(scene, *steps, after=0):
    """Takes each step's public events, oldest first."""
    numbered = reversed(list(enumerate(steps, 1)))
    found = highlights_of(numbered, scene.public, scene.cast, after=after)
    return [(m.sentence, [f.seat for f in m.figures]) for m in found.moments] if found else []


def wall(world):
    return world.as_screen().get(address(world, "wall")).text


def send(world, client, surface, action, **fields):
    return client.post(address(world, surface, action), fields)


def test_all_the_moments_of_one_move_stay_through_its_steps_and_private_ones(scene):
    shield = [events.ItemUsed(1, Item.SHIELD, 2), events.TeamJoined((1, 2))]
    threat = ("Bartek meets a threat: Kobold.", [2])
    team = ("These mages are now one team: Ania, Bartek.", [1, 2])
    assert told(scene, [LAID, KOBOLD], shield, []) == [threat, team]
    assert told(scene, [LAID, KOBOLD], shield, after=1) == [team]


def test_velens_help_is_a_moment_and_a_change_of_pay_is_not(scene):
    assert told(scene, [events.ChangeBegan(Change(way=1))]) == [("Velen's spirit shows a way.", [])]
    assert told(scene, [events.ChangeBegan(Change(basic=6))]) == []


def test_the_next_move_ends_a_moment(scene):
    for event in (LAID, events.TileBanked(3), events.ItemUsed(3, Item.EYE), events.MovesEnded()):
        assert told(scene, [LAID, KOBOLD], [event]) == []


def test_a_crystal_is_its_finders_the_book_is_everyones_and_an_empty_altar_is_nobodys(scene):
    fire, empty = (events.AltarTurned("E1", each) for each in (Altar.FIRE, Altar.EMPTY))
    assert told(scene, [LAID], [fire]) == [("Bartek finds the Crystal of Fire.", [2])]
    assert told(scene, [LAID, empty]) == []
    assert told(scene, [events.BookOpened()]) == [("The Book opens.", [1, 2, 3])]


def test_a_moment_goes_with_an_undo_or_one_tap_and_a_stale_tap_spares_the_next(world):
    world.start()
    world.act(commands.ChooseBoard(cardboard=True))
    world.play_to(Phase.ATTENDANCE)
    world.act(commands.TakeAttendance((1, 2, 3)))
    world.play_to(Phase.MOVES)
    host = world.as_host()
    first = world.act(commands.DrawCard(2, Kind.THREAT))
    assert "end-moment" not in host.get(address(world, "host")).text
    assert "Bartek meets a threat" in wall(world)
    assert "end-moment" in host.get(address(world, "host")).text
    undo_step(world.table, world.host, first.number)
    assert 'id="moments"' not in wall(world)

    second = world.act(commands.DrawCard(3, Kind.THREAT))
    send(world, host, "host", "seen", step=first.number)
    assert "Celina meets a threat" in wall(world)
    assert "Refusal" in send(world, host, "host", "seen", step=second.number + 1).headers
    send(world, host, "host", "seen", step=second.number)
    send(world, host, "host", "seen", step=first.number)
    assert 'id="moments"' not in wall(world)
    assert history.step_to_undo(world.table) == second


def test_the_frame_holds_the_whole_company_whoever_moves(scene):
    def reach(markers, tiles=(), best=None):
        view = scene.public
        mages = tuple(replace(m, marker=f) for m, f in zip(view.mages, markers, strict=True))
        laid = tuple(LaidTile(field, "NS", Kind.ROAD, 1) for field in tiles)
        board = replace(view.board, tiles=laid)
        return framing.reach_for(replace(view, mages=mages, board=board), best)

    near = ("H5", "K8", "H8")
    assert reach(near) == reach(near, best="G4") == reach(near, ["A1", *near, *near]) == 3
    assert reach(("H5", "K8", "H3")) == 5
    assert reach(near, ["R6"]) == reach(near, best="I12") == framing.WHOLE


def test_a_spotlight_holds_the_mover_and_the_open_fields_on_the_whole_board(world, scene):
    assert framing.spotlight_on(["C2", "E1", "D4"]) == framing.Window(60, -20, 160, 200)
    lit = framing.spotlight_on([place.field for place in scene.places])
    assert f'<rect x="{lit.x}" y="{lit.y}" width="{lit.width}"' in wall(world)


def test_the_wall_welcomes_people_who_arrive_for_todays_meeting(world):
    world.close_first_meeting()
    assert "Until next time" in wall(world)
    world.table.meetings.update(began_at=timezone.now() - timedelta(days=7))
    assert "<h1>Welcome, mages</h1><p>The meeting is today." in wall(world)


def test_a_cropped_close_up_keeps_the_side_where_the_mage_stands():
    anchors = [framing.anchor_of(framing.close_up(field)) for field in ("A5", "I1", "I6", "R12")]
    assert anchors == ["xMinYMid", "xMidYMin", "xMidYMid", "xMaxYMax"]


def test_a_close_up_stays_on_the_board():
    assert framing.close_up("A1") == framing.Window(-20, -20, 200, 120)
    assert framing.close_up("R12") == framing.Window(540, 380, 200, 120)


def test_effects_are_off_until_turned_on_and_give_way_to_an_unnamed_player(world):
    def effects():
        return re.search('data-effects="(.*?)"', wall(world))[1]

    def unrevised():
        return re.sub(r'data-revision="\d+"', "", wall(world))

    begin_moves(world)
    host, phone, silent = world.as_host(), world.as_player(2), unrevised()
    assert effects() == ""
    assert "Refusal" in send(world, host, "host", "effect", effect="paused", on=1).headers
    for effect in ("sound", "motion"):
        send(world, host, "host", "effect", effect=effect, on=1)
    assert effects() == "sound motion"

    send(world, phone, "board", "quiet", on=1)
    assert unrevised() == silent
    assert "I no longer need quiet" not in world.as_player(1).get(address(world, "board")).text
    notice = re.search('id="quiet-asked".*?</p>', host.get(address(world, "host")).text)
    assert "Bartek" in notice[0]
    send(world, phone, "board", "quiet", on=0)
    assert effects() == "sound motion"
