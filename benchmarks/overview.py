"""`python -m benchmarks.overview [--groups N]`: the admin's first page, on throw-away SQLite."""

import argparse
import os
import statistics
import time
from datetime import timedelta
from tempfile import TemporaryDirectory

RUNS = 7
PAGES = {"groups": "/organisation/groups/", "libraries": "/organisation/libraries/"}


def _fill(groups: int) -> None:
    """Adds the evaluation's invented groups, each still meeting, with a term and a wait."""
    from django.core.management import call_command
    from django.utils import timezone

    from benchmarks.evaluation.rows import MEETINGS, generate
    from campaigns.accounts.actions.staff import found_organisation
    from campaigns.games.planner.models import Term
    from campaigns.inbox.models import Need
    from campaigns.meetings.models import Meeting
    from campaigns.people.models import Enrolment, Group

    call_command("migrate", verbosity=0)
    admin = found_organisation("Invented", founder="Ewa", email="a@example.org", password="unused")
    generate(admin.held_roles[0].organisation, admin, groups)
    now, week = timezone.now(), timedelta(weeks=1)
    Meeting.objects.filter(number=MEETINGS - 1).update(began_at=now - week)
    day = (now + week).date()
    finale = {"finale_meeting": MEETINGS + 1, "last_meeting": MEETINGS + 1, "finale_day": day}
    Term.objects.bulk_create(
        Term(group=group, last_day=day, minutes=45, **finale) for group in Group.objects.all()
    )
    Need.objects.bulk_create(
        Need(enrolment=each, kind=Need.Kind.MISSED_MEETINGS) for each in Enrolment.objects.all()
    )
    Need.objects.update(since=now - week)


def _measure(address: str) -> str:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from campaigns.people.models import Staff

    client = Client(SERVER_NAME="localhost")
    client.force_login(Staff.objects.get())
    assert 'class="trend steady"' in client.get(address).text
    with CaptureQueriesContext(connection) as queries:
        client.get(address)
    number = len(queries)
    walls, cpus = [], []
    for _run in range(RUNS):
        wall, cpu = time.perf_counter(), time.process_time()
        client.get(address)
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    return f"{statistics.median(walls):.2f} | {statistics.median(cpus):.2f} | {number}"


def main() -> None:
    import django

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--groups", type=int, default=1000)
    groups = parser.parse_args().groups
    with TemporaryDirectory() as folder:
        os.environ.update(
            dict.fromkeys(("DATABASE_URL", "REDIS_URL", "PUBLIC_URL"), ""),
            DJANGO_SETTINGS_MODULE="labirynt.settings",
            LABIRYNT_DATA_DIR=folder,
        )
        django.setup()
        _fill(groups)
        print(f"| {groups:,} groups | seconds | CPU seconds | queries |\n| --- | --- | --- | --- |")
        for name, address in PAGES.items():
            print(f"| {name} | {_measure(address)} |", flush=True)
    print(f"\nLoad average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
