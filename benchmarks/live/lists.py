"""Counts the queries behind every staff page that needs no more than a group to open it."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.db import connection
from django.db.models import OuterRef, Subquery
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from benchmarks.evaluation import rows
from benchmarks.live.plan import Wish
from benchmarks.live.seeding import seed
from campaigns.people.models import Staff
from campaigns.tables.access import loaded
from campaigns.tables.models import Step, Table

MID_CAMPAIGN = 100


def _addresses(patterns: Sequence[Any], group_id: int, given: set[str]) -> Iterator[str]:
    for each in patterns:
        arguments = given | set(each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from _addresses(each.url_patterns, group_id, arguments)
        elif each.name and arguments <= {"group_id"}:
            yield reverse(each.name, kwargs=dict.fromkeys(arguments, group_id))


def _queries(browser: Client, address: str) -> int | None:
    """Of a second visit, since a first one also writes to the audit log."""
    if browser.get(address).status_code != 200:
        return None
    asked = []

    def note(execute: Any, sql: str, *rest: Any) -> Any:
        asked.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        browser.get(address)
    return len(asked)


def _give_states(model: Table) -> None:
    """Generated campaigns have none, and lists show where each stands."""
    assert model.current
    stateless = Table.objects.filter(current=None)
    Step.objects.filter(table__in=stateless, number=0).update(state=model.current.state)
    first_steps = Step.objects.filter(table=OuterRef("pk"), number=0)
    stateless.update(current=Subquery(first_steps.values("pk")))


def count_at(sizes: Sequence[int]) -> dict[str, list[int]]:
    """By address, for one person who hosts all the groups and is the admin too."""
    table = loaded(seed([Wish(1, MID_CAMPAIGN)]).tables[0].table_id)
    organisation, staff = table.group.organisation, Staff.objects.get(hosted_groups=table.group)
    browser = Client(SERVER_NAME="localhost")
    browser.force_login(staff)
    counts: dict[str, list[int]] = {}
    for size in sizes:
        rows.generate(organisation, staff, size - organisation.groups.count())
        _give_states(table)
        for address in set(_addresses(get_resolver().url_patterns, table.group_id, set())):
            if count := _queries(browser, address):
                counts.setdefault(address, []).append(count)
    return dict(sorted(counts.items()))
