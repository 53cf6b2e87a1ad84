"""Puts into words what may be disclosed."""

from collections.abc import Sequence

from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaigns.evaluation.figures import breakdowns, numbers
from campaigns.evaluation.figures import definitions as counts
from campaigns.evaluation.figures.counting import Tally
from campaigns.evaluation.funder.content import Content, Line, Section
from campaigns.evaluation.funder.disclosure import SMALLEST_SHOWN, Facts, Told, disclose
from campaigns.evaluation.scope import Scope
from campaigns.missions.models import Mission


def compose(scope: Scope) -> Content | None:
    """In the active language. None if there is too little to report on without exposing people."""
    tally = Tally(scope)
    questions = breakdowns.by_question(tally)
    disclosed = disclose(_facts(tally, questions))
    if disclosed is None:
        return None
    figures = tuple(
        _line(key, str(counts.FIGURES[key].name), told, str(counts.FIGURES[key].definition))
        for key, told in disclosed.figures.items()
        if told.whole != 0
    )
    sections = [Section(_("Figures"), lines=figures)]
    if disclosed.done_by_strand and any(disclosed.done_by_strand):
        bars = zip(map(str, Mission.Strand.labels), disclosed.done_by_strand, strict=True)
        sections.append(Section(_("Missions done, by strand"), bars=tuple(bars)))
    if questions:
        sections.append(_surveys(questions, disclosed.questions))
    sections.append(Section(_("How to read this report"), notes=_notes(disclosed.left_out)))
    return Content(
        translation.get_language(),
        scope.organisation.name,
        _("Report on the Labirynt programme"),
        _coverage(scope),
        tuple(sections),
    )


def _facts(tally: Tally, questions: list[breakdowns.QuestionResult]) -> Facts:
    return Facts(
        people=tally.of(counts.CAME),
        meetings=tally.of(counts.MEETINGS),
        present=tally.of(counts.PRESENT),
        expected=tally.of(counts.EXPECTED),
        visits=tally.of(counts.VISITS),
        tries=tally.of(counts.TRIES),
        done=tally.of(counts.DONE),
        helped=tally.of(counts.HELPED),
        confirmed=tally.of(counts.CONFIRMED),
        dropouts=tally.of(counts.DROPPED),
        goals_reached=tally.of(counts.REACHED),
        goals_rated=tally.of(counts.RATED),
        left_out=tally.of(counts.LEFT_OUT),
        done_by_strand=breakdowns.by_strand(breakdowns.by_mission(tally), "done"),
        answers=[(each.higher, each.lower, each.pairs) for each in questions],
    )


def _surveys(
    questions: list[breakdowns.QuestionResult], disclosed: Sequence[tuple[Told, Told]]
) -> Section:
    lines = tuple(
        _question_line(question, higher, lower)
        for question, (higher, lower) in zip(questions, disclosed, strict=True)
        if higher.whole is not None
    )
    lead = []
    if lines:
        lead.append(_("Answers that were more favourable after a campaign than before it."))
    if len(lines) < len(questions):
        lead.append(
            _("Questions with fewer than 5 pairs of answers, before and after, are not shown.")
        )
    return Section(_("Survey change"), " ".join(lead), lines)


def _question_line(result: breakdowns.QuestionResult, higher: Told, lower: Told) -> Line:
    key = f"question-{result.question.pk}-{result.version}"
    explanation = [result.question.get_audience_display()]
    if lower.whole:
        explanation.append(
            _("Of the rest, less favourable: %(number)s") % {"number": _value(lower)}
        )
    return replace(_line(key, result.wording, higher, " · ".join(explanation)), lower=lower)


def _line(key: str, name: str, told: Told, explanation: str) -> Line:
    share = numbers.percent(told.part, told.whole) if told.part is not None and told.whole else ""
    return Line(key, name, _value(told), share, explanation, told)


def _value(told: Told) -> str:
    if told.whole is None:
        if told.part is not None:
            return numbers.whole(told.part)
        return _("fewer than 5") if told.hint else _("hidden")
    part = numbers.whole(told.part or 0)
    if told.part is not None:
        words = _("%(part)s of %(whole)s")
    elif told.hint == "few":
        words = _("fewer than 5 of %(whole)s")
    elif told.hint == "all_but_few":
        # A range, since "nearly all" would flatter 5 of 9.
        part = "–".join(numbers.whole(told.whole - rest) for rest in (SMALLEST_SHOWN - 1, 1))
        words = _("%(part)s of %(whole)s")
    else:
        words = _("hidden, out of %(whole)s")
    return words % {"part": part, "whole": numbers.whole(told.whole)}


def _coverage(scope: Scope) -> tuple[str, ...]:
    assert scope.until
    days = {"until": date_format(scope.until)}
    if scope.since:
        lines = [_("From %(since)s to %(until)s") % {"since": date_format(scope.since), **days}]
    else:
        lines = [_("From the start to %(until)s") % days]
        began_at = scope.meetings().earliest("began_at").began_at
        first = date_format(timezone.localdate(began_at, scope.zone))
        lines.append(_("First meeting: %(day)s") % {"day": first})
    if scope.group:
        lines.append(_("One group"))
    if scope.host:
        lines.append(_("The groups of one host"))
    if scope.library:
        lines.append(_("Library: %(name)s") % {"name": scope.library.name})
    return tuple(lines)


def _notes(left_out: Told) -> tuple[str, ...]:
    return (
        _("People left out, because they have no consent to evaluation: %(number)s.")
        % {"number": _value(left_out)},
        _(
            "To protect the people who took part, counts from 1 to 4 are hidden, and so are the "
            "numbers from which they could be worked out. A range stands for such a number."
        ),
        _("Practice games, short games and undone steps are not counted."),
        _("The figures describe what happened. They do not show that the game caused a change."),
    )
