"""A player's goals, measures and survey answers."""

from django.utils.translation import gettext_lazy as _

from campaigns.privacy.holdings.base import Column, Holding


class Goals(Holding):
    key, title, model, link = "goals", _("Goals"), "progress.Goal", "enrolment__player"
    columns = (Column("title", _("Name")), Column("levels", _("Text")))


class Measures(Holding):
    key, title, model, link = "measures", _("Measures"), "progress.Measure", "enrolment__player"
    columns = (Column("name", _("Name")),)


class SurveyAnswers(Holding):
    key, title = "surveys", _("Surveys")
    model, link = "progress.SurveyAnswer", "response__enrolment__player"
    also_covers = ("progress.SurveyResponse",)
    columns = (Column("wording", _("Text")), Column("value", _("Answer")))


HOLDINGS = (Goals(), Measures(), SurveyAnswers())
