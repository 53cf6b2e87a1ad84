"""How far the host has turned the story and the wall's moments, as a table remembers it."""

from dataclasses import replace

from campaigns.games.labyrinth.story import Chapter
from campaigns.tables.models import Table

STORY, MOMENTS = "story", "moments"


def opened_at_bookmark(table: Table, chapter: Chapter) -> Chapter:
    """Returns the chapter at the host's page. Its text may have been shortened since."""
    page = table.bookmarks.get(STORY, {}).get(chapter.part, 1)
    return replace(chapter, page=min(page, len(chapter.scenes)))


def last_step_seen(table: Table) -> int:
    """Returns the newest step whose moments the host has taken off the wall."""
    number: int = table.bookmarks.get(MOMENTS, 0)
    return number
