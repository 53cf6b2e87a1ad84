"""`python -m benchmarks.planner`: plays both experiments and prints their table."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from statistics import mean, median
from typing import TypeVar

import msgspec
from rich.console import Console
from rich.progress import track

from benchmarks.planner.trials import TERM, Prediction, Term, prediction, term
from rules.forecast.outlook import Window

T = TypeVar("T", Prediction, Term)
WINDOW = Window.ending_at(TERM)


def _results(
    kind: type[T], trial: Callable[[int], T | None], wanted: int, first_seed: int, log: Path | None
) -> list[T]:
    """Each result is added to the log as it comes, and a later run goes on from there."""
    lines = log.read_bytes().splitlines() if log and log.exists() else []
    logged = [msgspec.json.decode(line, type=Prediction | Term) for line in lines]
    known = {each.seed: each for each in logged if isinstance(each, kind)}

    def results() -> Iterator[T]:
        for seed in count(first_seed):
            if seed in known:
                yield known[seed]
            elif result := trial(seed):
                if log:
                    with log.open("ab") as file:
                        file.write(msgspec.json.encode(result) + b"\n")
                yield result

    some = islice(results(), wanted)
    return list(track(some, f"{kind.__name__}s", wanted, console=Console(stderr=True)))


def _calibration(predictions: Sequence[Prediction]) -> Iterator[tuple[str, str]]:
    inside = sum(each.low <= each.end <= each.high for each in predictions)
    sooner = sum(each.end < each.low for each in predictions)
    widths = [each.high - each.low + 1 for each in predictions]
    errors = [abs(each.end - each.median) for each in predictions]
    yield "The 80 % interval holds the true end", f"{inside} of {len(predictions)}"
    yield "The end comes sooner / later", f"{sooner} / {len(predictions) - inside - sooner}"
    yield "Meetings in the interval: median, mean", f"{median(widths):g}, {mean(widths):.1f}"
    yield "Mean error of the median, in meetings", f"{mean(errors):.1f}"


def _tally(ends: Sequence[int]) -> str:
    early = sum(end < WINDOW.first for end in ends)
    late = sum(end > WINDOW.last for end in ends)
    return f"{len(ends) - early - late} of {len(ends)} ({early} sooner, {late} later)"


def _advice(terms: Sequence[Term]) -> Iterator[tuple[str, str]]:
    won = f"Won in meetings {WINDOW.first}-{WINDOW.last}"
    yield f"{won}, following the advice", _tally([each.end for each in terms])
    yield f"{won}, without it", _tally([each.end_without_advice for each in terms])
    yield "Changes in a term, mean", f"{mean(each.changes for each in terms):.1f}"
    slowest = max(each.slowest_forecast for each in terms)
    yield "Slowest forecast with its levers, CPU seconds", f"{slowest:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.planner")
    parser.add_argument("--campaigns", type=int, default=200)
    parser.add_argument("--terms", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0, help="the first; tuning used 1000 and up")
    parser.add_argument("--log", type=Path, help="keeps results as they come, and resumes")
    given = parser.parse_args()
    rows: list[tuple[str, str]] = []
    if given.campaigns > 0:
        rows += _calibration(
            _results(Prediction, prediction, given.campaigns, given.seed, given.log)
        )
    if given.terms > 0:
        rows += _advice(_results(Term, term, given.terms, given.seed, given.log))
    print("| Measure | Result |\n| --- | --- |")
    for measure, result in rows:
        print(f"| {measure} | {result} |")


if __name__ == "__main__":
    main()
