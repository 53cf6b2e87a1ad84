"""A host fits the game to a term, and the group hears of Velen's help a meeting ahead."""

import pytest
from playwright.sync_api import expect

from rules.labyrinth.commands import FinishToday
from rules.labyrinth.sizes import size_of
from tests.browser.inspection import faults
from tests.browser.room import button, follow
from tests.campaigns.games.planner.terms import day_of, set_term

pytestmark = [pytest.mark.browser, pytest.mark.long]


def test_before_the_start_the_term_sizes_the_board(room):
    host = room.open(room.world.as_host())
    host.goto(room.group_path())
    follow(host.get_by_role("link", name="Fit the game to the term"))
    host.get_by_label("The term's last meeting").fill(day_of(8).isoformat())
    follow(button(host, "Save the term"))
    expect(host.get_by_text("Every start is 3 tiles from the Chamber.")).to_be_visible()
    assert faults(host, thorough=True) == []
    follow(host.get_by_role("link", name="Go on setting up"))
    follow(button(host, "Start the campaign"))
    assert size_of(room.world.state) == 3


def test_one_tap_on_the_dashboard_reaches_the_phones_and_can_be_cancelled(room):
    room.world.close_first_meeting()
    set_term(room.world, 5)
    dashboard, phone = room.host(), room.phone(1)
    follow(button(dashboard, "Let Velen help at meeting 3"))
    expect(phone.get_by_text("spirit will show a way at meeting 3.").first).to_be_visible()
    expect(dashboard.get_by_text("Without help")).to_have_count(0)
    assert faults(phone, thorough=False) == []
    button(dashboard, "Cancel this change").click()
    expect(phone.locator("#announcement-3")).to_have_count(0)


def test_a_group_that_has_finished_early_starts_a_second_journey(room):
    room.world.close_first_meeting()
    set_term(room.world, 8)
    room.world.act(FinishToday())
    room.world.play_until(lambda state: not state.story.due)
    dashboard = room.host()
    expect(dashboard.locator("#second-journey")).to_contain_text("7 meetings left")
    dashboard.once("dialog", lambda dialog: dialog.accept())
    follow(button(dashboard, "Next campaign, same group"))
    assert (room.world.state.ending, size_of(room.world.state)) == (None, 3)
