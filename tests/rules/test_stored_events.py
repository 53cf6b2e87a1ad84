"""A chronicle is read from stored events, so those that a release wrote must stay readable."""

import json
from pathlib import Path

import msgspec
import pytest

from rules.maze.game import MAZE
from rules.rune.game import RUNE


@pytest.mark.parametrize("rules", [MAZE, RUNE], ids=lambda rules: rules.name)
def test_a_stored_event_of_each_kind_is_read_with_nothing_lost(rules):
    stored = json.loads((Path(__file__).parent / rules.name / "stored/v1_events.json").read_text())
    rewritten = json.loads(msgspec.json.encode(rules.read_events(stored)))
    for before, after in zip(stored, rewritten, strict=True):
        assert before.items() <= after.items()
