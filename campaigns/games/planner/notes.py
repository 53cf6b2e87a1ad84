"""What the planner says on other features' pages."""

from collections.abc import Iterable

from django.db.models import Q
from django.utils import timezone

from campaigns.games.planner import access
from campaigns.games.planner.presenters import note_on
from campaigns.games.planner.situation import situation_of
from campaigns.people.models import Group


def term_warning(group: Group) -> str:
    """Returns a sentence if the running campaign's end needs the host's attention, or else ""."""
    situation = situation_of(group)
    note = note_on(situation) if situation and situation.table else None
    return note.sentence if note and note.is_warning else ""


def term_warnings(running: Iterable[Group]) -> list[tuple[Group, str]]:
    """Returns each group that has a warning, with it. Stored finales say where to look."""
    doubtful = Q(has_warning=True) | Q(last_day__lt=timezone.localdate())
    terms = access.terms().filter(doubtful, group__in=running).order_by("group__sort_key")
    found = [(term.group, term_warning(term.group)) for term in terms]
    return [(group, warning) for group, warning in found if warning]


def term_note(group: Group) -> str:
    """Returns the planner's sentence, or "" if the group has no term."""
    situation = situation_of(group)
    return note_on(situation).sentence if situation else ""
