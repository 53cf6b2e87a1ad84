"""What must be seen without scrolling, on a small laptop and a small phone."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rules.labyrinth import commands
from rules.labyrinth.decisions import BankOrBuild, OfferShields
from rules.labyrinth.pieces import Item
from rules.labyrinth.state import Phase, Verdict
from tests.browser.room import button, catch_up, choose_good_place, go_live, press, unfold
from tests.campaigns.circle.meeting import Meeting
from tests.campaigns.games.maze import matches as maze
from tests.campaigns.games.rune.matches import RuneMatch

pytestmark = [pytest.mark.browser, pytest.mark.long]
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
IS_UNCOVERED = """(element) => {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  const isOnTop = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
  return isOnTop(top + 2) && isOnTop(bottom - 2);
}"""


def assert_in_sight(*elements):
    for element in elements:
        expect(element).to_be_in_viewport(ratio=0.99)
        assert element.evaluate(IS_UNCOVERED), element


def small_phone(room, **options):
    phone = room.open(room.world.as_player(1), SMALL_PHONE, **options)
    return go_live(phone, "/me/board/")


def test_a_story_hides_neither_the_next_step_nor_that_it_is_on_show(room):
    room.world.start()
    host = room.host()
    for name in (
        "Begin the meeting",
        "Confirm attendance",
        "Show it on every screen",
        "Deal the tiles",
    ):
        assert_in_sight(button(host, name))
        press(button(host, name))
    host.evaluate("scrollTo(0, 300)")
    assert_in_sight(host.locator("#end-story"))


def test_simple_mode_shows_the_eye_and_every_place(room):
    room.begin_moves()
    room.world.act(commands.CorrectItem(1, Item.EYE, True))
    room.world.organisation.players.update(simple_mode=True)
    ania = small_phone(room, locale="pl-PL")
    places = ania.locator(".good-places label").all()
    assert_in_sight(
        ania.locator(".decision :is(summary, button)").first, *places, ania.locator(".above-nav")
    )


@pytest.mark.parametrize("is_simple", [False, True])
def test_connection_notices_cover_neither_the_status_nor_the_main_buttons(room, relay, is_simple):
    room.begin_moves()
    room.world.organisation.players.update(simple_mode=is_simple)
    ania = small_phone(room, through=relay)
    if not is_simple:
        choose_good_place(ania)
    relay.cut()
    button(ania, "Lay the tile").click()
    notices = ania.locator("#refusal"), ania.locator("#out-of-date")
    buttons = *ania.locator(".signals .button").all(), button(ania, "Lay the tile")
    assert_in_sight(*notices, buttons[-1])
    ania.evaluate("scrollTo(0, 0)")
    assert_in_sight(*notices, ania.locator("#status"), *buttons)


def at_largest_text(room, seat=1, path="/me/board/"):
    room.world.organisation.players.update(text_size="huge", language="pl")
    phone = go_live(room.open(room.world.as_player(seat), SMALL_PHONE, locale="pl-PL"), path)
    expect(phone.locator("html")).to_have_css("font-size", "24px")
    return phone


def assert_step_in_sight(phone, *selectors):
    """From the top of the page: what is going on, and the first of each of these."""
    phone.evaluate("scrollTo(0, 0)")
    assert_in_sight(*(phone.locator(each).first for each in ("#status, #on-show", *selectors)))


def until_asked(room, kind):
    """Bots play, with a Shield for whoever has room for one, until this is decided."""
    world = room.world

    def is_asked(state):
        return bool(state.pending) and isinstance(state.pending[0], kind) and not state.story.due

    if kind is OfferShields:
        for seat in (1, 2, 3):
            world.act(commands.CorrectItem(seat, Item.SHIELD, True))
    return world.play_until(is_asked).pending[0].seat


def test_at_the_largest_text_a_tile_a_break_the_shield_and_mana_are_in_sight(room):
    room.begin_moves()
    assert_step_in_sight(at_largest_text(room), "#board-window", ".in-hand", "#confirm-lay")
    room.world.act(commands.TakeBreak(2))
    assert_step_in_sight(at_largest_text(room, 2), "#actions .primary")
    room.empty()
    room.world.act(commands.ComeBack(2))
    threatened = at_largest_text(room, until_asked(room, OfferShields))
    assert_step_in_sight(threatened, "#actions .face", "#actions .primary")
    room.empty()
    arrived = at_largest_text(room, until_asked(room, BankOrBuild))
    assert_step_in_sight(arrived, ".decision > p", "#do-bank", "#do-bank + .button")


def test_at_the_largest_text_the_parts_round_the_board_are_in_sight(room):
    world = room.world
    meeting = Meeting(world)
    assert_step_in_sight(at_largest_text(room), ".picture-buttons")
    meeting.lead("pass")
    assert_step_in_sight(at_largest_text(room), ".share-kinds", "#share-1-words")
    meeting.share(2, "mission")
    meeting.show(2)
    assert_step_in_sight(at_largest_text(room), "#kind-pictures")
    room.empty()
    meeting.lead("pass")
    world.act(commands.Judge(dict.fromkeys((1, 2, 3), Verdict.DONE)))
    world.act(commands.Deal())
    world.act(commands.EndMoves())
    phone = at_largest_text(room)
    assert_step_in_sight(phone, ".face-down")
    press(phone.locator(".face-down"))
    assert_step_in_sight(phone, ".turned-card")
    press(phone.locator(".turned-card > .primary").first)
    assert_step_in_sight(phone, "#actions h2", "#actions .primary")
    world.act(commands.DrawForAll())
    catch_up(phone, press(room.host().get_by_role("button", name="Go on: Rehearsal")))
    assert_step_in_sight(phone, "#own-rehearsal")


def test_at_the_largest_text_a_scene_begins_in_sight(room):
    room.world.start()
    room.world.act(commands.BeginTurn())
    assert room.world.state.turn.phase is Phase.ATTENDANCE
    room.world.act(commands.ShowStory(room.world.state.story.due[0]))
    phone = at_largest_text(room)
    assert_step_in_sight(phone, ".chapter h2")
    expect(phone.locator(".chapter .story-text")).to_be_in_viewport(ratio=0.5)


def test_at_the_largest_text_runes_confirm_is_in_sight(room):
    path = reverse("my_match", args=[RuneMatch(room.world, people=1).pk])
    phone = at_largest_text(room, path=path)
    for _step in range(4):
        phone.locator("#rune-picker, #actions [name=offer]").first.wait_for()
        if not phone.locator("#rune-picker").count():
            assert_step_in_sight(phone, "#actions [name=offer]")
            press(phone.locator("#actions [name=offer]").first)
            continue
        phone.locator("[data-places]:not([data-places=''])").first.dispatch_event("click")
        phone.locator("#rune-next").click()
        expect(phone.locator("#rune-confirm")).to_be_enabled()
        assert_step_in_sight(phone, "#board-window", "#rune-note", "#rune-confirm")
        press(phone.locator("#rune-confirm"))


def test_at_the_largest_text_every_step_of_the_maze_is_in_sight(room):
    match = maze.start(room.world, 1, secret="maze85")
    phone = at_largest_text(room, path=maze.phone_path(match))
    assert_step_in_sight(phone, "#actions summary")
    armed = unfold(phone.locator("#ability-armed"))
    armed.locator("[name=character]").first.check()
    assert_in_sight(armed.locator(".choosers .button"))
    press(armed.locator(".choosers .button"))
    while not maze.state_of(match).winner:
        assert_step_in_sight(phone, "#actions button[name=offer]")
        press(phone.locator("#actions button[name=offer]").first)
