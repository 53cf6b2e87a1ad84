"""The sets of rows that figures count."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, When

from campaigns.evaluation.scope import Ending, Scope, consenting, of_standing_missions
from campaigns.meetings.lengths import attended_minutes
from campaigns.meetings.models import Verdict
from campaigns.people.models import Enrolment, Player
from campaigns.progress.models import GoalRating, SurveyAnswer, SurveyResponse
from campaigns.reports.days import local_day
from campaigns.reports.models import Confirmation
from campaigns.reports.visits import Visits


@dataclass(frozen=True, eq=False)
class Source:
    rows: Callable[[Scope], QuerySet[Any]]
    dimensions: tuple[str, ...]
    """The fields that its counts tell apart. One query counts every combination of them."""
    shown: dict[str, str]
    """For each kind of cell in the list of its rows, the field that holds it, in sorting order."""


def _listed(scope: Scope, enrolments: QuerySet[Enrolment]) -> QuerySet[Enrolment]:
    return enrolments.filter(Exists(scope.register().filter(enrolment=OuterRef("pk"))))


def _enrolments(scope: Scope) -> QuerySet[Any]:
    came = Exists(scope.register().filter(enrolment=OuterRef("pk"), present=True))
    return _listed(scope, scope.enrolments()).annotate(came=came, ending=scope.ending())


def _people(scope: Scope) -> QuerySet[Any]:
    enrolments = _enrolments(scope)
    return Player.objects.filter(pk__in=enrolments.values("player")).annotate(
        came=Q(pk__in=enrolments.filter(came=True).values("player")),
        dropped=Q(pk__in=enrolments.filter(ending=Ending.DROPPED).values("player")),
    )


def _left_out(scope: Scope) -> QuerySet[Player]:
    without_consent = _listed(scope, scope.everyone().filter(~consenting()))
    return Player.objects.filter(pk__in=without_consent.values("player"))


def _attendance(scope: Scope) -> QuerySet[Any]:
    places = scope.register().filter(enrolment__in=scope.enrolments())
    return places.annotate(number=F("meeting__number") + 1, minutes=attended_minutes())


def _visits(scope: Scope) -> QuerySet[Any]:
    anywhere = replace(scope, library=None).enrolments()
    theirs = of_standing_missions() & Q(assignment__enrolment__in=anywhere)
    return Visits(theirs, scope.zone).rows(scope.since, scope.until, scope.library)


def _verdicts(scope: Scope) -> QuerySet[Any]:
    return Verdict.objects.filter(
        of_standing_missions(),
        scope.during("meeting__began_at"),
        assignment__enrolment__in=scope.enrolments(),
    ).annotate(
        mission=F("assignment__mission"),
        confirmed=Exists(Confirmation.objects.filter(assignment=OuterRef("assignment"))),
    )


def _answers(scope: Scope) -> QuerySet[Any]:
    """Answers given after a campaign. `change` is empty for one that has no pair."""
    earlier = SurveyAnswer.objects.filter(
        question=OuterRef("question"), version=OuterRef("version")
    )

    def before(*same: str) -> Subquery:
        fields = (*same, "campaign_number", "audience")
        responses = SurveyResponse.objects.filter(
            moment=SurveyResponse.Moment.BEFORE,
            **{name: OuterRef(OuterRef(f"response__{name}")) for name in fields},
        )
        # Nested rather than joined, so that the database starts from the one response.
        return Subquery(earlier.filter(response=Subquery(responses.values("pk"))).values("value"))

    paired = Case(
        When(response__enrolment=None, then=before("group", "library")),
        default=before("enrolment"),
    )
    later = scope.answers().filter(
        scope.on_days("response__answered_on"), response__moment=SurveyResponse.Moment.AFTER
    )
    return later.annotate(audience=F("response__audience"), change=F("value") - paired)


def _last_ratings(scope: Scope) -> QuerySet[GoalRating]:
    """Returns each goal's last rating in the period, if it is after the player's first meeting."""
    ratings = GoalRating.objects.filter(scope.on_days("rated_on"))
    ever = replace(scope, since=None, until=None).register()
    came = ever.filter(enrolment=OuterRef("goal__enrolment"), present=True)
    dated = came.alias(day=local_day("meeting__began_at", scope.zone))
    came_before = Exists(dated.filter(day__lt=OuterRef("rated_on")))
    later = ratings.filter(goal=OuterRef("goal"), rated_on__gt=OuterRef("rated_on"))
    return ratings.filter(~Exists(later), came_before, goal__enrolment__in=scope.enrolments())


def _whose(enrolment: str) -> dict[str, str]:
    return {"group": f"{enrolment}__group", "player": f"{enrolment}__player"}


PEOPLE = Source(
    _people, ("came", "dropped"), {"player": "pk", "came": "came", "dropped": "dropped"}
)
LEFT_OUT = Source(_left_out, (), {"player": "pk"})
ENROLMENTS = Source(
    _enrolments,
    ("came", "ending"),
    {"group": "group", "player": "player", "came": "came", "ending": "ending"},
)
MEETINGS = Source(
    lambda scope: scope.meetings().annotate(ordinal=F("number") + 1),
    (),
    {"day": "began_at", "group": "table__group", "meeting": "ordinal"},
)
GROUPS = Source(
    lambda scope: scope.groups().filter(pk__in=scope.meetings().values("table__group")),
    (),
    {"group": "pk"},
)
ATTENDANCE = Source(
    _attendance,
    ("number", "present", "minutes"),
    {
        "day": "meeting__began_at",
        **_whose("enrolment"),
        **{"meeting": "number", "came": "present", "minutes": "minutes"},
    },
)
VISITS = Source(_visits, (), {"day": "day", "player": "person", "library": "place"})
VERDICTS = Source(
    _verdicts,
    ("mission", "outcome", "confirmed"),
    {
        "day": "meeting__began_at",
        **_whose("assignment__enrolment"),
        **{name: name for name in ("mission", "outcome", "confirmed")},
    },
)
ANSWERS = Source(
    _answers,
    ("audience", "question", "version", "value", "change"),
    {
        "day": "response__answered_on",
        "group": "response__group",
        "player": "response__enrolment__player",
        "audience": "audience",
        "question": "wording",
        "after": "value",
        "change": "change",
    },
)
LAST_RATINGS = Source(
    _last_ratings,
    ("level",),
    # By number only: a goal's words reach an admin just in an export that is recorded as named.
    {"day": "rated_on", **_whose("goal__enrolment"), "goal": "goal", "level": "level"},
)
