"""When a host entered something about a player's progress. What it said is the player's."""

from django.utils.translation import gettext_lazy as _

from campaigns.privacy.holdings.base import Column, Kept


class GoalRatings(Kept):
    key, title = "goal_ratings", _("Ratings of goals")
    model, link = "progress.GoalRating", "entered_by"
    within = "goal__enrolment__group__organisation"
    columns = (Column("rated_on", _("Dated")),)


class Observations(Kept):
    key, title = "observations", _("Observations")
    model, link = "progress.Observation", "entered_by"
    within = "measure__enrolment__group__organisation"
    columns = (Column("observed_on", _("Dated")),)


class SurveyResponses(Kept):
    key, title = "surveys", _("Surveys")
    model, link, within = "progress.SurveyResponse", "entered_by", "group__organisation"
    columns = (Column("answered_on", _("Dated")),)


HOLDINGS = (GoalRatings(), Observations(), SurveyResponses())
