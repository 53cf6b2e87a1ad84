"""What a host records of a player besides the game: goals, a baseline, and surveys."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.people.models import Enrolment, Group, Library, Organisation


class Goal(models.Model):
    """A personal goal, by Goal Attainment Scaling."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="goals")
    title = models.CharField(max_length=120)
    levels = models.JSONField()
    """Five descriptions, from −2 to +2."""
    weight = models.PositiveSmallIntegerField(default=1)
    set_on = models.DateField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"goal {self.pk}"


class GoalRating(models.Model):
    goal = models.ForeignKey(Goal, models.CASCADE, related_name="ratings")
    rated_on = models.DateField()
    level = models.SmallIntegerField()

    class Meta:
        ordering = ["rated_on"]
        constraints = [
            models.UniqueConstraint(fields=["goal", "rated_on"], name="goal_rated_once_a_day"),
            models.CheckConstraint(condition=models.Q(level__range=(-2, 2)), name="five_levels"),
        ]

    def __str__(self) -> str:
        return f"rating {self.pk}"


class Measure(models.Model):
    """Something that the host counts, both before the game and during it."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="measures")
    name = models.CharField(max_length=120)
    higher_is_better = models.BooleanField(default=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"measure {self.pk}"


class Observation(models.Model):
    class Phase(models.TextChoices):
        BASELINE = "baseline", _("Before the game")
        DURING = "during", _("During the game")

    measure = models.ForeignKey(Measure, models.CASCADE, related_name="observations")
    observed_on = models.DateField()
    phase = models.CharField(max_length=8, choices=Phase)
    value = models.DecimalField(max_digits=9, decimal_places=2)

    class Meta:
        ordering = ["observed_on", "pk"]

    def __str__(self) -> str:
        return f"observation {self.pk}"


class Audience(models.TextChoices):
    PLAYER = "player", _("Players")
    CARER = "carer", _("Carers")
    LIBRARIAN = "librarian", _("Librarians")


class SurveyQuestion(models.Model):
    """Answered on a scale of five pictures, where 5 is the most favourable."""

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="survey_questions")
    audience = models.CharField(max_length=9, choices=Audience)
    position = models.PositiveSmallIntegerField()
    wording = models.JSONField()
    """The question, by language code."""
    version = models.PositiveSmallIntegerField(default=1)
    """Rises when the wording changes. Only answers to one version are compared."""
    retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return f"question {self.pk}"


class SurveyResponse(models.Model):
    class Moment(models.TextChoices):
        BEFORE = "before", _("Before the campaign")
        AFTER = "after", _("After the campaign")

    group = models.ForeignKey(Group, models.CASCADE, related_name="survey_responses")
    campaign_number = models.PositiveSmallIntegerField()
    """1 for the group's first campaign, which may not have begun yet."""
    audience = models.CharField(max_length=9, choices=Audience)
    moment = models.CharField(max_length=6, choices=Moment)
    enrolment = models.ForeignKey(
        Enrolment, models.CASCADE, null=True, related_name="survey_responses"
    )
    """Whom it is by or about. A librarian answers about nobody."""
    library = models.ForeignKey(Library, models.SET_NULL, null=True, related_name="+")
    answered_on = models.DateField()

    def __str__(self) -> str:
        return f"response {self.pk}"


class SurveyAnswer(models.Model):
    """A skipped question has no row."""

    response = models.ForeignKey(SurveyResponse, models.CASCADE, related_name="answers")
    question = models.ForeignKey(SurveyQuestion, models.RESTRICT, related_name="answers")
    version = models.PositiveSmallIntegerField()
    wording = models.CharField(max_length=200)
    """The question as it was shown."""
    value = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["response", "question"], name="answered_once"),
            models.CheckConstraint(condition=models.Q(value__range=(1, 5)), name="five_pictures"),
        ]

    def __str__(self) -> str:
        return f"answer {self.pk}"
