import re

import pytest
from django.urls import reverse
from django.utils import translation

from campaigns.core.errors import RefusedError
from campaigns.games.labyrinth.forms.corrections import MissionForm
from campaigns.missions import catalogue
from campaigns.missions.access import missions_of
from campaigns.missions.icons import ICONS
from campaigns.missions.models import Mission
from campaigns.tables.actions.undo import undo_step
from rules.labyrinth.commands import AssignMission, TakeSpecial
from tests.campaigns.missions.writing import COMICS, KOMIKSY, go_to_draws, write
from tests.world import World


def retitle(client, mission, title="Find the maps", **more):
    url = reverse("edit_mission", args=[mission.pk])
    return client.post(url, COMICS | {"en-title": title, **more})


def retire(client, mission, retired="1"):
    return client.post(reverse("retire_mission", args=[mission.pk]), {"retired": retired})


def undo(world):
    undo_step(world.table, world.host, world.table.current.number)


def test_a_written_mission_has_a_step_a_line_and_an_opaque_key(world):
    mission = write(world.as_host())
    assert mission.card.steps == ("Look for the comics.", "Show your mission.")
    assert re.fullmatch("[0-9a-f]{16}", mission.key)
    assert (mission.author, list(mission.wording)) == (world.host, ["en"])


def test_a_missing_language_falls_back_and_is_marked(world):
    blank = {name: "" for name in COMICS if name.startswith("en-")}
    mission = write(world.as_host(), blank | KOMIKSY)
    page = world.as_host().get(reverse("mission", args=[mission.pk])).text
    assert '<h2 lang="pl">Znajdź komiksy</h2>' in page
    assert '<ol class="mission-steps" lang="pl">' in page


def test_a_translation_is_read_in_its_language(world):
    mission = write(world.as_host())
    retitle(world.as_host(), mission, **KOMIKSY)
    with translation.override("pl"):
        assert Mission.objects.get(pk=mission.pk).card.text.title == "Znajdź komiksy"


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"pl-title": "Komiksy"}, "This field is required."),
        ({"en-steps": "Go.\n" * 9}, "Write at most 8 steps."),
        ({"en-steps": "Go.\n" + "x" * 201}, "Step 2 is longer than 200 characters."),
        ({"icon": "unicorn"}, "Select a valid choice."),
        ({"minutes": "0"}, "greater than or equal to 1"),
        (KOMIKSY | {"en-easier": "Point."}, "in both languages, or in neither"),
    ],
)
def test_a_refused_mission_keeps_what_was_typed(world, changes, error):
    page = world.as_host().post(reverse("new_mission"), COMICS | changes).text
    assert error in page
    assert "Task: to find the comics.</textarea>" in page
    assert not Mission.objects.filter(author=world.host).exists()


def test_a_mission_needs_one_language(world):
    data = {"strand": "using", "icon": "books", "minutes": "5", "en-title": "  "}
    assert "at least one language" in world.as_host().post(reverse("new_mission"), data).text


def test_the_preview_shows_a_half_typed_mission_and_warns_of_telling_words(world):
    data = {"en-title": "Find <b>crystals</b>", "icon": "unicorn", "minutes": "x"}
    page = world.as_host().post(reverse("preview_mission"), data).text
    assert "Find &lt;b&gt;crystals&lt;/b&gt;" in page
    assert "would read these words: crystals." in page


def test_the_picker_has_the_built_in_icons_and_no_built_in_mission_tells(world):
    missions = missions_of(world.organisation)
    assert {mission.icon for mission in missions} <= set(ICONS)
    assert [word for mission in missions for word in mission.card.telling_words] == []


def test_a_built_in_mission_is_copied_not_edited(world):
    original, host = missions_of(world.organisation).get(key="find-the-desk"), world.as_host()
    assert retitle(world.as_admin(), original).status_code == 404
    url = reverse("copy_mission", args=[original.pk])
    assert "to look around.\nFind the desk" in host.get(url).text
    host.post(url, COMICS)
    assert Mission.objects.get(author=world.host).card.text.title == "Find the comics"
    assert Mission.objects.get(pk=original.pk).card.text.title == "Scout the place"


def test_restocking_leaves_a_retired_mission_retired_until_it_is_restored(world):
    mission = missions_of(world.organisation).get(key="find-the-desk")
    retire(world.as_host(), mission)
    catalogue.install_built_in_missions(world.organisation)
    assert Mission.objects.get(retired=True) == mission
    retire(world.as_host(), mission, "0")
    assert "find-the-desk" in go_to_draws(world)[1].basic


def test_only_the_author_and_admins_change_a_mission(world):
    mission = write(world.as_host())
    colleague, outsider = world.as_staff(world.add_host("Olga")), World().as_admin()
    page = reverse("mission", args=[mission.pk])
    assert [each.get(page).status_code for each in (colleague, outsider)] == [200, 404]
    for client in (colleague, outsider, world.as_player(), world.as_desk()):
        assert retitle(client, mission).status_code == retire(client, mission).status_code == 404
    assert retitle(world.as_admin(), mission).status_code == 302


def test_an_edit_keeps_the_kind(world):
    mission = write(world.as_host(), {"special": "on"})
    retitle(world.as_host(), mission)
    assert Mission.objects.get(pk=mission.pk).special


@pytest.fixture
def held(world):
    world.close_first_meeting()
    mission = write(world.as_host())
    world.act(AssignMission(1, mission.key))
    return mission


def test_an_edit_reaches_only_those_who_get_the_mission_later(world, held):
    first = world.assignment()
    retitle(world.as_host(), held)
    assert "Find the comics" in world.as_player().get(reverse("my_mission")).text
    world.act(AssignMission(2, held.key))
    assert world.assignment(2).card.text.title == "Find the maps"
    world.act(AssignMission(1, write(world.as_host()).key))
    closed = held.assignments.get(pk=first.pk)
    assert (closed.status, closed.card.text.title) == ("closed", "Find the comics")


def test_undoing_and_doing_again_brings_back_the_same_words_and_code(world, held):
    code = world.assignment().code
    undo(world)
    retitle(world.as_host(), held)
    world.act(AssignMission(1, held.key))
    assert (world.assignment().code, world.assignment().card.text.title) == (
        code,
        "Find the comics",
    )


def test_undoing_a_swap_brings_back_a_mission_edited_and_retired_since(world, held):
    world.act(AssignMission(1, write(world.as_host(), {"en-title": "Other"}).key))
    retitle(world.as_host(), held)
    retire(world.as_host(), held)
    undo(world)
    assert world.assignment().card.text.title == "Find the comics"


def test_a_retired_mission_stays_held_but_is_given_to_nobody_else(world, held):
    retire(world.as_host(), held)
    assert "Find the comics" in world.as_player().get(reverse("my_mission")).text
    assert held.key not in str(MissionForm(world.table, world.state, None, {})["mission"])
    with pytest.raises(RefusedError, match="no_such_mission"):
        world.act(AssignMission(2, held.key))


def test_a_special_on_offer_is_taken_as_it_was_last_shown(world):
    missions_of(world.organisation).filter(special=True).update(retired=True)
    mission = write(world.as_host(), {"special": "on"})
    state = world.play_until(lambda state: any(mage.special_offers for mage in state.mages))
    seat = next(mage.seat for mage in state.mages if mage.special_offers)
    revision = world.table.revision
    retitle(world.as_host(), mission)
    retire(world.as_host(), mission)
    assert world.table.revision > revision
    assert "Find the maps" in world.as_host().get(reverse("group", args=[world.group.pk])).text
    world.act(TakeSpecial(seat, mission.key))
    retitle(world.as_host(), mission, "Find the atlases")
    assert world.assignment(seat).card.text.title == "Find the maps"
