"""Where meetings call the features above them."""

from collections.abc import Callable

from campaigns.core.hooks import Hook
from campaigns.core.panels import Panel
from campaigns.meetings.models import Meeting
from campaigns.people.models import Group

shares_dates: Hook[Callable[[Group], bool]] = Hook()
"""Says whether a feature may have given the group's dates to anyone."""

dates_changed: Hook[Callable[[Group], None]] = Hook()
"""Each runs in the transaction that adds, moves or cancels any of the group's dates."""

series_buttons: Hook[Panel[Group]] = Hook()
"""Buttons at the foot of "The weekly series" in the host's calendar."""

minutes_recorded: Hook[Callable[[Meeting], None]] = Hook()
"""Each runs after a meeting's attendance and verdicts are written, also on undo."""
