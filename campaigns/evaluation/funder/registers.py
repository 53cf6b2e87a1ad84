"""The two papers that name people: attendance lists to sign, and each person's hours."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaigns.evaluation.figures import definitions as counts
from campaigns.evaluation.funder.composing import hours_in_words, particulars, period
from campaigns.evaluation.funder.content import Column, Grid
from campaigns.evaluation.funder.delivery import uncounted_attendances
from campaigns.evaluation.funder.summary import write_summary
from campaigns.evaluation.funder.word import Paper
from campaigns.evaluation.models import Grant
from campaigns.evaluation.scope import Scope
from campaigns.meetings.access import next_dates
from campaigns.people.models import Group

SIGNING_ROW_MM, SPARE_ROWS = 11, 2
_BY_NAME = ("enrolment__player__sort_key", "enrolment__player")


class Sheet(NamedTuple):
    """One meeting's list to sign."""

    group: Group
    moment: datetime
    minutes: int | None
    names: Sequence[str]
    unlisted: int = 0
    """How many others came. The sheet goes round the group, so it does not say why."""


def _day(moment: datetime, scope: Scope) -> str:
    return date_format(timezone.localdate(moment, scope.zone))


def _sheets(scope: Scope) -> Iterator[Sheet]:
    """Yields each meeting held with those who came, and each planned one with the members."""
    came, members = defaultdict(list), defaultdict(list)
    present = counts.PRESENT.rows(scope).order_by(*_BY_NAME)
    for meeting_id, name in present.values_list("meeting", "enrolment__player__name"):
        came[meeting_id].append(name)
    enrolled = scope.enrolments().filter(left_at=None).order_by("player__sort_key")
    for group_id, name in enrolled.values_list("group", "player__name"):
        members[group_id].append(name)
    unlisted = Counter(uncounted_attendances(scope).values_list("meeting", flat=True))
    for group in scope.groups():
        held = list(scope.meetings().filter(table__group=group).order_by("began_at"))
        for meeting in held:
            names, others = came[meeting.pk], unlisted[meeting.pk]
            yield Sheet(group, meeting.began_at, meeting.minutes, names, others)
        days = {_day(meeting.began_at, scope) for meeting in held}
        for planned in next_dates().filter(scope.during("starts_at"), group=group):
            if members[group.pk] and _day(planned.starts_at, scope) not in days:
                names = [*members[group.pk], *[""] * SPARE_ROWS]
                yield Sheet(group, planned.starts_at, None, names)


def attendance_lists(grant: Grant, scope: Scope) -> bytes | None:
    """Writes a page to sign for each meeting. Returns None if there is nobody to list."""
    sheets, title = list(_sheets(scope)), _("Attendance list")
    if not any(sheet.names for sheet in sheets):
        return None
    paper = Paper(grant, title)
    if has_met := scope.meetings().exists():
        write_summary(paper, grant, scope, _("Attendance lists"))
    columns = (
        Column(_("No."), 8),
        Column(_("Participant"), 46, is_number=False),
        Column(_("Signature"), 46, is_number=False),
    )
    for place, (group, moment, minutes, names, unlisted) in enumerate(sheets):
        details = [
            *particulars(grant),
            (_("Group"), group.name),
            (_("Date of the meeting"), _day(moment, scope)),
            (_("Length in minutes"), str(minutes or "…………")),
        ]
        if unlisted:
            details.append((_("Others present"), str(unlisted)))
        paper.head(grant.organisation.name, title, details, new_page=has_met or place > 0)
        paper.text("")
        rows = tuple((str(number), name, "") for number, name in enumerate(names, 1))
        paper.grid(Grid(columns, rows), SIGNING_ROW_MM)
        paper.signature(_("The host's signature"))
    return paper.saved()


def records_of_hours(grant: Grant, scope: Scope) -> bytes | None:
    """Writes a page for each person who came, with their meetings. Returns None if nobody did."""
    assert scope.since
    assert scope.until
    visits = counts.PRESENT.rows(scope).order_by(*_BY_NAME, "meeting__began_at")
    fields = ("player", "player__name", "group__name")
    found = list(
        visits.values_list(
            *(f"enrolment__{each}" for each in fields), "meeting__began_at", "minutes"
        )
    )
    if not found:
        return None
    title = _("Record of hours of support")
    paper = Paper(grant, title)
    write_summary(paper, grant, scope, _("Records of hours of support"))
    columns = (
        Column(_("No."), 8),
        Column(_("Date of the meeting"), 30, is_number=False),
        Column(_("Group"), 34, is_number=False),
        Column(_("Minutes"), 14),
        Column(_("Hours"), 14),
    )
    for (_player, name), rows in groupby(found, lambda row: row[:2]):
        theirs = [row[2:] for row in rows]
        details = [
            *particulars(grant),
            (_("Period"), period(scope.since, scope.until)),
            (_("Participant"), name),
        ]
        paper.head(grant.organisation.name, title, details, new_page=True)
        paper.text("")
        lines = tuple(
            (str(number), _day(moment, scope), group, *_time(minutes))
            for number, (group, moment, minutes) in enumerate(theirs, 1)
        )
        total = sum(minutes for _group, _moment, minutes in theirs)
        paper.grid(Grid(columns, lines, ("", _("In all"), "", *_time(total))))
        paper.signature(_("The participant's or guardian's signature"))
        paper.signature(_("The host's signature"))
    return paper.saved()


def _time(minutes: int) -> tuple[str, str]:
    return (str(minutes), hours_in_words(minutes)) if minutes else ("–", "–")
