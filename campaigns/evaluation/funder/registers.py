"""The two papers that name people: attendance lists to sign, and each person's hours."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaigns.evaluation.figures import definitions as counts
from campaigns.evaluation.funder.composing import hours_in_words, particulars, period
from campaigns.evaluation.funder.content import Column, Grid
from campaigns.evaluation.funder.word import Paper
from campaigns.evaluation.models import Grant
from campaigns.evaluation.scope import Scope
from campaigns.meetings.access import next_dates
from campaigns.people.models import Group

SIGNING_ROW_MM, SPARE_ROWS = 11, 2
_BY_NAME = ("enrolment__player__sort_key", "enrolment__player")

Sheet = tuple[Group, datetime, int | None, Sequence[str]]
"""One list: its group, when it met, for how many minutes, and who is to sign."""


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
    for group in scope.groups():
        held = list(scope.meetings().filter(table__group=group).order_by("began_at"))
        for meeting in held:
            if came[meeting.pk]:
                yield group, meeting.began_at, meeting.minutes, came[meeting.pk]
        days = {_day(meeting.began_at, scope) for meeting in held}
        for planned in next_dates().filter(scope.during("starts_at"), group=group):
            if members[group.pk] and _day(planned.starts_at, scope) not in days:
                yield group, planned.starts_at, None, [*members[group.pk], *[""] * SPARE_ROWS]


def attendance_lists(grant: Grant, scope: Scope) -> bytes | None:
    """Writes a page to sign for each meeting. Returns None if there is none."""
    sheets, title = list(_sheets(scope)), _("Attendance list")
    if not sheets:
        return None
    paper = Paper(grant, title)
    columns = (
        Column(_("No."), 8),
        Column(_("Participant"), 46, is_number=False),
        Column(_("Signature"), 46, is_number=False),
    )
    for place, (group, moment, minutes, names) in enumerate(sheets):
        details = [
            *particulars(grant),
            (_("Group"), group.name),
            (_("Date of the meeting"), _day(moment, scope)),
            (_("Length in minutes"), str(minutes or "…………")),
        ]
        paper.head(grant.organisation.name, title, details, new_page=place > 0)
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
    columns = (
        Column(_("No."), 8),
        Column(_("Date of the meeting"), 30, is_number=False),
        Column(_("Group"), 34, is_number=False),
        Column(_("Minutes"), 14),
        Column(_("Hours"), 14),
    )
    for place, ((_player, name), rows) in enumerate(groupby(found, lambda row: row[:2])):
        theirs = [row[2:] for row in rows]
        details = [
            *particulars(grant),
            (_("Period"), period(scope.since, scope.until)),
            (_("Participant"), name),
        ]
        paper.head(grant.organisation.name, title, details, new_page=place > 0)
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
