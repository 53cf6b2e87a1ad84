"""Queries whose SQL is built once, for what runs at every move and heartbeat.

Django takes several times longer to build a small query than the database takes to answer it.
Only the SQL is kept: each call reads the database.
"""

from collections.abc import Callable
from copy import copy
from datetime import datetime
from functools import cached_property
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

P = ParamSpec("P")
Row = TypeVar("Row")
STORABLE = range(-(2**63), 2**63)


class _Argument(Expression):
    """Keeps the place of a value among the SQL's parameters."""

    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Prepared(Generic[P, Row]):
    """Decorates a function that builds a queryset, and makes it return the rows.

    The function runs once, on stand-ins. So it may only compare columns with its arguments,
    which are numbers, text or moments, and it must not read the clock.
    """

    def __init__(self, build: Callable[P, QuerySet[Any, Row]]) -> None:
        self.build = build

    def template(self) -> QuerySet[Any, Row]:
        build: Any = self.build
        rows: QuerySet[Any, Row] = build(*map(_Argument, range(build.__code__.co_argcount)))
        return rows

    @cached_property
    def _compiled(self) -> tuple[Any, Any, str, Any, Any]:
        rows = self.template()
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select[: compiler.col_count]]
        return rows, compiler, sql, parameters, compiler.get_converters(columns)

    def __call__(self, *values: P.args, **_: P.kwargs) -> list[Row]:
        # As in Django's own lookups, a number too large for any column matches nothing.
        if any(isinstance(value, int) and value not in STORABLE for value in values):
            return []
        template, built, sql, parameters, converters = self._compiled
        compiler = copy(built)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        adapt = compiler.connection.ops.adapt_datetimefield_value
        given = [adapt(value) if isinstance(value, datetime) else value for value in values]
        bound = [given[p.position] if isinstance(p, _Argument) else p for p in parameters]
        compiler.as_sql = lambda: (sql, bound)
        compiler.get_converters = lambda columns: converters
        rows = template.all()
        rows.query.get_compiler = lambda *args, **kwargs: compiler
        return list(rows)

    def first(self, *values: P.args, **_: P.kwargs) -> Row | None:
        return next(iter(self(*values, **_)), None)
