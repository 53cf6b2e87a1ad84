import re
from collections import Counter

import pytest
from django.utils import translation

from campaigns.missions import access, catalogue
from campaigns.missions.cards import Wording
from campaigns.missions.models import Assignment, Mission
from campaigns.missions.pictures import PICTURES, emblem_path
from campaigns.missions.skills import MOST_SKILLS, SKILLS
from tests.world import World

FOR_SOME_EASIER_WAYS = {"easier_say", "easier_if_wrong"}
EVERY_FIELD = set(Wording.__struct_fields__) - {"hero", "intro", "place", *FOR_SOME_EASIER_WAYS}
UNSAID = r"auty[zs]|autis|therap|terap|dungeon|\bloch|altar|ołtarz|crystal|kryszta"
UNNATURAL = r"osob\w+ z biblioteki|potwierdzenie misji|confirm my mission"
NOT_LITERAL = r"za [ts]obą|swojego zdania|twoim zdaniem|bibliotekarz wie\b|librarian knows"
MASKING = r"eye contact|in the eye|smile|kontakt wzrokowy|w oczy|uśmiech"
GENDERED = r"ł(?:[ae]ś|a?by[mś])\b|(?:[aiy]łam|[iy]łem)\b|\bjeste[śm] (?:gotow|pewn|sam)"


@pytest.fixture
def missions(world):
    return list(access.missions_of(world.organisation))


def lines_of(mission, language):
    wording = dict(mission.wording[language])
    return [*wording.pop("steps"), *wording.values()]


def test_every_level_has_enough_missions_and_every_skill_enough_within_reach(missions):
    solo = [each for each in missions if not each.special and not each.together]
    for level in Mission.Level:
        assert sum(each.level == level for each in solo) >= 22
        assert sum(each.level == level and each.together for each in missions) >= 3
        near = Counter(key for each in solo if abs(each.level - level) <= 1 for key in each.skills)
        assert min(near[key] for key in SKILLS) >= 7
        assert {key for each in solo if each.level == level for key in each.skills} == set(SKILLS)


def test_level_one_has_nine_missions_for_every_skill_as_it_has_no_level_below(missions):
    first = [each for each in missions if each.level == 1 and not (each.special or each.together)]
    practised = Counter(key for each in first for key in each.skills)
    assert min(practised[key] for key in SKILLS) >= 9


def test_every_mission_is_whole_in_both_languages(missions):
    for mission in missions:
        mission.clean_fields()
        assert set(mission.tags) <= set(Mission.Tag.values)
        assert 0 < mission.minutes <= 60
        assert 0 < len(mission.skills) <= MOST_SKILLS
        assert set(mission.pictures) <= set(PICTURES), mission.key
        english, polish = mission.wording["en"], mission.wording["pl"]
        fields = EVERY_FIELD | ({"hero", "intro"} if mission.special else set())
        # Only some easier versions need lines of their own, but then in both languages.
        fields |= {name for name in FOR_SOME_EASIER_WAYS if english.get(name)}
        for wording in (english, polish):
            assert {name for name, text in wording.items() if text} == fields, mission.key
        assert len(english["steps"]) == len(polish["steps"]) == len(mission.pictures) >= 2
        assert all(english[name] != polish[name] for name in fields - {"hero"}), mission.key
        assert emblem_path(mission.card).startswith("art/heroes/") == mission.special
    for language in ("en", "pl"):
        assert len({each.wording[language]["title"] for each in missions}) == len(missions)


def test_the_words_are_plain_and_assume_nothing_of_the_player(missions):
    lines = [line for each in missions for code in ("en", "pl") for line in lines_of(each, code)]
    unwanted = re.compile("|".join((UNNATURAL, NOT_LITERAL, MASKING, GENDERED)), re.IGNORECASE)
    assert [line for line in lines if unwanted.search(line)] == []
    sentences = [sentence for line in lines for sentence in re.split(r"[.?!:]", line)]
    assert [sentence for sentence in sentences if len(sentence.split()) > 18] == []


def test_an_easier_card_keeps_a_way_out_and_only_answers_that_fit_its_sentence(missions):
    for mission in missions:
        eased = mission.card.eased().text
        assert all((eased.if_wrong, eased.silent, eased.aim))
        assert bool(eased.say_next) == (eased.say == mission.card.text.say)


@pytest.mark.parametrize(
    ("key", "way_out"),
    [("phone-to-renew", "It cannot be renewed"), ("swap-picks", "You can leave after 15 minutes")],
)
def test_an_easier_card_has_the_way_out_that_fits_it_and_may_always_be_left(missions, key, way_out):
    eased = Mission.objects.get(key=key).card.eased().text
    assert way_out in eased.if_wrong
    assert eased.if_wrong.endswith("leave and try another day.")
    assert "card" not in eased.done


def test_showing_the_card_is_offered_and_never_demanded(missions):
    for card in (card for each in missions for card in (each.card, each.card.eased())):
        step = card.steps[card.step_pictures.index("show-card", 1)]
        assert step.startswith("Want it confirmed?"), card.text.title


def test_an_earlier_catalogue_is_renewed_but_what_was_given_or_retired_stays(world):
    world.close_first_meeting()
    given = world.assignment()
    old = {"en": {"title": "Old", "steps": ["Go."], "done": "Done.", "say": "Hi.", "desk": "Task."}}
    details = {
        name: given.frozen[name] for name in ("special", "strand", "icon", "minutes", "tags")
    }
    Assignment.objects.update(frozen=details | {"wording": old})
    Mission.objects.filter(key="hear-a-no", assignments=None).delete()
    Mission.objects.update(wording=old, edition="earlier", level=1, skills=[], pictures=[])
    Mission.objects.filter(key="borrow-a-book").update(retired=True)
    renewed = access.missions_of(world.organisation)
    assert renewed.get(key="hear-a-no").level == 3
    assert (renewed.get(retired=True).key, renewed.get(retired=True).level) == ("borrow-a-book", 2)
    assert renewed.get(pk=given.mission_id).card.text.aim
    assert world.assignment().card.text.title == "Old"


def test_the_list_is_narrowed_by_level_and_skill(world, missions):
    page = world.as_host().get("/missions/", {"level": "3", "skill": "needs"}).text
    listed = {each.key for each in missions if f'href="/missions/{each.pk}/"' in page}
    assert "ask-for-a-change" in listed
    assert listed == {each.key for each in missions if each.level == 3 and "needs" in each.skills}
    assert "Select a valid choice" in world.as_host().get("/missions/", {"level": "9"}).text


def test_no_mission_names_a_diagnosis_or_the_second_stage(missions):
    assert [each.key for each in missions if re.search(UNSAID, str(each.wording).lower())] == []


def test_a_card_is_in_the_readers_language(missions):
    card = Mission.objects.get(key="map-the-library").card
    with translation.override("pl"):
        assert card.text.title == "Narysuj plan biblioteki"
    assert card.text.title == "Draw a plan of the library"


def test_stocking_again_renews_the_wording_and_keeps_the_rows(world, missions):
    Mission.objects.update(wording={})
    catalogue.install_built_in_missions(world.organisation)
    assert [(each.pk, each.wording) for each in Mission.objects.all()] == [
        (each.pk, each.wording) for each in missions
    ]


def test_each_organisation_has_its_own_copy(missions):
    assert not set(access.missions_of(World().organisation)) & set(missions)


def test_a_host_can_read_every_mission(world, missions):
    host = world.as_host()
    listing = host.get("/missions/").text
    for mission in missions:
        assert f'href="/missions/{mission.pk}/"' in listing
        assert host.get(f"/missions/{mission.pk}/").status_code == 200
