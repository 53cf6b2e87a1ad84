"""The twelve outlines: their standard texts, a group's own, and which one is next."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.utils import timezone, translation

from campaigns.circle.models import Outline
from campaigns.circle.parts import Round, rounds_of
from campaigns.meetings.access import next_dates
from campaigns.meetings.models import Meeting
from campaigns.people.models import Group
from rules.labyrinth.game import LABYRINTH

COUNT = 12
VISITS = 2
"""The first outlines, which are a guided visit to the library."""
STAGES = (
    "check_in",
    "warm_up",
    "sharing_round",
    "board",
    "break",
    "activity",
    "missions",
    "rehearsal",
    "check_out",
)
MINUTES = tuple(f"{stage}_minutes" for stage in STAGES)
USUAL_MINUTES = (5, 5, 15, 25, 10, 10, 8, 8, 4)
OTHER_MINUTES = {
    1: (5, 5, 0, 20, 10, 30, 8, 8, 4),
    2: (5, 5, 10, 20, 10, 23, 8, 5, 4),
    COUNT: (5, 5, 15, 25, 10, 25, 0, 0, 5),
}


class Page(NamedTuple):
    """An outline, with the minutes of the parts that its group has."""

    outline: Outline
    timetable: list[tuple[str, int]]

    @property
    def total(self) -> int:
        return sum(minutes for _label, minutes in self.timetable)


@cache
def _standard_texts(language: str) -> list[dict[str, Any]]:
    source = Path(__file__).with_name("pl.toml" if language == "pl" else "en.toml")
    texts: list[dict[str, Any]] = tomllib.loads(source.read_text("utf-8"))["outline"]
    return texts


def outlines_of(group: Group) -> list[Outline]:
    """Returns all twelve. Those that the group has not changed are unsaved rows."""
    own = {each.number: each for each in group.outlines.all()}
    outlines = []
    for number, texts in enumerate(_standard_texts(translation.get_language()), start=1):
        minutes = dict(zip(MINUTES, OTHER_MINUTES.get(number, USUAL_MINUTES), strict=True))
        outlines.append(own.get(number) or Outline(group=group, number=number, **texts, **minutes))
    return outlines


def minutes_in_use(group: Group) -> list[str]:
    """Returns the names of an outline's minutes, without those of parts that are off."""
    off = set(Round.values) - set(rounds_of(group))
    return [name for stage, name in zip(STAGES, MINUTES, strict=True) if stage not in off]


def page_of(outline: Outline) -> Page:
    labels = {field.name: str(field.verbose_name) for field in Outline._meta.fields}
    rows = [(labels[name], getattr(outline, name)) for name in minutes_in_use(outline.group)]
    return Page(outline, [(label, minutes) for label, minutes in rows if minutes])


def number_for(meeting: int, term: int) -> int:
    """Returns the outline for a meeting, counted from 1, in a term of any length.

    The last meeting gets the closing one. A longer term goes through the middle ones again.
    """
    if meeting >= term > 1:
        return COUNT
    if meeting < COUNT:
        return meeting
    return VISITS + 1 + (meeting - COUNT) % (COUNT - VISITS - 1)


def current_number(group: Group) -> int:
    """Returns the outline of the meeting that is on, or else of the next one."""
    campaign = group.tables.filter(game=LABYRINTH.name, practice=False).order_by("-pk")[:1]
    meetings = Meeting.objects.filter(table__in=campaign.values("pk"))
    closed = meetings.exclude(closed_at=None).count()
    dates = next_dates().filter(group=group)
    if not dates.exists():
        return number_for(closed + 1, max(COUNT, closed + 1))
    if meetings.filter(closed_at=None).exists():
        later = dates.filter(starts_at__date__gt=timezone.localdate())
        return number_for(closed + 1, closed + 1 + later.count())
    return number_for(closed + 1, closed + dates.count())
