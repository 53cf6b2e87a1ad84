"""The rows of the meeting round the board, a group's own outlines, and the hosts' notes."""

import hashlib
from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.circle.parts import Round
from campaigns.core.rows import Row
from campaigns.meetings.models import Meeting
from campaigns.missions.models import Assignment
from campaigns.people.models import Enrolment, Group, Staff
from campaigns.tables.models import Step
from campaigns.uploads.models import Upload

SENTENCE_LENGTH = 140
NOTE_LENGTH = 10000


class Circle(Row):
    """Where one meeting is in its optional parts. It goes if the attendance is undone."""

    class Kindness(models.TextChoices):
        THANKS = "thanks", _("Thank you for sharing")
        INTERESTING = "interesting", _("That is interesting")
        SAME = "same", _("I know how that is")
        WISHES = "wishes", _("Good wishes")

    meeting = models.OneToOneField(Meeting, models.CASCADE, related_name="circle")
    passed = models.JSONField(default=list)
    """The parts that are finished or skipped."""
    closing_began_at = models.ForeignKey(Step, models.SET_NULL, null=True, related_name="+")
    """The newest step when the host went on to the closing parts. Undoing it leaves them."""
    on_show = models.ForeignKey(Assignment, models.SET_NULL, null=True, related_name="+")
    shown_in = models.CharField(max_length=16, choices=Round, blank=True)
    """The part in which `on_show` was put on the wall. No other part shows it."""
    line = models.PositiveSmallIntegerField(default=0)
    """The rehearsal's newest line on the wall."""
    kindness = models.CharField(max_length=12, choices=Kindness, default=Kindness.THANKS)
    """The one kind picture on the wall. Who sent it is not kept, so nothing can be counted."""

    def __str__(self) -> str:
        return f"circle {self.pk}"


class Mood(Row):
    """How a player said they were, at the start or the end of a meeting. Only hosts see it.

    It names the meeting by its day and turn, because undoing attendance deletes the meeting's row.
    """

    class Picture(models.TextChoices):
        CALM = "calm", _("Calm")
        LIVELY = "lively", _("Full of energy")
        TIRED = "tired", _("Tired")
        TENSE = "tense", _("Tense")
        SAD = "sad", _("Sad")
        UNSURE = "unsure", _("Hard to say")

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="moods")
    day = models.DateField()
    turn = models.PositiveSmallIntegerField()
    part = models.CharField(max_length=16, choices=Round)
    picture = models.CharField(max_length=8, choices=Picture)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["enrolment", "day", "turn", "part"], name="mood_once")
        ]

    def __str__(self) -> str:
        return f"mood {self.pk}"


class Share(Row):
    """What a player lets the group see of one try at a mission. With no row, it is nothing."""

    class Kind(models.TextChoices):
        MISSION = "mission", _("My mission")
        PHOTO = "photo", _("My photo")
        SENTENCE = "sentence", _("A sentence")

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="shares")
    attempt = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=8, choices=Kind)
    sentence = models.CharField(max_length=SENTENCE_LENGTH, blank=True)
    photo = models.ForeignKey(Upload, models.SET_NULL, null=True, related_name="+")
    """The very photo that was chosen. One that replaces it in the report is not shared."""
    shown_at = models.ForeignKey(Circle, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "attempt"], name="share_once")]

    def __str__(self) -> str:
        return f"share {self.pk}"

    @property
    def is_empty(self) -> bool:
        """Whether the chosen photo has since been deleted."""
        return self.kind == self.Kind.PHOTO and self.photo_id is None

    @property
    def version(self) -> str:
        """Changes with what would be shown, so that a host shows only what she has seen."""
        shown = f"{self.pk} {self.kind} {self.photo_id} {self.sentence}"
        return hashlib.sha256(shown.encode()).hexdigest()[:12]


class Rehearsal(Row):
    """A player's offer to rehearse their mission before the group."""

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="rehearsals")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="rehearsals")
    was_shown = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["circle", "assignment"], name="rehearsal_once")
        ]

    def __str__(self) -> str:
        return f"rehearsal {self.pk}"


def _minutes(name: Any) -> "models.PositiveSmallIntegerField[int, int]":
    return models.PositiveSmallIntegerField(name, validators=[MaxValueValidator(180)])


class Outline(Row):
    """The plan of one of twelve meetings. Only a group's own wording of one is stored."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="outlines")
    number = models.PositiveSmallIntegerField()
    title = models.CharField(_("title"), max_length=80)
    aim = models.TextField(_("Aim"), max_length=300)
    warm_up = models.TextField(_("Warm-up"), max_length=500, blank=True)
    activity = models.TextField(_("Main activity"), max_length=900, blank=True)
    prepare = models.TextField(_("What to prepare"), max_length=500, blank=True)
    check_in_minutes = _minutes(_("Check-in"))
    warm_up_minutes = _minutes(_("Warm-up"))
    sharing_round_minutes = _minutes(_("Sharing round"))
    board_minutes = _minutes(_("Reports, tiles and moves"))
    break_minutes = _minutes(_("A break"))
    activity_minutes = _minutes(_("Main activity"))
    missions_minutes = _minutes(_("New missions"))
    rehearsal_minutes = _minutes(_("Rehearsal"))
    check_out_minutes = _minutes(_("Check-out"))

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "number"], name="outline_once")]

    def __str__(self) -> str:
        return f"outline {self.number}"


class Note(Row):
    """A host's dated note on a meeting or on one player. Only the group's hosts read it."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="notes")
    meeting = models.ForeignKey(Meeting, models.SET_NULL, null=True, related_name="notes")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, null=True, related_name="notes")
    author = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    written_at = models.DateTimeField(null=True)
    """None for what a group's single box of notes held, up to version 0.2.0."""
    text = models.TextField(_("Note"), max_length=NOTE_LENGTH)

    def __str__(self) -> str:
        return f"note {self.pk}"
