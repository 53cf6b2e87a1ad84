"""Readies the database when a server starts."""

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

MIGRATION_LOCK = 0x4C414259


def migrate() -> None:
    try:
        if connection.vendor == "postgresql":
            _migrate_in_turn()
        else:
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise CommandError(f"Cannot open the database: {str(error).splitlines()[0]}") from error


def _migrate_in_turn() -> None:
    """Several web processes start together, and only one at a time may migrate."""
    import psycopg

    # Outside the pool, which would retry for a long time and then hide why it failed.
    parameters = {"connect_timeout": 10, **connection.get_connection_params()}
    with connection.wrap_database_errors, psycopg.connect(**parameters, autocommit=True) as turn:
        turn.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
