import re

import pytest
from django.utils import translation

from campaigns.missions.cards import NOT_FOR_PLAYERS
from campaigns.passport import lore

SENTENCE_END = re.compile(r'[.?]["”.]*(?= [A-ZŁŚŻ"„]|$)')


@pytest.mark.parametrize(("language", "opening"), [("en", "Before"), ("pl", "Zanim")])
def test_the_tale_has_36_short_pages_and_gives_nothing_away(language, opening):
    with translation.override(language):
        pages = lore.pages()
    assert len({page.title for page in pages}) == len(pages) >= 36
    assert pages[0].text.startswith(opening)
    for page in pages:
        assert not NOT_FOR_PLAYERS.search(f"{page.title} {page.text}")
    assert [each for each in pages if len(SENTENCE_END.findall(each.text)) not in (2, 3)] == []
