"""A reader who knows the rules tries to solve a report for its small counts.

The solver lists every programme within some bounds, and gathers those whose reports read the same.
A count is recovered if it is from 1 to 4, and all those programmes agree on it.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.evaluation.funder import disclosure
from campaigns.evaluation.funder.disclosure import Facts, Told, disclose

LARGE = Facts(
    50, 50, 500, 600, 300, 400, 300, 100, 200, 10, 20, 40, 10, [100, 200], {"q": (20, 10, 40)}
)
SMALL = range(1, 5)


def counts(facts):
    """Every count that the report speaks of, and the rest of each total."""
    shares = [
        (facts.present, facts.expected),
        (facts.done, facts.tries),
        (facts.helped, facts.done),
        (facts.confirmed, facts.done),
        (facts.dropouts, facts.people),
        (facts.goals_reached, facts.goals_rated),
        *((each, facts.done) for each in facts.done_by_strand),
        *((higher, pairs) for higher, _lower, pairs in facts.answers.values()),
        *((lower, pairs - higher) for higher, lower, pairs in facts.answers.values()),
    ]
    alone = [facts.people, facts.meetings, facts.visits, facts.left_out]
    return alone + [each for part, whole in shares for each in (part, whole, whole - part)]


def recovered(programmes):
    alike = defaultdict(list)
    for facts in programmes:
        alike[repr(disclose(facts))].append(counts(facts))
    return [
        report
        for report, candidates in alike.items()
        for values in zip(*candidates, strict=True)
        if len(set(values)) == 1 and values[0] in SMALL
    ]


def shares(largest):
    return [(part, whole) for whole in range(largest + 1) for part in range(whole + 1)]


def missions():
    for done, tries in shares(10):
        for helped, confirmed, first in product(range(done + 1), repeat=3):
            results = {"tries": tries, "done": done, "helped": helped, "confirmed": confirmed}
            yield replace(LARGE, **results, done_by_strand=[first, done - first])


def strands():
    for each in product(range(7), repeat=4):
        done = sum(each)
        yield replace(LARGE, tries=done, done=done, helped=0, confirmed=0, done_by_strand=each)


def people():
    for came, meetings, again, absent in product(range(11), range(7), range(3), range(7)):
        attendance = {"present": came + again, "expected": came + again + absent}
        for dropouts in range(came + 1):
            yield replace(LARGE, people=came, meetings=meetings, dropouts=dropouts, **attendance)


def the_rest():
    for (part, whole), alone in product(shares(14), range(7)):
        yield replace(LARGE, goals_reached=part, goals_rated=whole, left_out=alone)
        yield replace(LARGE, visits=alone)


def surveys():
    for higher, pairs in shares(20):
        for lower in range(pairs - higher + 1):
            yield replace(LARGE, answers={"q": (higher, lower, pairs)})


@pytest.mark.parametrize("programmes", [missions, strands, people, surveys, the_rest])
def test_no_small_count_can_be_solved_for(programmes):
    assert recovered(programmes()) == []


def test_the_solver_breaks_a_report_that_hints_too_freely(monkeypatch):
    monkeypatch.setattr(disclosure, "SMALLEST_WITH_A_HINT", 5)
    assert recovered(the_rest())


def test_the_solver_breaks_a_report_that_hides_only_the_small_part(monkeypatch):
    def naive(part, whole):
        return Told(*(None if each in SMALL else each for each in (part, whole)))

    monkeypatch.setattr(disclosure, "_share", naive)
    assert recovered(the_rest())


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, 5000) | st.integers(0, 10), st.integers(0, 5000) | st.integers(0, 10))
def test_at_any_size_a_share_is_exact_or_fits_several_values(part, rest):
    def told(reached):
        facts = replace(LARGE, goals_reached=reached, goals_rated=part + rest)
        return disclose(facts)["goals"]

    if part in SMALL or rest in SMALL:
        near = range(max(0, part - 4), part + min(rest, 4) + 1)
        assert told(part).part is None
        assert sum(told(each) == told(part) for each in near) >= 2
    else:
        assert told(part) == Told(part, part + rest)
