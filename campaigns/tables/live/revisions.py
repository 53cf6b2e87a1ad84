"""A table's revision counts its changes. Each new one is announced to every web process."""

import logging

from asgiref.sync import async_to_sync
from django.db import transaction

from campaigns.core.plain_sql import run_sql, select_value
from campaigns.tables.live.layer import LAYER_ERRORS, channel_layer
from campaigns.tables.models import Step

logger = logging.getLogger(__name__)
_RAISE = """UPDATE "tables_table"
    SET revision = revision + 1, current_id = COALESCE(%s, current_id) WHERE id = %s
"""


def table_group(table_id: int) -> str:
    """The channel group of every process that holds a socket of this table."""
    return f"table.{table_id}"


def revision_of(table_id: int) -> int | None:
    """Returns None if the table is gone."""
    revision: int | None = select_value("SELECT revision FROM tables_table WHERE id = %s", table_id)
    return revision


def raise_revision(table_id: int, *, current: Step | None = None) -> int:
    """Counts one change, which may be a new `current` step, and returns the new revision."""
    run_sql(_RAISE, current.pk if current else None, table_id)
    return revision_of(table_id) or 0


def announce_revision(
    table_id: int, revision: int, *, step: Step | None = None, hosts_only: bool = False
) -> None:
    """After the commit, tells the table's open pages to catch up. Whoever made `step` goes first.

    Call it after any `recheck_sockets`, so that those sockets close before they get the revision.
    """
    message = {
        "type": "table.changed",
        "revision": revision,
        "mover": [step.role, step.seat] if step else None,
        "hosts_only": hosts_only,
    }

    def send() -> None:
        try:
            async_to_sync(channel_layer().group_send)(table_group(table_id), message)
        except LAYER_ERRORS:
            logger.warning("The channel layer is down, so a change was not announced.")

    # `robust` logs a failure and goes on: the move is stored, and the next heartbeat catches up.
    transaction.on_commit(send, robust=True)
