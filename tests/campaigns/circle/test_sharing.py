"""The group sees only what a player chose and the host then showed."""

import pytest
from django.core.files.base import ContentFile
from django.utils.html import escape

from campaigns.circle.models import Share
from campaigns.privacy.actions.erasure import erase_person
from campaigns.reports.actions import write_report
from campaigns.tables.models import Table
from tests.campaigns.circle.meeting import Meeting, turn_on
from tests.campaigns.tables.driving import address

OTHERS = ("wall", "tablet", 2)


@pytest.fixture
def meeting(world):
    return Meeting(world, "sharing_round")


def test_a_choice_is_made_beforehand_on_the_mission_tab(world):
    world.close_first_meeting()
    phone = world.as_player()
    assert "What may the group see?" not in phone.get(address(world, "home")).text
    turn_on(world, "sharing_round")
    fields = {"kind": "sentence", "sentence": "Quiet", "try": f"{world.assignment().pk}-1"}
    phone.post(address(world, "home", "circle/share"), fields)
    assert "<q>Quiet</q>" in phone.get(address(world, "home")).text
    assert "<q>Quiet</q>" in Meeting(world, "sharing_round").screen("host")


def test_only_what_the_host_has_seen_and_shown_reaches_others(world, meeting):
    before = [meeting.screen(who) for who in OTHERS]
    meeting.share(1, "sentence", sentence="<b>First</b>")
    seen = meeting.version(1)
    assert [meeting.screen(who) for who in OTHERS] == before
    meeting.show(1)
    for who in OTHERS:
        assert "&lt;b&gt;First" in meeting.screen(who)
        assert escape(world.assignment().card.text.title) not in meeting.screen("wall")
    meeting.share(1, "sentence", sentence="Second")
    assert meeting.lead("show", seat=1, version=seen) == "stale"
    assert [meeting.screen(who) for who in OTHERS] == before


def test_the_cards_question_is_asked_only_of_a_shared_mission(world, meeting):
    question = escape(world.assignment().card.text.afterwards)
    for kind, is_asked in (("sentence", False), ("mission", True)):
        meeting.share(1, kind, sentence="Quiet")
        meeting.show(1)
        assert [question in meeting.screen(who) for who in OTHERS] == [is_asked] * len(OTHERS)


def test_a_photo_is_served_to_others_only_while_on_show(world, meeting, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path

    def allowed():
        everyone = ("host", 1, *OTHERS)
        return [who for who in everyone if meeting.get(who, "circle/photo/1").status_code == 200]

    assert meeting.share(1, "photo") == "stale"
    write_report(world.assignment(), {"done": True, "photo": ContentFile(b"one")})
    assert allowed() == []
    meeting.share(1, "photo")
    assert allowed() == ["host", 1]
    meeting.show(1)
    assert allowed() == ["host", 1, *OTHERS]
    Table.objects.update(paused=True)
    assert allowed() == ["host", 1]
    Table.objects.update(paused=False)
    write_report(world.assignment(), {"done": True, "photo": ContentFile(b"two")})
    assert allowed() == []
    assert "is sharing" not in meeting.screen("wall")


def test_one_kind_picture_shows_however_many_are_sent(meeting):
    meeting.share("host", "mission", seat=1)
    meeting.show(1)
    with_none = meeting.screen("wall")
    meeting.answer(2, kindness="same", to=1)
    assert "I know how that is" in meeting.screen("wall")
    for who in (2, 3, "tablet"):
        meeting.answer(who, kindness="thanks", to=1)
    assert meeting.screen("wall") == with_none
    assert meeting.answer(2, kindness="same", to=3) == "stale"


def test_bad_and_stale_choices_are_refused(meeting):
    assert meeting.share(1, "sentence", sentence=" ") == "bad_sentence"
    assert meeting.share(1, "sentence", sentence="a" * 141) == "bad_sentence"
    assert meeting.share(1, "verdict") == "malformed"
    assert meeting.share(1, "mission", seat=2) == "stale"
    assert not Share.objects.exists()


def test_erasing_the_player_on_show_clears_the_wall(world, meeting):
    meeting.share(1, "sentence", sentence="Mine")
    meeting.show(1)
    erase_person(world.players[0], world.organisation, world.admin)
    assert "How did the missions go?" in meeting.screen("wall")
    assert not Share.objects.exists()
