"""Choosing a group's version of the story, and saving its own wording."""

from campaigns.games.labyrinth.models import StoryText
from campaigns.people.models import Group
from campaigns.tables.actions.screens import refresh_group_screens


def choose_story(group: Group, *, full: bool) -> None:
    group.full_story = full
    group.save(update_fields=["full_story"])
    refresh_group_screens(group)


def save_story_part(text: StoryText) -> None:
    text.save()
    refresh_group_screens(text.group)


def restore_story_part(text: StoryText) -> None:
    """Deletes the group's own wording, so that the standard one shows again."""
    text.delete()
    refresh_group_screens(text.group)
