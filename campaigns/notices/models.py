"""Who asked for notices, where, and what each has been told."""

from django.db import models
from django.db.models import Q

from campaigns.people.models import Device, Keyed, Staff

ENDPOINT_LENGTH = 2000


class Listener(Keyed):
    """Somewhere that notices go. Its fields say what has been told there, so nothing is queued."""

    told_up_to = models.BigIntegerField(default=0)
    """The id of the last message (for a player) or need (for a host) that was told of."""
    told_dates = models.JSONField(default=dict)
    """For a player: each moved or cancelled date that was told of, and what became of it."""
    prompted_at = models.DateTimeField(null=True)
    """When a player was last reminded, or a host last told."""
    version = models.PositiveIntegerField(default=0)
    """Only the process that raises this sends the notice, so none goes out twice."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class Browser(Listener):
    """One browser's push subscription. A host's browser holds its token in a cookie."""

    token_purpose = "push"

    device = models.OneToOneField(Device, models.CASCADE, null=True, related_name="push")
    host = models.ForeignKey(Staff, models.CASCADE, null=True, related_name="push_browsers")
    endpoint = models.CharField(max_length=ENDPOINT_LENGTH, unique=True)
    public_key = models.CharField(max_length=88)
    auth_secret = models.CharField(max_length=24)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(device=None) ^ Q(host=None), name="one_listener")
        ]

    def __str__(self) -> str:
        return f"push subscription {self.pk}"


class Mailbox(Listener):
    """A host's wish for notices at her sign-in address. Its token is the link to stop them."""

    token_purpose = "notices"

    host = models.OneToOneField(Staff, models.CASCADE, related_name="notice_mailbox")

    def __str__(self) -> str:
        return f"notices by e-mail {self.pk}"
