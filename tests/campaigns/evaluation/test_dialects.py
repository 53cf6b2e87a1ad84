import csv
import io
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from campaigns.evaluation.writers.dialects import write_csv

ROW = ["Żółć; a, b", True, None, -1, -0.5, datetime(2026, 7, 1, 22, 30, 0, 5, tzinfo=UTC)]


def written(row, dialect):
    out = io.StringIO(newline="")
    write_csv([row], dialect, ZoneInfo("Europe/Warsaw"), out)
    return out.getvalue()


def test_polish_excel_gets_a_byte_order_mark_semicolons_and_local_time():
    assert written(ROW, "excel-pl") == '\ufeff"Żółć; a, b";1;;-1;-0,5;2026-07-02 00:30:00\r\n'


def test_the_standard_dialect_gets_commas_and_offsets():
    assert written(ROW, "standard") == '"Żółć; a, b",1,,-1,-0.5,2026-07-02T00:30:00+02:00\r\n'


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "\r=1", "＝1"])
def test_typed_text_is_never_a_formula(text):
    assert next(csv.reader(io.StringIO(written([text], "standard"), newline=""))) == [f"'{text}"]
