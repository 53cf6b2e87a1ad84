"""What the server has acknowledged, held against what its database holds."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import psycopg

from benchmarks.live.installation import Installation
from rules.labyrinth.game import LABYRINTH

STEPS = """
    SELECT step.key, step.state, step.schema_version, step.id = game.current_id
    FROM tables_step step JOIN tables_table game ON game.id = step.table_id
    WHERE game.id = {} AND step.kind <> 'setup' AND step.key NOT LIKE 'seeded-%'
    ORDER BY step.number
"""


@dataclass
class Ledger:
    moves: dict[int, list[tuple[str, str]]] = field(default_factory=dict)
    """For each table, the key of every move and the state that it must have led to."""
    reports: dict[str, str] = field(default_factory=dict)
    """For each attempt at a mission, the last report's key, which is also its note."""
    revisions: dict[int, int] = field(default_factory=dict)


def problems(ledger: Ledger, site: Installation) -> set[str]:
    url = site.environment["DATABASE_URL"]
    database: Any = psycopg.connect(url) if url else sqlite3.connect(site.sqlite_file)
    with closing(database):
        found = set()
        for table_id, moves in ledger.moves.items():
            found.update(_in_log(moves, database.execute(STEPS.format(table_id)).fetchall()))
        notes = [note for [note] in database.execute("SELECT note FROM reports_report")]
        found.update(_compare("report", list(ledger.reports.values()), notes))
        if not url and database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            found.add("the database file is damaged")
        return found


def _compare(what: str, acknowledged: list[str], stored: list[str]) -> Iterator[str]:
    if set(acknowledged) - set(stored):
        yield f"a {what} is lost"
    if len(stored) > len(set(acknowledged) & set(stored)):
        yield f"a {what} is applied twice, or without an answer"


def _in_log(moves: list[tuple[str, str]], steps: list[Any]) -> Iterator[str]:
    expected = dict(moves)
    yield from _compare("move", list(expected), [key for key, *_rest in steps])
    for key, packed, version, _is_current in steps:
        stored = zlib.decompress(packed)
        if LABYRINTH.invariants(LABYRINTH.read_state(stored, version)):
            yield "a state is impossible"
        if key in expected and stored.decode() != expected[key]:
            yield "a move has led to another state"
    if steps and not steps[-1][3]:
        yield "a table is not at its last step"
