"""The rows behind a count, in words."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any

from django.db.models import Model, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from campaigns.evaluation.figures.sources import Source
from campaigns.evaluation.scope import Ending
from campaigns.meetings.models import Outcome
from campaigns.missions.models import Mission
from campaigns.people.models import Group, Library, Player
from campaigns.progress.models import Audience

Wording = Callable[[Sequence[Any]], list[Any]]
"""Puts a whole column into words, so that names cost one query."""


def _each(words: Callable[[Any], Any]) -> Wording:
    return lambda values: [words(value) for value in values]


def _named(model: type[Model], name: Callable[[Any], Any] = str, missing: Any = "–") -> Wording:
    def words(ids: Sequence[Any]) -> list[Any]:
        found = model._default_manager.in_bulk(set(ids) - {None})
        return [name(found[each]) if each in found else missing for each in ids]

    return words


def _day(value: date) -> str:
    return date_format(timezone.localdate(value) if isinstance(value, datetime) else value)


_YES_OR_NO = _each(lambda value: _("Yes") if value else _("No"))
_SIGNED = _each(lambda value: f"{value:+}".replace("-", "−") if value else "0")
KINDS: dict[str, tuple[Any, Wording]] = {
    "day": (_("Day"), _each(_day)),
    "group": (_("Group"), _named(Group)),
    "player": (_("Player"), _named(Player)),
    "library": (_("Library"), _named(Library, missing=_("In another library"))),
    "mission": (_("Mission"), _named(Mission, lambda mission: mission.card.text.title)),
    "meeting": (_("Meeting"), list),
    "came": (_("Came"), _YES_OR_NO),
    "minutes": (_("Minutes"), _each(str)),
    "dropped": (Ending.DROPPED.label, _YES_OR_NO),
    "ending": (_("What became of it"), _each(lambda value: Ending(value).label)),
    "outcome": (_("Verdict"), _each(lambda value: Outcome(value).label)),
    "confirmed": (_("Confirmed by a library"), _YES_OR_NO),
    "audience": (_("Who answered"), _each(lambda value: Audience(value).label)),
    "question": (_("Question"), list),
    "after": (_("Answer afterwards"), list),
    "change": (_("Difference"), _SIGNED),
    "goal": (_("Goal's number"), _each(str)),
    "level": (_("Level"), _SIGNED),
}


def listed(source: Source, rows: QuerySet[Any]) -> QuerySet[Any]:
    fields = source.shown.values()
    return rows.values_list(*fields).order_by(*fields)


def headings(source: Source) -> list[Any]:
    return [KINDS[kind][0] for kind in source.shown]


def in_words(source: Source, rows: Sequence[tuple[Any, ...]]) -> list[list[tuple[Any, Any]]]:
    """Puts rows into words. Each cell comes with its heading, for narrow screens."""
    columns = [
        KINDS[kind][1]([row[place] for row in rows]) for place, kind in enumerate(source.shown)
    ]
    return [list(zip(headings(source), row, strict=True)) for row in zip(*columns, strict=True)]
