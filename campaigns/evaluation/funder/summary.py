"""The first page of a named list: its totals, and how they stand against the frozen reports."""

from collections.abc import Iterator

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaigns.evaluation.figures import numbers
from campaigns.evaluation.funder.composing import hours_in_words, omissions, particulars, period
from campaigns.evaluation.funder.content import Column, Grid, Totals
from campaigns.evaluation.funder.delivery import Delivery, scope_of
from campaigns.evaluation.funder.word import Paper
from campaigns.evaluation.models import FunderReport, Grant
from campaigns.evaluation.scope import Scope


def write_summary(paper: Paper, grant: Grant, scope: Scope, title: str) -> None:
    assert scope.since
    assert scope.until
    delivery = Delivery(scope)
    details = [
        *particulars(grant),
        (_("Period"), period(scope.since, scope.until)),
        (_("Group"), scope.group.name if scope.group else _("All groups")),
    ]
    paper.head(grant.organisation.name, title, details, new_page=False)
    paper.heading(_("Totals"))
    paper.grid(_grid([_row(_("On the pages that follow"), delivery.totals)]))
    paper.text("")
    for note in omissions(delivery):
        paper.text(note, "List Bullet")
    if changed := list(_changed_reports(grant, scope)):
        paper.heading(_("Differences from the reports"))
        lead = _(
            "Since these reports were prepared, someone's data was erased, a consent changed, or "
            "the records were added to or corrected. These totals are for all the groups."
        )
        paper.text(lead, leads=True)
        paper.grid(_grid(changed))


def _changed_reports(grant: Grant, scope: Scope) -> Iterator[tuple[str, ...]]:
    """Yields two rows for each report on these days whose totals the records no longer give."""
    latest: dict[object, FunderReport] = {}
    for report in grant.reports.filter(since__lte=scope.until, until__gte=scope.since):
        latest.setdefault((report.since, report.until), report)
    for report in latest.values():
        then = report.content.totals
        now = Delivery(scope_of(grant, report.since, report.until)).totals
        if then and then != now:
            assert report.since
            prepared = date_format(timezone.localdate(report.submitted_at, scope.zone))
            days, label = period(report.since, report.until), _("Prepared on")
            yield _row(f"{report}, {days}\n{label}: {prepared}", then)
            yield _row(_("The same days, in today's records"), now)


def _row(name: str, totals: Totals) -> tuple[str, ...]:
    counts = (totals.people, totals.meetings, totals.attendances)
    return name, *map(numbers.whole, counts), hours_in_words(totals.support_minutes)


def _grid(rows: list[tuple[str, ...]]) -> Grid:
    titles = (_("People"), _("Meetings"), _("Attendances"), _("Hours of support"))
    columns = (Column("", 44, is_number=False), *(Column(title, 14) for title in titles))
    return Grid(columns, tuple(rows))
