"""`python -m benchmarks.ladder`: simulates terms of missions. It needs no database."""

import argparse
import os

import django


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="players for each level and skill")
    rounds = parser.parse_args().rounds
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "labirynt.settings")
    django.setup()
    from benchmarks.ladder.report import print_report

    print_report(rounds)


main()
