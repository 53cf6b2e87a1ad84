"""The order of the parts, check-in and rehearsal."""

from datetime import timedelta

from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from campaigns.circle.models import Mood
from campaigns.circle.script import script_of
from campaigns.missions.cards import Card, Wording
from campaigns.people.actions import create_group
from campaigns.tables.models import Table
from rules.labyrinth import commands
from tests.campaigns.circle.meeting import Meeting, turn_on
from tests.campaigns.tables.driving import address, begin_moves, undo


def test_a_new_group_has_only_the_sharing_round(world):
    group = create_group(world.host, "New")
    parts = (group.check_in, group.sharing_round, group.rehearsal, group.check_out)
    assert parts == (False, True, False, False)


def test_a_move_reads_no_row_of_the_circle(world):
    begin_moves(world)
    clients = {"host": world.as_host(), "board": world.as_player(), "wall": world.as_screen()}
    for _is_on in (False, True):
        with CaptureQueriesContext(connection) as queries:
            for surface, client in clients.items():
                assert client.get(address(world, surface)).status_code == 200
        assert not [each for each in queries if "circle_" in each["sql"]]
        assert not [each for each in queries if 'FROM "meetings_meeting"' in each["sql"]]
        turn_on(world)


def test_with_every_part_off_the_game_goes_straight_on(world):
    meeting = Meeting(world, "knows_of_parts")
    assert 'id="do-judge"' in meeting.screen("host")
    meeting.play_to_missions()
    assert 'id="do-close_turn' in meeting.screen("host")
    assert meeting.lead("begin_closing") == "stale"


def test_parts_come_in_order_and_a_second_hosts_tap_skips_nothing(world):
    meeting = Meeting(world)
    assert meeting.lead("pass", part="check_in") == 204
    assert meeting.lead("pass", part="check_in") == "stale"
    assert meeting.open == "sharing_round"
    meeting.lead("pass")
    assert 'id="do-judge"' in meeting.screen("host")
    meeting.lead("back")
    assert meeting.open == "sharing_round"
    meeting.play_to_missions()
    assert meeting.open is None
    assert "Next, anyone who wants can rehearse." in meeting.screen("wall")
    meeting.lead("begin_closing")
    assert meeting.open == "rehearsal"
    meeting.lead("pass")
    assert 'id="do-close_turn' in meeting.screen("host")
    world.act(commands.CloseTurn())
    assert meeting.open is None
    undo(world)
    assert meeting.open == "check_out"
    undo(world)
    world.act(commands.DrawForAll())
    assert meeting.open is None


def test_a_check_in_changes_no_screen_but_its_owners_and_the_hosts(world):
    meeting = Meeting(world, "check_in")
    before = {who: meeting.screen(who) for who in ("wall", "tablet", 2)}
    assert meeting.answer(1, mood="tense", seat=2) == 204
    assert meeting.answer("tablet", mood="sad", seat=3) == 204
    assert {who: meeting.screen(who) for who in before} == before
    answers = Mood.objects.order_by("enrolment").values_list("enrolment__player__name", "picture")
    assert list(answers) == [("Ania", "tense"), ("Celina", "sad")]
    assert meeting.answer(1, mood="furious") == "malformed"
    meeting.answer(3, mood="")
    assert Mood.objects.count() == 1
    record = meeting.clients["host"].get(f"/players/{world.enrolments[0].pk}/notes/")
    assert "Tense" in record.text


def test_check_ins_outlast_an_undo_of_attendance_and_belong_to_their_day(world):
    meeting = Meeting(world, "check_in")
    meeting.answer(1, mood="tense")
    undo(world)
    assert "Tense" in meeting.clients["host"].get(f"/players/{world.enrolments[0].pk}/notes/").text
    world.act(commands.TakeAttendance((1, 2)))
    assert 'aria-pressed="true"' in meeting.screen(1)
    assert "(1/2)" in meeting.screen("host")
    Mood.objects.update(day=Mood.objects.get().day - timedelta(days=7))
    assert "(0/2)" in meeting.screen("host")
    meeting.answer(1, mood="calm")
    assert list(Mood.objects.order_by("day").values_list("picture", flat=True)) == ["tense", "calm"]


def test_the_last_meeting_has_a_check_out_when_the_host_goes_on_to_it(world):
    meeting = Meeting(world, "rehearsal", "check_out")
    meeting.play_to_missions()
    meeting.lead("begin_closing")
    world.act(commands.FinishToday())
    for part in world.state.story.due:
        world.act(commands.FinishStory(part))
    assert meeting.open is None
    assert 'id="circle-begin_closing"' in meeting.screen("host")
    assert meeting.lead("begin_closing") == 204
    assert "How are you now?" in meeting.screen("wall")
    assert meeting.answer(1, mood="calm") == 204
    meeting.lead("pass")
    assert "Print the certificates" in meeting.screen("host")
    assert "See your certificate" in meeting.screen(1)
    meeting.lead("back")
    assert meeting.open == "check_out"
    world.table.meetings.update(began_at=F("began_at") - timedelta(days=1))
    assert "Check-out" not in meeting.screen("host")


def test_a_latecomer_joins_and_a_break_or_a_pause_comes_first(world):
    meeting = Meeting(world, "check_in", present=(1, 2))
    assert meeting.answer(3, mood="calm") == "stale"
    world.act(commands.ArriveLate(3))
    assert meeting.answer(3, mood="calm") == 204
    assert 'id="signal-break"' in meeting.screen(1)
    world.act(commands.TakeBreak(1))
    assert "I am ready to play again" in meeting.screen(1)
    Table.objects.update(paused=True)
    assert "How are you?" not in meeting.screen("wall")
    assert meeting.answer(2, mood="calm") == "paused"
    assert meeting.answer("host", mood="calm", seat=2) == 204
    world.act(commands.FinishToday())
    assert not meeting.open


def test_a_rehearsal_goes_line_by_line_until_its_player_stops(world):
    meeting = Meeting(world, "rehearsal")
    meeting.play_to_missions()
    meeting.lead("begin_closing")
    lines = [escape(line.text) for line in script_of(world.assignment(1).card)]
    assert meeting.lead("rehearse", seat=1) == "stale"
    meeting.answer(1, willing=1)
    assert lines[0] not in meeting.screen("wall")
    meeting.lead("rehearse", seat=1)
    assert lines[1] not in meeting.screen("wall")
    for number, line in enumerate(lines):
        meeting.lead("line", seat=1, line=number)
        assert line in meeting.screen("wall")
    assert meeting.lead("line", seat=1, line=len(lines)) == "stale"
    meeting.answer(1, willing=0)
    meeting.answer(1, willing=1)
    assert "is rehearsing" not in meeting.screen("wall")
    meeting.lead("agreed", seat=2)
    assert "Bartek is rehearsing" in meeting.screen(3)


def test_the_parts_open_on_cardboard_too(world):
    world.close_first_meeting()
    world.act(commands.ChooseBoard(cardboard=True))
    meeting = Meeting(world)
    assert world.state.cardboard
    assert "How are you?" in meeting.screen("wall")
    meeting.lead("pass")
    meeting.share("host", "mission", seat=2)
    meeting.show(2)
    assert "Bartek is sharing" in meeting.screen("wall")


def test_an_old_card_gets_plain_lines():
    wording = Wording(title="Ask", steps=("Go",), done="Done", say="Hello.", desk="Listen")
    lines = script_of(Card(False, "desk", "book", 5, (), {"en": wording}))
    assert all(line.text for line in lines)
    assert "Hello." in lines[-1].text
