"""Levels, skills, pictures and languages in the editor."""

import pytest
from django.urls import reverse

from campaigns.missions.access import missions_of, skills_of
from campaigns.missions.models import Mission
from tests.campaigns.missions.writing import COMICS, KOMIKSY, write
from tests.open_pages import OpenPage

SHOPPING = "Zakupy, 100% własne"


def test_a_mission_keeps_its_level_place_and_pictures(world):
    typed = {"level": "3", "together": "on", "en-place": "The shop", "en-aim": "Buy a comic."}
    card = write(world.as_host(), typed | {"picture_2": "bus", "picture_5": "map"}).card
    assert (card.level, card.together, card.pictures) == (3, True, ("", "bus"))
    assert (card.text.place, card.text.aim) == ("The shop", "Buy a comic.")


def test_an_own_skill_is_offered_afterwards_and_never_doubled(world):
    host = world.as_host()
    write(host, {"skills": ["asking"], "new_skill": SHOPPING})
    assert write(host, {"new_skill": SHOPPING.upper()}).skills == [SHOPPING]
    assert write(host, {"new_skill": "asking for HELP", "skills": ["asking"]}).skills == ["asking"]
    assert list(skills_of(world.organisation))[-2:] == ["planning", SHOPPING]


def test_an_own_skill_survives_an_edit_and_can_be_unticked(world):
    mission = write(world.as_host(), {"skills": ["asking"], "new_skill": SHOPPING})
    address = reverse("edit_mission", args=[mission.pk])
    OpenPage(world.as_host(), address, "en-title").save(minutes=["20"])
    assert Mission.objects.get(minutes=20, pk=mission.pk).skills == ["asking", SHOPPING]
    OpenPage(world.as_host(), address, "en-title").save(skills=["asking"])
    assert Mission.objects.get(pk=mission.pk).skills == ["asking"]


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"skills": ["asking", "needs", "company", "errands"], "new_skill": "x"}, "at most 4"),
        ({"en-say_next": "Pity."}, "Write the answer that the player replies to."),
        (KOMIKSY | {"pl-place": "Sklep"}, "Write the place in both languages"),
        (KOMIKSY | {"picture_1": "bus"}, "give both as many steps"),
    ],
)
def test_a_mission_that_would_mislead_is_refused(world, changes, error):
    assert error in world.as_host().post(reverse("new_mission"), COMICS | changes).text
    assert not Mission.objects.filter(author=world.host).exists()


def test_the_second_language_is_open_only_when_it_is_written(world):
    host, is_open = world.as_host(), 'id="translation" open'
    built_in = missions_of(world.organisation).get(key="find-the-desk")
    copy = host.get(reverse("copy_mission", args=[built_in.pk])).text
    assert is_open not in copy
    assert built_in.wording["pl"]["title"] not in copy
    assert is_open in host.get(reverse("edit_mission", args=[write(host, KOMIKSY).pk])).text
