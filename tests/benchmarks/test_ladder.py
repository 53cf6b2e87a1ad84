"""A small, seeded run of the ladder's simulation, with the real catalogue."""

import pytest

from benchmarks.ladder import experiments
from benchmarks.ladder.terms import at_random
from campaigns.missions.models import Mission


def test_most_missions_practise_a_chosen_skill_at_every_level():
    results = experiments.mixed_groups(2, at_random)
    for level in Mission.Level:
        records = [each for ladder in results if ladder[0] == level for each in results[ladder]]
        assert experiments.share_practising(records) >= 0.6


@pytest.mark.parametrize("level", Mission.Level.values)
def test_no_deck_runs_dry_for_eight_players_in_24_meetings(level):
    assert experiments.dry_draws(level, "asking", left_out=Mission.Tag.values) == 0
