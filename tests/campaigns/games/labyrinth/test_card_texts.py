"""What a new card needs that the type check cannot ask for."""

from pathlib import Path

import pytest
from django.utils import translation

from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.presenters.choices import BUTTONS, ON_A_FIELD
from rules.labyrinth.engine import RULES
from rules.labyrinth.item_traits import traits_of
from rules.labyrinth.pieces import Item, Threat

ROOT = Path(__file__).parents[4]


def what_is_missing(card):
    faces = {}
    for language in ("en", "pl"):
        with translation.override(language):
            faces[language] = content.card_face(card)
        guide = f"docs/guides/rules.{language}.md"
        if faces[language].name not in (ROOT / guide).read_text("utf-8"):
            yield f"its name in {guide}"
    if faces["pl"].text == faces["en"].text:
        yield "its Polish text"
    if not (ROOT / "static" / faces["en"].art).is_file():
        yield f"static/{faces['en'].art}"
    if command := isinstance(card, Item) and traits_of(card).command:
        if command not in RULES:
            yield f"{command.__name__} in engine.RULES"
        if command not in BUTTONS | ON_A_FIELD:
            yield f"{command.__name__} in choices.BUTTONS"


@pytest.mark.parametrize("card", [*Threat, *Item])
def test_every_card_has_its_picture_its_polish_its_button_and_its_rule_in_the_guide(card):
    assert not (missing := list(what_is_missing(card))), "; ".join(missing)
