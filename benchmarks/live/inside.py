"""The jobs that need Django. Each runs in a process of its own, on its installation's database."""

import sys

import django
import msgspec
from django.core.management import call_command

from benchmarks.live.plan import Wish

if __name__ == "__main__":
    django.setup()
    call_command("migrate", verbosity=0)
    from benchmarks.live import lists, seeding

    given = sys.stdin.read()
    result: object
    if sys.argv[1] == "seed":
        result = seeding.seed(msgspec.json.decode(given, type=list[Wish]))
    else:
        result = lists.count_at(msgspec.json.decode(given, type=list[int]))
    sys.stdout.buffer.write(msgspec.json.encode(result))
