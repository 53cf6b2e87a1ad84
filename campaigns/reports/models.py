"""What players, librarians and hosts say about a mission. The evaluation reads these rows."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.core.rows import Row
from campaigns.missions.models import Assignment
from campaigns.people.models import Desk, Library, Staff
from campaigns.uploads.models import Upload

NOTE_LENGTH = 2000


class Report(Row):
    """A player's own account of one try at a mission. Undo never deletes it."""

    class Help(models.TextChoices):
        NONE = "none", _("On my own")
        SOME = "some", _("With a little help")
        MUCH = "much", _("With a lot of help")

    class Feeling(models.TextChoices):
        GOOD = "good", _("Good")
        OKAY = "okay", _("So-so")
        HARD = "hard", _("Hard")

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="reports")
    attempt = models.PositiveSmallIntegerField()
    """1, and one more each time that the mission is judged unfinished and kept."""
    done = models.BooleanField(null=True)
    """None where a paper card left the question out."""
    help = models.CharField(max_length=4, choices=Help, blank=True)
    feeling = models.CharField(max_length=4, choices=Feeling, blank=True)
    library = models.ForeignKey(Library, models.SET_NULL, null=True, related_name="reports")
    elsewhere = models.BooleanField(default=False)
    """Done in a library that the organisation does not list."""
    visited_on = models.DateField(null=True)
    note = models.TextField(max_length=NOTE_LENGTH, blank=True)
    photo = models.ForeignKey(Upload, models.SET_NULL, null=True, related_name="+")
    voice = models.ForeignKey(Upload, models.SET_NULL, null=True, related_name="+")
    submission = models.CharField(max_length=64, blank=True)
    """The phone's key for what it sent last, so that sending it again changes nothing."""
    entered_by = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    """The host who last entered it for the player."""
    is_late = models.BooleanField(default=False)
    """It arrived after its attempt was judged."""
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "attempt"], name="report_once")
        ]

    def __str__(self) -> str:
        return f"report {self.pk}"


class HelpRating(Row):
    """The host's own view of the help that was needed. The player never sees it."""

    class Level(models.IntegerChoices):
        INDEPENDENT = 0, _("Independent")
        WITH_CARD = 1, _("With the card")
        WITH_PROMPT = 2, _("With a prompt")
        AFTER_DEMONSTRATION = 3, _("After a demonstration")
        TOGETHER = 4, _("Together")

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="ratings")
    attempt = models.PositiveSmallIntegerField()
    level = models.PositiveSmallIntegerField(choices=Level)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "attempt"], name="rating_once")
        ]

    def __str__(self) -> str:
        return f"rating {self.pk}"


class Confirmation(Row):
    """A librarian's word that a mission was done. The host can judge without one."""

    class Source(models.TextChoices):
        DESK = "desk"
        STAMP = "stamp"

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="confirmations")
    attempt = models.PositiveSmallIntegerField(default=1)
    """The try that it speaks of, counted as for a report."""
    source = models.CharField(max_length=5, choices=Source)
    with_help = models.BooleanField(default=False)
    library = models.ForeignKey(Library, models.SET_NULL, null=True, related_name="confirmations")
    desk = models.ForeignKey(Desk, models.SET_NULL, null=True, related_name="confirmations")
    recorded_by = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    visited_on = models.DateField(null=True)
    """A stamp's day, if the host knows it. A desk confirms on the day itself."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "attempt"], name="confirmation_once")
        ]

    def __str__(self) -> str:
        return f"confirmation {self.pk}"


class TriedVisit(Row):
    """A librarian's "Came and tried". It is a visit, and does not say that the mission is done."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="tried_visits")
    attempt = models.PositiveSmallIntegerField()
    """The try that it speaks of, counted as for a report."""
    library = models.ForeignKey(Library, models.SET_NULL, null=True, related_name="tried_visits")
    desk = models.ForeignKey(Desk, models.SET_NULL, null=True, related_name="tried_visits")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"tried visit {self.pk}"
