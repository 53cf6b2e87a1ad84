"""`python -m benchmarks.planner`: plays invented groups' terms, and counts how they end."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence

from benchmarks.planner.trials import Term, play_term


def counts(terms: Sequence[Term]) -> dict[str, int]:
    """A second journey counts toward neither `within_term` nor `on_time`."""
    return {
        "groups": len(terms),
        "within_term": sum(term.first.finale is not None for term in terms),
        "on_time": sum(term.is_on_time for term in terms),
        "rule_changes": sum(term.first.rule_changes for term in terms),
    }


def _rows(terms: Sequence[Term]) -> Iterator[tuple[str, object]]:
    journeys = [term.first for term in terms]
    early = [term.first for term in terms if term.first.finale and not term.is_on_time]
    labels = ("Groups", "A finale within the term", "On time", "Changes of pay or price")
    yield from zip(labels, counts(terms).values(), strict=True)
    yield "On time, counting a second journey", sum(term.ends_with_a_finale for term in terms)
    seconds = [term.second for term in terms if term.second]
    yield "Second journeys won", f"{sum(bool(each.finale) for each in seconds)} of {len(seconds)}"
    helps = [min(journey.helps, 3) for journey in journeys]
    yield "With 0 / 1 / 2 / more helps", " / ".join(str(helps.count(each)) for each in range(4))
    yield "Early, and told so beforehand", f"{sum(j.was_told_early for j in early)} of {len(early)}"
    late = [journey for journey in journeys if not journey.finale]
    yield "Late, and told so beforehand", f"{sum(j.was_told_late for j in late)} of {len(late)}"
    yield "Called early, yet helped", sum(j.was_told_early and j.helps > 0 for j in journeys)
    yield "Called late, yet won", sum(j.was_told_late and bool(j.finale) for j in journeys)
    yield "Slowest advice, CPU ms", f"{1000 * max(j.slowest_advice for j in journeys):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.planner")
    parser.add_argument("--groups", type=int, default=200)
    parser.add_argument("--meetings", type=int, default=12)
    parser.add_argument("--seed", type=int, default=9000, help="the first; tuning used 1000-1999")
    parser.add_argument("--json", action="store_true", help="the table then goes to stderr")
    given = parser.parse_args()
    if min(given.groups, given.meetings) < 1:
        parser.error("--groups and --meetings must be 1 or more")
    seeds = range(given.seed, given.seed + given.groups)
    terms = [play_term(seed, given.meetings) for seed in seeds]
    rows = [("Measure", "Result"), ("---", "---"), *_rows(terms)]
    table = "\n".join(f"| {measure} | {result} |" for measure, result in rows)
    print(table, file=sys.stderr if given.json else sys.stdout)
    if given.json:
        print(json.dumps(counts(terms)))


if __name__ == "__main__":
    main()
