"""A group's calendar, and the record of each meeting that was held."""

from datetime import datetime

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.core.rows import Row
from campaigns.missions.models import Assignment
from campaigns.people.models import Enrolment, Group
from campaigns.tables.models import Table


class MeetingDate(Row):
    """A planned meeting in a group's calendar. The host may begin a turn at any other time."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="dates")
    starts_at = models.DateTimeField()
    moved_from = models.DateTimeField(null=True, blank=True)
    """When it was first planned, so that players can be shown the change."""
    cancelled = models.BooleanField(default=False)
    changed_by_series = models.BooleanField(default=False)
    """A new series moved or cancelled it, not the host, so a later series may change it again."""
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["starts_at"]

    def __str__(self) -> str:
        return self.starts_at.isoformat()

    @property
    def is_changed_by_hand(self) -> bool:
        return (self.cancelled or self.moved_from is not None) and not self.changed_by_series

    @property
    def series_time(self) -> datetime:
        """The time that the weekly series gave it, ignoring any move by the host."""
        return self.starts_at if self.changed_by_series else self.moved_from or self.starts_at


class Outcome(models.TextChoices):
    DONE = "done", _("Done")
    DONE_WITH_HELP = "done_with_help", _("Done with help")
    NOT_DONE = "not_done", _("Not done")
    EXCUSED = "excused", _("Excused")


DONE = (Outcome.DONE, Outcome.DONE_WITH_HELP)


class Meeting(Row):
    """A turn of a game that was really held. Undoing the turn's beginning deletes it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="meetings")
    number = models.PositiveSmallIntegerField()
    began_at = models.DateTimeField(auto_now_add=True)
    closed_at = models.DateTimeField(null=True)
    timed_minutes = models.PositiveSmallIntegerField(null=True)
    """From attendance to closing, if that could be a meeting's length."""
    corrected_minutes = models.PositiveSmallIntegerField(null=True)
    """The host's own figure, which replaces the timed one."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="meeting_once")]

    def __str__(self) -> str:
        return f"turn {self.number}"

    @property
    def minutes(self) -> int | None:
        return self.corrected_minutes or self.timed_minutes


class Attendance(Row):
    """Whether one player came to one meeting."""

    meeting = models.ForeignKey(Meeting, models.CASCADE, related_name="attendances")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="attendances")
    present = models.BooleanField()
    late = models.BooleanField()
    left_early = models.BooleanField()
    partial_minutes = models.PositiveSmallIntegerField(null=True)
    """How long they stayed, if the host says that it was not the whole meeting."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["meeting", "enrolment"], name="attendance_once")
        ]

    def __str__(self) -> str:
        return f"attendance {self.pk}"


class Verdict(Row):
    """The host's judgement of one mission at one meeting. A kept mission gets another."""

    meeting = models.ForeignKey(Meeting, models.CASCADE, related_name="verdicts")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="verdicts")
    outcome = models.CharField(max_length=16, choices=Outcome)
    tiles = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["meeting", "assignment"], name="verdict_once")
        ]

    def __str__(self) -> str:
        return self.outcome
