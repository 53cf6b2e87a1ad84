"""Where higher features have a say in a campaign."""

from collections.abc import Callable

from campaigns.core.hooks import Hook
from campaigns.core.panels import Panel
from campaigns.people.models import Group
from campaigns.tables.models import Table
from rules.labyrinth.state import State

first_state_shapers: Hook[Callable[[Group, State], State]] = Hook()
"""Each is given a new campaign's first state, and returns the state to start with.

They also run for a preview, so they must write nothing.
"""

dungeon_choosers: Hook[Callable[[Table, State], int | None]] = Hook()
"""Each is asked as the Book opens, and returns the Dungeon's size or None."""

between_meetings: Hook[Callable[[Table], None]] = Hook()
"""Each runs in the transaction of any step, undo or redo after which no meeting is open."""

between_meetings_panels: Hook[Panel[Group]] = Hook()
"""Notes on the host's dashboard between meetings."""

finished_panels: Hook[Panel[Group]] = Hook()
"""Further buttons on the host's dashboard when the campaign is over."""

leaving_screens_panels: Hook[Panel[Group]] = Hook()
"""What to print before a campaign that has begun moves to cardboard."""

cardboard_link_panels: Hook[Panel[Group]] = Hook()
"""Further buttons on the page about playing on cardboard."""

mission_tab_links: Hook[Panel[Group]] = Hook()
"""Further items under "More" on a player's Mission tab."""
