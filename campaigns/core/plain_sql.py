"""Runs the few statements that every move needs, written by hand.

Django takes ten times longer to build such a statement than the database takes to run it. Use the
ORM everywhere else. Each statement must work on SQLite and PostgreSQL, and have a test that
compares it with the ORM's answer.
"""

import json
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache
from itertools import islice
from typing import Any

from django.db import connection, models

Converter = Callable[[Any], Any]


def run_sql(statement: str, *parameters: int | None) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)


def select_value(statement: str, *parameters: int | None) -> Any:
    """Returns the first column of the first result, or None if there is no result."""
    found = _first_result(statement, parameters)
    return found[0] if found else None


def select_rows(
    joined: tuple[type[models.Model], ...], clauses: str, *parameters: int | None
) -> list[Any] | None:
    """Returns the first result as one whole row of each model, or None if there is no result.

    `clauses` begins with FROM, and gives no table an alias. A row that a LEFT JOIN has not found is
    None. The rows are not linked to each other.
    """
    found = _first_result(f"SELECT {_columns_of(joined)} {clauses}", parameters)
    if found is None:
        return None
    values = iter(found)
    return [_row(model, list(islice(values, len(_fields_of(model))))) for model in joined]


def _first_result(statement: str, parameters: Sequence[Any]) -> Sequence[Any] | None:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        found: Sequence[Any] | None = cursor.fetchone()
    return found


@cache
def _columns_of(joined: tuple[type[models.Model], ...]) -> str:
    return ", ".join(
        f'"{model._meta.db_table}"."{field.column}"'
        for model in joined
        for field in model._meta.concrete_fields
    )


@cache
def _fields_of(model: type[models.Model]) -> dict[str, Converter | None]:
    return {field.attname: _converter_for(field) for field in model._meta.concrete_fields}


def _converter_for(field: "models.Field[Any, Any]") -> Converter | None:
    """Returns what makes a stored value into Python's, where a driver does not."""
    if isinstance(field, models.JSONField):
        return _from_json
    if isinstance(field, models.DateTimeField):
        return _with_time_zone
    return field.to_python if isinstance(field, models.UUIDField) else None


def _from_json(stored: str | float) -> Any:
    """SQLite returns a bare number as a number."""
    return json.loads(stored) if isinstance(stored, str) else stored


def _with_time_zone(moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _row(model: type[models.Model], stored: list[Any]) -> models.Model | None:
    if all(value is None for value in stored):
        return None
    fields = _fields_of(model)
    values = [
        convert(value) if convert and value is not None else value
        for convert, value in zip(fields.values(), stored, strict=True)
    ]
    return model.from_db(connection.alias, list(fields), values)
