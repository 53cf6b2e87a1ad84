"""A player's goals, measures and survey answers."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.privacy.holdings.base import Column, Holding, Subject
from campaigns.progress.models import Audience, Goal


def _levels(goal: Goal) -> list[str]:
    return [f"{level.signed}: {text}" for level, text in goal.scale.items()]


class Goals(Holding):
    """Private like all of a host's own words, which may name other people."""

    key, title, private = "goals", _("Personal goals"), True
    model, link = "progress.Goal", "enrolment__player"
    columns = (
        Column("title", _("Goal")),
        Column("levels", _("Levels"), _levels),
        Column("weight", _("Weight")),
        Column("set_on", _("Dated")),
    )


class GoalRatings(Holding):
    key, title, private = "goal_ratings", _("Ratings of goals"), True
    model, link = "progress.GoalRating", "goal__enrolment__player"
    columns = (
        Column("goal", _("Goal"), "goal.title"),
        Column("rated_on", _("Dated")),
        Column("level", _("Outcome")),
        Column("entered_by", _("Entered by"), "entered_by.name"),
    )


class Measures(Holding):
    key, title, private = "measures", _("Baselines"), True
    model, link = "progress.Measure", "enrolment__player"
    columns = (
        Column("name", _("What you count")),
        Column("higher_is_better", _("Higher is better")),
    )


class Observations(Holding):
    key, title, private = "observations", _("Observations"), True
    model, link = "progress.Observation", "measure__enrolment__player"
    columns = (
        Column("measure", _("What you count"), "measure.name"),
        Column("observed_on", _("Dated")),
        Column("phase", _("When?")),
        Column("value", _("Value")),
        Column("entered_by", _("Entered by"), "entered_by.name"),
    )


class SurveyHolding(Holding):
    """A player's own download leaves out what their carer answered."""

    audience: str

    def rows(self, subject: Subject) -> Iterable[Any]:
        rows = self.stored(subject)
        return rows.filter(**{self.audience: Audience.PLAYER}) if subject.is_own else rows


class SurveyResponses(SurveyHolding):
    key, title, audience = "surveys", _("Surveys"), "audience"
    model, link = "progress.SurveyResponse", "enrolment__player"
    columns = (
        Column("answered_on", _("Dated")),
        Column("audience", _("Who")),
        Column("campaign_number", _("Campaign")),
        Column("moment", _("When?")),
        Column("entered_by", _("Entered by"), "entered_by.name", private=True),
    )


class SurveyAnswers(SurveyHolding):
    key, title, audience = "survey_answers", _("Answers to surveys"), "response__audience"
    model, link = "progress.SurveyAnswer", "response__enrolment__player"
    columns = (
        Column("answered_on", _("Dated"), "response.answered_on"),
        Column("audience", _("Who"), "response.audience"),
        Column("moment", _("When?"), "response.moment"),
        Column("question", _("Question"), "wording"),
        Column("value", _("Answer")),
    )


HOLDINGS = (Goals(), GoalRatings(), Measures(), Observations(), SurveyResponses(), SurveyAnswers())
