"""Goals, baselines and surveys."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils.translation import gettext_lazy as _

from campaigns.evaluation.datasets import base
from campaigns.evaluation.datasets.base import Column, Dataset, Row
from campaigns.evaluation.scope import Scope
from campaigns.progress.models import Audience, Goal, GoalRating, Observation, SurveyResponse
from campaigns.progress.statistics import goal_attainment


def _goals(scope: Scope) -> QuerySet[Any]:
    ratings = GoalRating.objects.filter(goal=OuterRef("pk")).order_by("-rated_on")
    goals = Goal.objects.filter(enrolment__in=scope.enrolments())
    return goals.annotate(last_level=Subquery(ratings.values("level")[:1]))


def _with_scores(goals: QuerySet[Any], paths: list[str]) -> Iterator[Row]:
    rows = list(goals.values(*(path for path in paths if path != "t_score")))
    rated = defaultdict(list)
    for row in rows:
        if row["last_level"] is not None:
            rated[row["enrolment"]].append(row)
    scores = {
        enrolment: goal_attainment(
            [row["last_level"] for row in theirs], [row["weight"] for row in theirs]
        )
        for enrolment, theirs in rated.items()
    }
    for row in rows:
        yield row | {"t_score": scores.get(row["enrolment"])}


GOALS = Dataset(
    "goals",
    _("Goals"),
    _("One row for each personal goal, with its last rating."),
    _goals,
    ("goal_id",),
    (
        base.own_key("goal_id"),
        *base.who("enrolment"),
        Column("title", "string", _("The goal, in the host's words."), identifies=True),
        Column("weight", "integer", _("The goal's weight.")),
        Column("set_on", "date", _("The day that it was set.")),
        Column("last_level", "integer", _("The last rating, from −2 to +2.")),
        Column(
            "t_score",
            "number",
            _("The T score of all this enrolment's rated goals, from their last ratings."),
            convert=lambda score: round(score, 5),
        ),
    ),
    _with_scores,
)
GOAL_RATINGS = Dataset(
    "goal_ratings",
    _("Ratings of goals"),
    _("One row for each time that a goal was rated."),
    lambda scope: GoalRating.objects.filter(goal__enrolment__in=scope.enrolments()),
    ("goal_id", "rated_on"),
    (
        base.link("goal_id", "goals", "goal"),
        *base.who("goal__enrolment"),
        Column("rated_on", "date", _("The day of the rating.")),
        Column("level", "integer", _("The rating, from −2 to +2. The expected level is 0.")),
    ),
)
BASELINES = Dataset(
    "baselines",
    _("Baselines"),
    _("One row for each value that a host recorded, before the game or during it."),
    lambda scope: Observation.objects.filter(measure__enrolment__in=scope.enrolments()).annotate(
        higher_is_better=F("measure__higher_is_better")
    ),
    ("observation_id",),
    (
        base.own_key("observation_id"),
        *base.who("measure__enrolment"),
        Column("measure_id", "integer", _("The number of what is measured."), "measure"),
        Column("measure", "string", _("What is measured."), "measure__name", identifies=True),
        Column("higher_is_better", "boolean", _("Whether a higher value is better.")),
        base.choice("phase", _("The phase."), Observation.Phase),
        Column("observed_on", "date", _("The day of the observation.")),
        Column("value", "number", _("The value."), convert=float),
    ),
)
SURVEYS = Dataset(
    "surveys",
    _("Surveys"),
    _("One row for each answer to a survey question. A librarian's has no participant."),
    Scope.answers,
    ("response_id", "question_id"),
    (
        Column("response_id", "integer", _("The number of the filled-in survey."), "response"),
        base.link("enrolment_id", "participants", "response__enrolment"),
        *base.person("response__enrolment__player"),
        *base.group("response__group"),
        *base.library("response__library", _("The library of a librarian who answered.")),
        Column(
            "campaign_number",
            "integer",
            _("Which of the group's campaigns it is about, from 1."),
            "response__campaign_number",
        ),
        base.choice("audience", _("Who answered."), Audience, "response__audience"),
        base.choice("moment", _("Which survey it is."), SurveyResponse.Moment, "response__moment"),
        Column("answered_on", "date", _("The day of the answer."), "response__answered_on"),
        Column("question_id", "integer", _("The question's number on the dashboard."), "question"),
        Column("version", "integer", _("The question's version. Compare only within one.")),
        Column(
            "question", "string", _("The question as it was shown."), "wording", identifies=True
        ),
        Column("value", "integer", _("The answer, from 1 to 5. The most favourable is 5.")),
    ),
    weight=3,
)
