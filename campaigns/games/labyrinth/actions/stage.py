"""What the room is shown and hears: the story's page, moments, sound, motion and quiet.

Each names the state that it wants, so sending it twice does no more than sending it once.
"""

from campaigns.games.labyrinth import bookmarks
from campaigns.games.labyrinth.access import state_of
from campaigns.games.labyrinth.story import story_of
from campaigns.tables.actions.locking import lock_table
from campaigns.tables.actions.screens import refresh_screens
from campaigns.tables.models import Table
from campaigns.tables.refusals import malformed_refusal, stale_refusal

EFFECTS = ("sound", "motion")


def turn_to_page(table: Table, part: str, page: int) -> None:
    """Opens the part that is being read at this scene, on every screen that shows it."""
    with lock_table(table) as table:
        due = state_of(table).story.due
        if not due or due[0] != part or not 1 <= page <= len(story_of(table.group)[due[0]].scenes):
            raise stale_refusal()
        table.bookmarks = {**table.bookmarks, bookmarks.STORY: {part: page}}
        table.save(update_fields=["bookmarks"])
        refresh_screens(table)


def end_moments(table: Table, step: int) -> None:
    """Takes the moments up to this step off the wall. Those of a later step stay."""
    with lock_table(table) as table:
        assert table.current
        if step > table.current.number:
            raise stale_refusal()
        seen = max(step, bookmarks.last_step_seen(table))
        table.bookmarks = {**table.bookmarks, bookmarks.MOMENTS: seen}
        table.save(update_fields=["bookmarks"])
        refresh_screens(table)


def set_effect(table: Table, effect: str, *, is_on: bool) -> None:
    if effect not in EFFECTS:
        raise malformed_refusal()
    with lock_table(table) as table:
        setattr(table, effect, is_on)
        table.save(update_fields=[effect])
        refresh_screens(table)


def ask_for_quiet(table: Table, seat: int, *, is_wanted: bool) -> None:
    """Sets a seat's request, which lasts from meeting to meeting until its player takes it back."""
    with lock_table(table) as table:
        table.seats.filter(number=seat).update(wants_quiet=is_wanted)
        refresh_screens(table)
