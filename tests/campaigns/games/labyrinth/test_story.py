"""The story's two versions, its scenes, and the host's turning of them."""

import re

import pytest
from django.conf import settings
from django.urls import reverse
from django.utils import translation

from campaigns.games.labyrinth.story import fits_a_scene, standard_chapter, story_of
from campaigns.tables import history
from rules.labyrinth import commands
from rules.labyrinth.state import StoryPart
from tests.campaigns.games.labyrinth.secrecy import secrets_in
from tests.campaigns.tables.driving import address


def turn(world, page, part="welcome"):
    return world.as_host().post(address(world, "host", "page"), {"part": part, "page": page})


def write_own(world, text):
    world.group.story_texts.update_or_create(part="welcome", defaults={"title": "T", "text": text})
    return story_of(world.group)[StoryPart.WELCOME].scenes


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_scene_fits_has_its_picture_and_keeps_the_secret(language, full):
    with translation.override(language):
        chapters = [standard_chapter(part, full=full) for part in StoryPart]
    for chapter in chapters:
        for picture in (chapter.cover, *(scene.picture for scene in chapter.scenes)):
            folder = "templates" if picture.is_secret else "static"
            assert (settings.ASSETS_DIR / folder / picture.path).is_file()
            assert chapter.is_secret or not picture.is_secret
        assert [scene.text for scene in chapter.scenes if not fits_a_scene(scene.text)] == []
        assert chapter.is_secret or not secrets_in(chapter.text)


def test_the_polish_incantation_has_two_stanzas_of_four_lines_of_eight_syllables():
    with translation.override("pl"):
        scenes = standard_chapter(StoryPart.FOUR, full=True).scenes
    stanzas = [scene.text.lower().splitlines() for scene in scenes if scene.is_verse]
    syllables = [[len(re.findall("i?[aąeęoóuy]|i", line)) for line in each] for each in stanzas]
    assert syllables == [[8] * 4] * 2


def test_every_screen_follows_the_hosts_page_which_is_no_step(world):
    world.start()
    shown = world.act(commands.ShowStory(StoryPart.WELCOME))
    clients = {"host": world.as_host(), "board": world.as_player(), "home": world.as_player()}
    clients |= {kind: world.as_screen(kind) for kind in ("wall", "tablet")}
    for page, there, gone in ((2, "Eternal Evil", "learning magic"), (1, "learning magic", "Evil")):
        assert turn(world, page).status_code == turn(world, page).status_code == 204
        for surface, client in clients.items():
            html = client.get(address(world, surface)).text
            assert there in html, surface
            assert gone not in html, surface
    assert history.step_to_undo(world.table) == shown


@pytest.mark.parametrize(("part", "page"), [("welcome", 0), ("welcome", 7), ("one", 2), ("", "x")])
def test_a_page_that_is_not_there_is_refused(world, part, page):
    world.start()
    assert "Refusal" in turn(world, page, part).headers
    assert world.table.bookmarks == {}


def test_a_part_that_is_shortened_while_open_shows_its_last_scene(world):
    world.start()
    turn(world, 6)
    write_own(world, "First.\r\n\r\nSecond <b>.")
    assert "Second &lt;b&gt;." in world.as_host().get(address(world, "host")).text


def test_a_groups_own_paragraphs_are_scenes_and_untouched_ones_keep_their_pictures(world):
    standard = standard_chapter(StoryPart.WELCOME, full=False).scenes[1]
    scenes = write_own(world, f"Ours.\r\nTwo lines.\r\n \r\n\r\n{standard.text}")
    assert [scene.text for scene in scenes] == ["Ours.\nTwo lines.", standard.text]
    assert [scene.picture.name for scene in scenes] == ["welcome", "welcome-evil"]


@pytest.mark.parametrize("text", ["A short sentence. " * 90, "word " * 400, "x" * 900, "a\n" * 30])
def test_a_long_paragraph_is_cut_to_fit_and_loses_nothing(world, text):
    scenes = write_own(world, text)
    assert all(scene.text and fits_a_scene(scene.text) for scene in scenes)
    assert "".join("".join(scene.text for scene in scenes).split()) == "".join(text.split())


def test_rereading_and_the_paper_kit_follow_the_hosts_choice(world):
    world.start()
    world.act(commands.FinishStory(StoryPart.WELCOME))
    host, phone = world.as_host(), world.as_player()
    for version, words in (("full", "appears on no map"), ("easy", "you are learning magic")):
        host.post(reverse("story_version", args=[world.group.pk]), {"version": version})
        assert words in phone.get(reverse("my_story")).text
        assert words in host.get(reverse("paper_part", args=[world.group.pk, "story"])).text
