"""Each enrolment's thread, what waits for a host, and what a player is told before writing."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.core.rows import Row
from campaigns.inbox.phrases import Phrase, picture_of
from campaigns.meetings.models import Meeting, MeetingDate
from campaigns.missions.models import Assignment
from campaigns.missions.pictures import picture_path
from campaigns.people.models import Enrolment, Group, Organisation, Staff
from campaigns.reports.models import NOTE_LENGTH, Report
from campaigns.uploads.models import Upload

TEXT_LENGTH = NOTE_LENGTH


class Message(Row):
    """One thing said in one enrolment's thread. Only erasure and retention change what it says."""

    class Author(models.TextChoices):
        PLAYER = "player", _("The player")
        HOST = "host", _("Host")
        CARER = "carer", _("Carer")
        DESK = "desk", _("The library")

    class Kind(models.TextChoices):
        WORDS = "words", _("Message")
        REPORT = "report", _("From a report")
        STUCK = "stuck", _("I'm stuck")
        ABSENT = "absent", _("I won't be there")
        COMING = "coming", _("I will be there")
        EASIER = "easier", _("The mission has changed")
        RESTORED = "restored", _("The full mission is back")
        ANNOUNCEMENT = "announcement", _("To the whole group")

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="messages")
    author = models.CharField(max_length=6, choices=Author)
    staff = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    phrase = models.CharField(max_length=12, choices=Phrase, blank=True)
    text = models.TextField(max_length=TEXT_LENGTH, blank=True)
    was_hard = models.BooleanField(default=False)
    voice = models.ForeignKey(Upload, models.SET_NULL, null=True, related_name="+")
    """Shared with the report, and kept when the report gets another."""
    report = models.ForeignKey(Report, models.SET_NULL, null=True, related_name="+")
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True, related_name="+")
    """The mission that it speaks of."""
    date = models.ForeignKey(MeetingDate, models.SET_NULL, null=True, related_name="+")
    """The meeting that an absence is from, wherever that is moved."""
    date_was = models.DateTimeField(null=True)
    """When that meeting was to start, as this was said."""
    submission = models.CharField(max_length=64, blank=True)
    """The sender's key, so that sending it again adds nothing."""
    created_at = models.DateTimeField(auto_now_add=True)
    seen_at = models.DateTimeField(null=True)
    """When the player pressed OK under a host's message."""

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"message {self.pk}"

    @property
    def picture(self) -> str:
        """Where its picture is under static/, or nothing."""
        if self.phrase:
            return picture_of(self.phrase)
        return picture_path("slow") if self.kind == self.Kind.EASIER else ""


class Need(Row):
    """One thing that waits until a host deals with it: a message, or a run of misses."""

    class Kind(models.TextChoices):
        WORDS = "words", _("Words or voice")
        HARD = "hard", _("Hard")
        STUCK = "stuck", _("I'm stuck")
        DESK_NOTE = "desk_note", _("A librarian's note")
        MISSED_MISSIONS = "missed_missions", _("Two missions in a row were not done.")
        MISSED_MEETINGS = "missed_meetings", _("Absent from two meetings in a row.")

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="needs")
    kind = models.CharField(max_length=16, choices=Kind)
    message = models.OneToOneField(Message, models.CASCADE, null=True, related_name="need")
    meeting = models.ForeignKey(Meeting, models.CASCADE, null=True, related_name="+")
    """Where the second miss was recorded."""
    since = models.DateTimeField(auto_now_add=True)
    dealt_at = models.DateTimeField(null=True)
    dealt_by = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(
                fields=["enrolment", "since"], condition=models.Q(dealt_at=None), name="need_waits"
            )
        ]

    def __str__(self) -> str:
        return f"need {self.pk}"


class ReadingTime(Row):
    """The hosts' own line about when they read a group's messages."""

    group = models.OneToOneField(Group, models.CASCADE, related_name="reading_time")
    line = models.CharField(_("When you read messages"), max_length=100, blank=True)

    def __str__(self) -> str:
        return f"reading time of group {self.group_id}"


class Helplines(Row):
    """Whom a player can ring. The row exists once an admin has confirmed the numbers."""

    organisation = models.OneToOneField(Organisation, models.CASCADE, related_name="helplines")
    emergency = models.CharField(_("In danger"), max_length=20)
    young = models.CharField(_("To talk, under 18"), max_length=20, blank=True)
    adults = models.CharField(_("To talk, adults"), max_length=20, blank=True)

    def __str__(self) -> str:
        return f"helplines of organisation {self.organisation_id}"
