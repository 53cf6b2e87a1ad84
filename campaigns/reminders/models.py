"""Carers' links, who asked for e-mail, and which messages have been sent."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from campaigns.core import tokens
from campaigns.core.rows import Row
from campaigns.meetings.models import MeetingDate
from campaigns.people.models import Enrolment, Keyed, Staff


class CarerLink(Keyed):
    """A secret link to a page about one player's week, where an absence can be reported."""

    token_purpose = "carer"

    enrolment = models.OneToOneField(Enrolment, models.CASCADE, related_name="carer_link")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"carer link {self.pk}"

    @property
    def token(self) -> str:
        # Whoever found a lost card could read this link, so a new card replaces it too.
        nonce = f"{self.nonce.hex}:{self.enrolment.player.nonce.hex}"
        return tokens.make_token(self.token_purpose, self.pk, nonce)


class Subscription(Keyed):
    """An address that gets a player's reminders. Only that address is ever sent the token."""

    class Reader(models.TextChoices):
        PLAYER = "player"
        CARER = "carer"

    token_purpose = "reminders"

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="subscriptions")
    reader = models.CharField(max_length=6, choices=Reader)
    email = models.EmailField()
    language = models.CharField(max_length=2, choices=settings.LANGUAGES)
    asked_at = models.DateTimeField()
    question_waits = models.BooleanField(default=False)
    """The message that asks to confirm the address has not left yet."""
    confirmed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["enrolment", "reader"], name="subscribed_once")
        ]

    def __str__(self) -> str:
        return f"subscription {self.pk}"


class Question(Row):
    """A request to confirm an address, kept for a day to limit how many are sent."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    address_hash = models.CharField(max_length=64)
    asked_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"question {self.pk}"


class Digest(Keyed):
    """Whether a host gets an e-mail before her meetings. Its token is the link to stop it."""

    token_purpose = "digest"

    host = models.OneToOneField(Staff, models.CASCADE, related_name="digest")
    wanted = models.BooleanField(default=True)

    def __str__(self) -> str:
        return f"digest {self.pk}"


class Delivery(Row):
    """A record of one message, inserted just before it is sent.

    Only the process that inserts the row sends the message, so none goes out twice.
    """

    class Kind(models.TextChoices):
        MISSION = "mission"
        MEETING = "meeting"
        CHANGE = "change"
        DIGEST = "digest"

    subscription = models.ForeignKey(
        Subscription, models.CASCADE, null=True, related_name="deliveries"
    )
    digest = models.ForeignKey(Digest, models.CASCADE, null=True, related_name="deliveries")
    meeting = models.ForeignKey(MeetingDate, models.CASCADE, related_name="deliveries")
    kind = models.CharField(max_length=8, choices=Kind)
    occasion = models.CharField(max_length=20, blank=True)
    """The meeting's day, or the id of the corrected delivery. It allows a new message on a move."""
    announced = models.DateTimeField(null=True)
    """The time that the message gave for the meeting, or none if it said "cancelled"."""
    claimed_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["subscription", "meeting", "kind", "occasion"], name="reminded_once"
            ),
            models.UniqueConstraint(
                fields=["digest", "meeting", "kind", "occasion"], name="digest_once"
            ),
            models.CheckConstraint(
                condition=Q(subscription=None) ^ Q(digest=None), name="one_recipient"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"
