from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from campaigns.games.planner import actions
from campaigns.games.planner.situation import situation_of


def day_of(meeting):
    """A world's first meeting is today, and the rest are weekly."""
    return timezone.localdate() + timedelta(weeks=meeting - 1)


def set_term(world, meetings, minutes=120):
    actions.set_term(world.group, day_of(meetings), minutes)


def situation(world):
    return situation_of(world.group)


def path(world, name="planner"):
    return reverse(name, args=[world.group.pk])
