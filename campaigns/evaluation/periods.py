"""The periods that funders usually ask about."""

from datetime import date, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

_DAY = timedelta(days=1)


class Period(NamedTuple):
    name: str
    since: date
    until: date


def usual_periods(today: date) -> list[Period]:
    return [
        Period(_("Previous month"), *_last_whole(today, months=1)),
        Period(_("Previous quarter"), *_last_whole(today, months=3)),
        Period(_("Previous half-year"), *_last_whole(today, months=6)),
        Period(_("Previous year"), *_last_whole(today, months=12)),
        Period(_("This year"), _start(today, months=12), today),
    ]


def _last_whole(today: date, months: int) -> tuple[date, date]:
    until = _start(today, months) - _DAY
    return _start(until, months), until


def _start(day: date, months: int) -> date:
    return date(day.year, day.month - (day.month - 1) % months, 1)
