"""The two locks under which a table is changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.http import Http404

from campaigns.core.plain_sql import run_sql
from campaigns.people import locks
from campaigns.tables.access import load_table
from campaigns.tables.models import Table


@contextmanager
def lock_table(table: Table) -> Iterator[Table]:
    """Opens a transaction, locks the table's organisation, and yields the table read afresh."""
    with transaction.atomic():
        locks.lock_organisation(table.group.organisation_id)
        yield load_table(table.pk)


@contextmanager
def lock_table_for_move(table: Table) -> Iterator[Table]:
    """Opens a transaction, locks this table alone, and yields it read afresh.

    The caller must write only to this table and its records, since other tables play on.
    """
    with locks.sharing_organisation(table.group.organisation_id):
        # Two queries: after waiting for a lock, PostgreSQL rereads the row but not its joins.
        if connection.features.has_select_for_update:
            run_sql("SELECT id FROM tables_table WHERE id = %s FOR UPDATE", table.pk)
        now = load_table(table.pk)
        if now.group.archived_at and not table.group.archived_at:
            raise Http404
        yield now
