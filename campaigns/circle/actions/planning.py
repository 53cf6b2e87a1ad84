"""Saving which parts a group has, and its own outlines."""

from django.db import transaction

from campaigns.circle.models import Circle, Outline
from campaigns.people.models import Group
from campaigns.tables.actions.screens import refresh_group_screens


@transaction.atomic
def save_parts(group: Group) -> None:
    """Saves the switches that a form has put on a group. A part turned off leaves the wall."""
    group.knows_of_parts = True
    group.save()
    for circle in Circle.objects.filter(meeting__table__group=group, on_show__isnull=False):
        if not getattr(group, circle.shown_in):
            circle.on_show = None
            circle.save()
    refresh_group_screens(group)


def save_outline(outline: Outline) -> None:
    outline.save()
    refresh_group_screens(outline.group)


def reset_outline(group: Group, number: int) -> None:
    """Deletes the group's own wording, so that the standard one shows again."""
    group.outlines.filter(number=number).delete()
    refresh_group_screens(group)
