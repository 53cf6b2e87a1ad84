"""The pictures of steps and heroes."""

import pytest
from django.conf import settings
from django.utils import translation
from msgspec.structs import replace

from campaigns.missions import picture_words
from campaigns.missions.cards import Card, Wording
from campaigns.missions.pictures import HEROES, PICTURES, emblem_path, picture_path, pictured_steps

STATIC = settings.ASSETS_DIR / "static"
WORDING = Wording("Title", ("Sit down.", "Take a book."), "", "", "", easier="Point at a shelf.")
CARD = Card(False, "using", "books", 10, (), {"en": WORDING})


def pictures_of(card):
    return [step.picture for step in pictured_steps(card)]


def test_every_picture_has_a_file_and_every_file_a_key():
    files = {*STATIC.glob("art/steps/*.svg"), *STATIC.glob("vendor/fluent-emoji/*.svg")}
    assert {STATIC / picture_path(key) for key in PICTURES} == files
    assert {path.stem for path in STATIC.glob("art/heroes/*.svg")} == set(HEROES)
    assert {row[0] for row in picture_words.TELLING_WORDS} <= PICTURES.keys()


def test_a_named_picture_is_kept_and_any_other_is_chosen_from_the_words():
    assert pictures_of(CARD) == ["sit", "take-book"]
    assert pictures_of(replace(CARD, pictures=("bus", "unknown"))) == ["bus", "take-book"]
    assert pictures_of(replace(CARD, pictures=("bus", "map")).eased()) == ["point", "show-card"]
    with translation.override("pl"):
        assert pictures_of(CARD) == ["sit", "take-book"]


@pytest.mark.parametrize(
    ("english", "polish", "picture"),
    [
        ("Go into the library.", "Wejdź do biblioteki.", "enter"),
        ("Find the exit.", "Znajdź wyjście.", "exit"),
        ("Go to that desk.", "Podejdź do tej lady.", "desk"),
        ("Ask about a book.", "Zapytaj o książkę.", "ask"),
        ("Show your mission to a librarian.", "Pokaż misję osobie z biblioteki.", "show-card"),
        ("Find a plant.", "Znajdź roślinę.", "search"),
        ("Breathe.", "Oddychaj.", "star"),
    ],
)
def test_a_step_gets_the_same_picture_in_both_languages(english, polish, picture):
    assert picture_words.guess_picture(english, "en") == picture
    assert picture_words.guess_picture(polish, "pl") == picture


def test_only_a_hero_of_the_story_has_a_portrait():
    special = replace(CARD, special=True)
    emblems = [
        emblem_path(replace(special, wording={"en": replace(WORDING, hero=hero)}))
        for hero in ("Salma", "Pani Basia")
    ]
    assert emblems == ["art/heroes/salma.svg", "art/special.svg"]


def test_a_mission_done_elsewhere_is_not_headed_by_a_library():
    elsewhere = replace(CARD, wording={"en": replace(CARD.wording["en"], place="A bakery")})
    assert emblem_path(CARD) == "art/mission.svg"
    assert emblem_path(elsewhere) == picture_path("map")
