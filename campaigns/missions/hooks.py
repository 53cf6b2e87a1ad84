"""Where missions call the features above them."""

from collections.abc import Callable

from campaigns.core.hooks import Hook
from campaigns.people.models import Enrolment, Group

meetings_to_come: Hook[Callable[[Group], int]] = Hook()
"""Counts a group's planned meetings, each of which needs a basic mission."""

goal_titles: Hook[Callable[[Enrolment], dict[int, str]]] = Hook()
"""Returns the player's goals that this group's hosts may see, by a number that outlasts a move."""
