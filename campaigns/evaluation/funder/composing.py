"""Puts a grant's figures into the words and tables of its report, in the active language."""

from collections.abc import Iterator, Sequence
from datetime import date

from django.utils import translation
from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.evaluation.figures import numbers
from campaigns.evaluation.funder import pooling
from campaigns.evaluation.funder.cohorts import Outcomes
from campaigns.evaluation.funder.content import Column, Content, Grid, Section
from campaigns.evaluation.funder.delivery import Delivered, Delivery
from campaigns.evaluation.funder.pooling import Pooled, Question
from campaigns.evaluation.funder.results import Progress
from campaigns.evaluation.models import Grant
from campaigns.progress.models import Audience


def compose(
    grant: Grant, delivery: Delivery, progress: Sequence[Progress], outcomes: Outcomes | None
) -> Content:
    """Writes a final report, or an interim one if there are no `outcomes`."""
    scope = delivery.scope
    assert scope.since
    assert scope.until
    tables = [
        _results(progress, is_final=outcomes is not None),
        _groups(delivery),
        _libraries(delivery),
        _hours(delivery),
    ]
    covered = period(scope.since, scope.until)
    return Content(
        translation.get_language(),
        grant.organisation.name,
        _("Final report") if outcomes else _("Interim report"),
        (covered,),
        (
            *(section for section in tables if section.grid and section.grid.rows),
            *(_outcomes(outcomes) if outcomes else ()),
            Section(_("Comments"), holds_words=True),
            Section(_("How to read this report"), notes=_notes(delivery, outcomes)),
        ),
        (
            *particulars(grant),
            (_("Period of the project"), period(grant.since, grant.until)),
            (_("Period of this report"), covered),
        ),
        delivery.totals,
    )


def particulars(grant: Grant) -> list[tuple[str, str]]:
    details = (
        (_("Project"), grant.name),
        (_("Funder"), grant.funder),
        (_("Agreement number"), grant.number),
    )
    return [(label, value) for label, value in details if value]


def period(since: date, until: date) -> str:
    return f"{date_format(since)} – {date_format(until)}"


def hours_in_words(minutes: int) -> str:
    return numbers.decimal(numbers.hours(minutes))


def _text(title: str, width: int) -> Column:
    return Column(title, width, is_number=False)


def _results(progress: Sequence[Progress], *, is_final: bool) -> Section:
    def achieved(each: Progress) -> str:
        if each.is_outcome and each.achieved is None:
            return _("not given, see the notes") if is_final else _("in the final report")
        return each.achieved_in_words

    columns = (
        _text(_("Result"), 25),
        Column(_("Planned"), 11),
        Column(_("Achieved"), 17),
        Column(_("Share of the plan"), 13),
        _text(_("How it was measured"), 34),
    )
    rows = tuple(
        (
            str(each.result),
            each.planned_in_words,
            achieved(each),
            "–" if each.percent is None else f"{each.percent}%",
            each.method,
        )
        for each in progress
    )
    return Section(_("Results"), grid=Grid(columns, rows))


def _groups(delivery: Delivery) -> Section:
    def row(name: str, sums: Delivered) -> tuple[str, ...]:
        return (
            name,
            numbers.whole(len(sums.people)),
            numbers.whole(sums.meetings),
            numbers.percent(sums.present, sums.expected),
            hours_in_words(sums.support_minutes),
            numbers.whole(sums.done),
        )

    titles = (
        _("People"),
        _("Meetings"),
        _("Attendance"),
        _("Hours of support"),
        _("Missions done"),
    )
    columns = (_text(_("Group"), 30), *(Column(title, 14) for title in titles))
    groups = [each for each in delivery.scope.groups() if each.pk in delivery.by_group]
    rows = tuple(row(each.name, delivery.by_group[each.pk]) for each in groups)
    lead = _(
        "The groups met to play Labirynt, a co-operative board game. Between meetings, each "
        "participant had a mission: a practical task to do in a public library."
    )
    grid = Grid(columns, rows, row(_("In all"), delivery.total))
    return Section(_("Activities by group"), lead, grid)


def _libraries(delivery: Delivery) -> Section:
    def row(name: str, visitors: list[int]) -> tuple[str, ...]:
        return name, numbers.whole(len(set(visitors))), numbers.whole(len(visitors))

    names: dict[int | None, str] = {
        each.pk: each.name for each in delivery.scope.organisation.libraries.all()
    }
    names[None] = _("Other libraries")
    visitors = delivery.visitors
    rows = tuple(row(name, visitors[pk]) for pk, name in names.items() if pk in visitors)
    total = row(_("In all"), [person for each in visitors.values() for person in each])
    columns = (_text(_("Library"), 72), Column(_("People"), 14), Column(_("Visits"), 14))
    return Section(_("Activities by library"), grid=Grid(columns, rows, total))


def _hours(delivery: Delivery) -> Section:
    def row(name: str, sums: Delivered) -> tuple[str, ...]:
        minutes = (sums.meeting_minutes, sums.support_minutes)
        return name, numbers.whole(sums.meetings), *map(hours_in_words, minutes)

    titles = (_("Meetings"), _("Hours of meetings"), _("Hours of support"))
    columns = (_text(_("Month"), 40), *(Column(title, 20) for title in titles))
    rows = tuple(
        row(capfirst(date_format(month, "F Y")), sums)
        for month, sums in sorted(delivery.by_month.items())
    )
    lead = _("An hour is 60 minutes. Hours of support add up each person's time at meetings.")
    return Section(_("Hours"), lead, Grid(columns, rows, row(_("In all"), delivery.total)))


def _outcomes(outcomes: Outcomes) -> Iterator[Section]:
    heading = _("How participants fared")
    if not outcomes.figures:
        yield Section(heading, _("This report gives no outcomes. The notes below say why."))
        return
    lead = _(
        "A campaign is one group's whole series of meetings. Campaigns covered: %(part)s of "
        "%(whole)s."
    ) % {"part": outcomes.covered, "whole": outcomes.covered + outcomes.uncovered}
    groups = dict.fromkeys(each.table.group for each in (*outcomes.repeated, *outcomes.new))
    in_order = sorted(groups, key=lambda group: group.sort_key)
    lead += " " + _(
        "Their groups: %(names)s. Each campaign counts from its first meeting, so the totals may "
        "differ from those above."
    ) % {"names": ", ".join(group.name for group in in_order)}
    names = {
        pooling.GOALS: _("People who reached a personal goal, of those whose goals were rated"),
        pooling.UNAIDED: _("Missions done without help, of all the missions done"),
        pooling.STAYED: _("People who did not drop out, of those who came"),
    }
    shares = [
        (name, outcomes.figures[key]) for key, name in names.items() if key in outcomes.figures
    ]
    rows = tuple(
        (
            name,
            *map(numbers.whole, (each.total, each.count)),
            numbers.percent(each.total, each.count),
        )
        for name, each in shares
    )
    titles = (_("Number"), _("Out of"), _("Share of them"))
    columns = (_text(_("Outcome"), 58), *(Column(title, 14) for title in titles))
    yield Section(heading, lead, Grid(columns, rows) if rows else None)
    questions = [(key, each) for key, each in outcomes.figures.items() if isinstance(key, Question)]
    if questions:
        yield _surveys(sorted(questions, key=lambda pair: Audience.values.index(pair[0].audience)))


def _surveys(questions: Sequence[tuple[Question, Pooled]]) -> Section:
    columns = (
        _text(_("Question"), 40),
        _text(_("Who answered"), 17),
        Column(_("Pairs of answers"), 17),
        Column(_("Mean before"), 13),
        Column(_("Mean after"), 13),
    )
    rows = tuple(
        (
            each.wording.get(translation.get_language()) or each.wording[min(each.wording)],
            str(Audience(key.audience).label),
            numbers.whole(each.count),
            numbers.mean(each.total_before, each.count),
            numbers.mean(each.total, each.count),
        )
        for key, each in questions
    )
    lead = _(
        "The same people answered before and after a campaign, on a scale of 1 to 5. "
        "The most favourable answer is 5."
    )
    return Section(_("Surveys"), lead, Grid(columns, rows))


def omissions(delivery: Delivery) -> list[str]:
    """Says who and what the figures leave out, in a report and in its named lists alike."""
    notes = [
        _(
            "Only people who consent to evaluation are counted, and nobody whose data was erased. "
            "So earlier reports and signed lists may show more people."
        )
    ]
    if uncounted := delivery.uncounted_people():
        words = _("People who also came, but have no such consent and are not counted: %(number)s.")
        notes.append(words % {"number": uncounted})
    if untimed := delivery.total.untimed_meetings:
        words = _("Meetings with no recorded length, which add no hours: %(number)s.")
        notes.append(words % {"number": untimed})
    return notes


def _notes(delivery: Delivery, outcomes: Outcomes | None) -> tuple[str, ...]:
    notes = [
        *omissions(delivery),
        _(
            "Someone in several groups or libraries counts once in the total. "
            "Hours are rounded in each row."
        ),
    ]
    if outcomes is None:
        return *notes, _(
            "An interim report gives what was delivered. Outcomes come in the final one."
        )
    if outcomes.omits_days:
        notes.append(_("Outcomes from days that an earlier report covered are not given again."))
    return (
        *notes,
        _(
            "To protect participants, an outcome is given only for five people or more, and only "
            "for campaigns that are over. It is worked out once, and later reports repeat it or "
            "add further campaigns, in which the same person may count again."
        ),
        _("The figures describe what happened. They do not show that the game caused a change."),
    )
