"""The two questions: how often a chosen skill is practised, and whether a deck runs dry."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from random import Random

from benchmarks.ladder.terms import Picker, Record, Term, at_random
from campaigns.missions.models import Mission, Suiting
from campaigns.missions.skills import SKILLS
from rules.labyrinth.state import CHAIRS

TERM = 12
YEAR = 24
LADDERS = list(product(Mission.Level.values, SKILLS))
"""Each level with each single skill. A second skill only adds missions that count."""
Results = dict[tuple[int, str], list[Record]]


def mixed_groups(rounds: int, pick: Picker) -> Results:
    """In each round, every level and skill is given to one player, in groups of eight."""
    results: Results = defaultdict(list)
    for number in range(rounds):
        shuffled = Random(number).sample(LADDERS, len(LADDERS))
        for first in range(0, len(shuffled), CHAIRS):
            group = shuffled[first : first + CHAIRS]
            ladders = [Suiting(level=level, skills=[skill]) for level, skill in group]
            records = Term(ladders, f"{number}/{first}", pick).play(TERM)
            for ladder, record in zip(group, records, strict=True):
                results[ladder].append(record)
    return results


def alike_group(level: int, skill: str, pick: Picker) -> list[Record]:
    """Eight players with one ladder, who all want the same cards."""
    return Term([Suiting(level=level, skills=[skill])] * CHAIRS, skill, pick).play(TERM)


def dry_draws(level: int, skill: str, left_out: Sequence[str] = ()) -> int:
    """Eight players with one ladder complete a basic mission at each of 24 meetings."""
    ladder = Suiting(level=level, skills=[skill], left_out_tags=left_out)
    records = Term([ladder] * CHAIRS, skill, at_random, always_done=True).play(YEAR)
    return sum(record.dry_draws for record in records)


def share_practising(records: Sequence[Record]) -> float:
    return sum(each.practising for each in records) / sum(len(each.taken) for each in records)


def share_harder(records: Sequence[Record]) -> float:
    return sum(each.harder for each in records) / sum(len(each.taken) for each in records)
