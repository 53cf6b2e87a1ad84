"""A group's term, and the finale that is expected in it."""

from django.db import models

from campaigns.core.rows import Row
from campaigns.people.models import Group


class Term(Row):
    """How much time a group has. Without one, the game is the printed one."""

    group = models.OneToOneField(Group, models.CASCADE, related_name="term")
    last_day = models.DateField()
    minutes = models.PositiveSmallIntegerField()
    """The time for the game in each meeting."""
    known_pace = models.FloatField(null=True)
    """Moves a meeting, in a campaign that has ended within this term."""
    # The rest is the latest forecast, kept for lists of groups: see finale.py.
    finale_meeting = models.PositiveSmallIntegerField(null=True)
    finale_day = models.DateField(null=True)
    last_meeting = models.PositiveSmallIntegerField(default=0)
    has_warning = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"term until {self.last_day}"
