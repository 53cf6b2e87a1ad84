"""A whole meeting with every part on, on the dashboard, the wall, the tablet and a phone."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.circle.models import Mood, Note
from rules.labyrinth.state import Phase
from tests.browser.room import button, expect_status, go_live, press, unfold
from tests.campaigns.circle.meeting import Meeting


def tap(control):
    control.page.mouse.move(0, 0)
    press(control)


@pytest.mark.long
def test_a_meeting_with_every_part(room):
    world = room.world
    meeting = Meeting(world)
    host, phone = room.host(), room.phone(1)
    wall, tablet = (
        go_live(room.open(world.as_screen(kind)), reverse("screen")) for kind in ("wall", "tablet")
    )
    main = host.locator("#circle-main")

    unfold(host.locator("#quick-note"))
    host.get_by_label("A new note").fill("Likes maps")
    tap(button(phone, "Tired"))
    unfold(tablet.locator("#check_in-2"))
    tap(tablet.locator("#mood-2-calm"))
    expect(tablet.locator("#mood-2-calm")).to_be_hidden()
    tap(host.locator("#note-2"))
    expect(host.get_by_label("A new note")).to_have_value("")
    tap(main)

    unfold(phone.locator("#share-1-words"))
    phone.get_by_label("A sentence for the group").fill("It was quiet")
    tap(button(phone, "Use this sentence"))
    expect(main).to_have_text("Show: Ania")
    expect(wall.locator("#view")).not_to_contain_text("It was quiet")
    tap(main)
    expect(wall.locator("#on-show")).to_contain_text("It was quiet")
    unfold(tablet.locator("#kind-pictures"))
    tap(button(tablet, "Good wishes"))
    expect(wall.locator("#on-show")).to_contain_text("Good wishes")
    tap(main)

    expect(button(host, "Accept all")).to_be_visible()
    meeting.play_to_missions()
    tap(button(host, "Go on: Rehearsal"))
    tap(button(phone, "I want to try"))
    tap(button(host, "Rehearsal: Ania"))
    for _line in range(5):
        tap(button(host, "Next line"))
    expect(wall.locator("#on-show")).to_contain_text("Without speaking")
    tap(main)

    expect_status(phone, "How are you now?")
    tap(button(phone, "Calm"))
    tap(button(host, "Close the meeting"))
    assert world.state.turn.phase is Phase.BETWEEN
    assert Mood.objects.count() == 3
    assert Note.objects.get().enrolment == world.enrolments[1]
