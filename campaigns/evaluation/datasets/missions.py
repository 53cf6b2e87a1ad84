"""Missions, and what the host, the player and the library each said of them."""

from collections.abc import Callable, Iterator
from typing import Any

from django.db.models import Case, Count, Exists, OuterRef, QuerySet, Subquery, Sum, Value, When
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from campaigns.evaluation.datasets import base
from campaigns.evaluation.datasets.base import Column, Dataset, Row
from campaigns.evaluation.scope import Scope, in_campaign, of_standing_missions
from campaigns.meetings.models import Outcome, Verdict
from campaigns.missions.cards import Card
from campaigns.missions.models import Assignment, Mission
from campaigns.reports.models import Confirmation, HelpRating, Report, TriedVisit

_ASSIGNMENT = (
    base.link("assignment_id", "missions", "assignment"),
    *base.who("assignment__enrolment"),
)
_ATTEMPT = Column(
    "attempt", "integer", _("1, and one more for each week that the mission was kept.")
)
_OUTCOMES = {
    **dict(Outcome.choices),
    "open": _("The player still holds it"),
    "not_due": _("The campaign ended first"),
    "withdrawn": _("Taken back before any verdict"),
}
_FROM_THE_CARD = ("title", "own_title", "kind", "easier")


def _assignments(scope: Scope) -> QuerySet[Any]:
    verdicts = Verdict.objects.filter(assignment=OuterRef("pk")).order_by("-meeting__number")
    ratings = HelpRating.objects.filter(assignment=OuterRef("pk")).order_by("-attempt")
    given = Assignment.objects.filter(in_campaign(), enrolment__in=scope.enrolments())
    totals = verdicts.order_by().values("assignment")
    return given.exclude(status=Assignment.Status.VOID).annotate(
        outcome=Case(
            When(status=Assignment.Status.HELD, then=Value("open")),
            When(status=Assignment.Status.NOT_DUE, then=Value("not_due")),
            default=Coalesce(Subquery(verdicts.values("outcome")[:1]), Value("withdrawn")),
        ),
        judged=Coalesce(Subquery(totals.annotate(total=Count("pk")).values("total")), 0),
        tiles=Coalesce(Subquery(totals.annotate(total=Sum("tiles")).values("total")), 0),
        host_rating=Subquery(ratings.values("level")[:1]),
        confirmed=Exists(Confirmation.objects.filter(assignment=OuterRef("pk"))),
    )


def _with_cards(rows: QuerySet[Any], paths: list[str]) -> Iterator[Row]:
    """Adds each mission's card. An own mission's title may name a person, so it goes apart."""
    stored = [path for path in paths if path not in _FROM_THE_CARD]
    for row in rows.values(*stored, "frozen", "mission__origin"):
        card = Card.thaw(row["frozen"])
        title = card.wording[card.language].title
        is_built_in = row["mission__origin"] == Mission.Origin.BUILT_IN
        yield row | {
            "title": title if is_built_in else None,
            "own_title": None if is_built_in else title,
            "kind": "special" if card.special else "basic",
            "easier": card.easier,
        }


def _about_missions(model: Any) -> Callable[[Scope], QuerySet[Any]]:
    return lambda scope: model.objects.filter(
        of_standing_missions(), assignment__enrolment__in=scope.enrolments()
    )


def _reports(scope: Scope) -> QuerySet[Any]:
    author = Case(When(entered_by=None, then=Value("player")), default=Value("host"))
    reports: QuerySet[Report] = _about_missions(Report)(scope)
    return reports.annotate(author=author)


MISSIONS = Dataset(
    "missions",
    _("Missions"),
    _("One row for each mission given to a player, with its outcome."),
    _assignments,
    ("assignment_id",),
    (
        base.own_key("assignment_id"),
        *base.who("enrolment"),
        base.campaign("table"),
        base.ordinal("given_at_meeting", _("The number of the meeting that gave it."), "turn"),
        Column("given_at", "datetime", _("When it was given.")),
        Column("mission", "string", _("The mission's code in the catalogue."), "mission__key"),
        Column("title", "string", _("The title of a built-in mission.")),
        Column("own_title", "string", _("The title of a mission of your own."), identifies=True),
        base.choice(
            "kind", _("The kind of mission."), {"basic": _("Basic"), "special": _("Special")}
        ),
        base.choice("strand", _("Its strand in the catalogue."), Mission.Strand, "mission__strand"),
        base.choice("outcome", _("The last verdict, or why there is none."), _OUTCOMES),
        Column("verdicts", "integer", _("How many times it was judged."), "judged"),
        Column("tiles", "integer", _("The tiles that it paid.")),
        Column("easier", "boolean", _("Whether it was given in the easier way.")),
        base.choice("host_rating", _("The host's last rating of the help."), HelpRating.Level),
        Column("confirmed", "boolean", _("Whether a library confirmed it.")),
    ),
    _with_cards,
    weight=10,
)
VERDICTS = Dataset(
    "verdicts",
    _("Verdicts"),
    _("One row for each time that a host judged a mission."),
    _about_missions(Verdict),
    ("meeting_id", "assignment_id"),
    (
        base.link("meeting_id", "meetings", "meeting"),
        *_ASSIGNMENT,
        base.choice("outcome", _("The host's verdict."), Outcome),
        Column("tiles", "integer", _("The tiles that it paid.")),
    ),
    weight=3,
)
REPORTS = Dataset(
    "reports",
    _("Reports"),
    _("One row for each report: what the player said of their mission."),
    _reports,
    ("report_id",),
    (
        base.own_key("report_id"),
        *_ASSIGNMENT,
        _ATTEMPT,
        Column("written_at", "datetime", _("When it was last saved."), "updated_at"),
        base.choice(
            "entered_by", _("Who entered it."), {"player": _("Player"), "host": _("Host")}, "author"
        ),
        Column("done", "boolean", _("Whether the player says that it is done, if they say.")),
        base.choice("help", _("The help needed, as the player saw it."), Report.Help),
        base.choice("feeling", _("How it felt."), Report.Feeling),
        *base.library("library", _("The library that was visited.")),
        Column("elsewhere", "boolean", _("Whether it was a library that is not on your list.")),
        Column("visited_on", "date", _("The day of the visit.")),
        Column("note", "string", _("The player's own words."), identifies=True),
    ),
    weight=4,
)
CONFIRMATIONS = Dataset(
    "confirmations",
    _("Confirmations"),
    _("One row for each try at a mission that a library confirmed, at a desk or with a stamp."),
    _about_missions(Confirmation),
    ("confirmation_id",),
    (
        base.own_key("confirmation_id"),
        *_ASSIGNMENT,
        Column("confirmed_at", "datetime", _("When it was recorded."), "created_at"),
        base.choice(
            "source",
            _("How it was confirmed."),
            {"desk": _("At the desk"), "stamp": _("With a stamp")},
        ),
        Column("with_help", "boolean", _("Whether the librarian says that help was needed.")),
        *base.library("library", _("The library that confirmed it.")),
        _ATTEMPT,
        Column("visited_on", "date", _("For a stamp, the day of the visit if the host knew it.")),
    ),
    weight=2,
)
TRIED_VISITS = Dataset(
    "tried_visits",
    _("Came and tried"),
    _("One row for each “Came and tried” at a desk. It is a visit, and not a mission done."),
    _about_missions(TriedVisit),
    ("tried_visit_id",),
    (
        base.own_key("tried_visit_id"),
        *_ASSIGNMENT,
        Column("recorded_at", "datetime", _("When it was recorded."), "created_at"),
        *base.library("library", _("The library that was visited.")),
        _ATTEMPT,
    ),
)
