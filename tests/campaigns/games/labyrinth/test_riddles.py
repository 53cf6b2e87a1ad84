"""The spare riddles and their levels."""

from collections import Counter

import pytest
from django.utils import translation

from campaigns.games.labyrinth import content


@pytest.mark.parametrize("language", ["en", "pl"])
def test_each_level_has_at_least_twelve_different_riddles(language):
    with translation.override(language):
        riddles = content.spare_riddles()
    levels = [riddle.level for riddle in riddles]
    assert levels == sorted(levels)
    assert min(Counter(levels)[level] for level in (1, 2, 3)) >= 12
    assert len({riddle.question for riddle in riddles if riddle.answer}) == len(riddles)


def test_the_middle_level_comes_first_and_twelve_offers_repeat_nothing():
    offers = [content.riddle_of_each_level(number) for number in range(40, 52)]
    assert {tuple(riddle.level for riddle in offer) for offer in offers} == {(2, 1, 3)}
    assert len({riddle for offer in offers for riddle in offer}) == 36
