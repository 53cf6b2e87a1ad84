"""Writes a table as CSV for Polish Excel or for statistical software."""

import csv
from collections.abc import Iterable
from datetime import datetime
from typing import Any, TextIO

from django.utils import timezone

from campaigns.evaluation.models import Dialect

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠")


def _cell(value: Any, dialect: str) -> Any:
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, datetime):
        local = timezone.localtime(value).replace(microsecond=0)
        # Excel reads no offset, so it gets the organisation's local time alone.
        return f"{local:%Y-%m-%d %H:%M:%S}" if dialect == Dialect.EXCEL_PL else local.isoformat()
    if isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_STARTS):
        return f"'{value}"
    return value


def write_csv(rows: Iterable[list[Any]], dialect: str, out: TextIO) -> None:
    """`out` must be UTF-8, and must not translate line ends."""
    for_excel = dialect == Dialect.EXCEL_PL
    if for_excel:
        out.write("\ufeff")
    writer = csv.writer(out, delimiter=";" if for_excel else ",", lineterminator="\r\n")
    writer.writerows([_cell(value, dialect) for value in row] for row in rows)
