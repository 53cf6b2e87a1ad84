"""Runs the experiments, and prints their tables in Markdown."""

from benchmarks.ladder import experiments
from benchmarks.ladder.experiments import LADDERS, share_harder, share_practising
from benchmarks.ladder.terms import Picker, as_dealt, at_random
from campaigns.missions.models import Mission
from campaigns.missions.skills import SKILLS


def print_report(rounds: int) -> None:
    _print_shares("Picks at random", rounds, at_random)
    _print_shares("Deal to all", rounds, as_dealt)
    alike = [each for ladder in LADDERS for each in experiments.alike_group(*ladder, at_random)]
    print(f"Eight with one ladder, picking at random: {share_practising(alike):.0%}")
    for left_out in ((), Mission.Tag.values):
        dry = sum(experiments.dry_draws(level, skill, left_out) for level, skill in LADDERS)
        print(f"Dry draws in {len(LADDERS)} years, leaving out {list(left_out)}: {dry}")


def _print_shares(title: str, rounds: int, pick: Picker) -> None:
    results = experiments.mixed_groups(rounds, pick)
    print(f"| {title} | Level 1 | Level 2 | Level 3 |\n| --- | --- | --- | --- |")
    for skill in SKILLS:
        shares = (share_practising(results[level, skill]) for level in Mission.Level.values)
        print(f"| {skill} |", " | ".join(f"{share:.0%}" for share in shares), "|")
    everyone = [record for records in results.values() for record in records]
    level, skill = min(results, key=lambda ladder: share_practising(results[ladder]))
    print(
        f"\nAll: {share_practising(everyone):.0%}. Worst: {skill} at level {level}. "
        f"Above the player's level: {share_harder(everyone):.1%}.\n"
    )
