"""The wall in a real browser: the host's keys, sound and motion, and what must fit."""

import pytest
from playwright.sync_api import expect

from rules.labyrinth import commands
from rules.labyrinth.state import StoryPart
from tests.browser.room import button, catch_up, go_live, press, send, unfold

pytestmark = pytest.mark.long

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
COUNT_EFFECTS = """
window.counts = { createOscillator: 0, animate: 0 };
const watched = { createOscillator: BaseAudioContext.prototype, animate: Element.prototype };
for (const [name, owner] of Object.entries(watched)) {
  const original = owner[name];
  owner[name] = function (...values) {
    counts[name] += 1;
    return original.apply(this, values);
  };
}
"""


def test_the_wall_sounds_and_moves_only_when_everyone_allows_it(room):
    room.world.start()
    room.world.act(commands.ShowStory(StoryPart.WELCOME))
    wall = room.open(room.world.as_screen(), PROJECTOR)
    wall.add_init_script(COUNT_EFFECTS)
    go_live(wall, "/screen/")
    host, ania = room.host(), room.phone(1)

    def turn(key, scene):
        send(host, lambda: host.keyboard.press(key))
        expect(wall.locator(".scene-count")).to_have_text(f"Scene {scene} of 6")
        return tuple(wall.evaluate("counts").values())

    assert turn("n", 2) == (0, 0)
    for name in ("Turn sound on", "Turn motion on"):
        catch_up(wall, press(button(unfold(host.locator("#effects")), name)))
    wall.mouse.click(600, 300)
    expect(wall.locator("#allow-sound")).to_be_hidden()
    assert turn("n", 3) == (1, 1)
    wall.emulate_media(reduced_motion="reduce")
    assert turn("b", 2) == (2, 1)
    wall.emulate_media(reduced_motion="no-preference")
    catch_up(host, press(button(ania, "Ask for quiet")))
    assert turn("n", 3) == (2, 1)


def test_the_longest_scene_leaves_room_for_its_picture(room):
    room.world.group.story_texts.create(part="welcome", title="Ours", text="Wide words. " * 200)
    room.world.start()
    room.world.act(commands.ShowStory(StoryPart.WELCOME))
    wall = go_live(room.open(room.world.as_screen(), PROJECTOR), "/screen/")
    text = wall.locator(".story-text").bounding_box()
    assert text["y"] + text["height"] <= 720
    assert wall.locator(".art img").bounding_box()["height"] > 240
