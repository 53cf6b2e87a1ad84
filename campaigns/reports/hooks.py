"""Where reports call the features above them."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from campaigns.core.hooks import Hook
from campaigns.core.panels import Panel
from campaigns.people.models import Group
from campaigns.reports.models import Report

report_written: Hook[Callable[[Report, Report | None], None]] = Hook()
"""Each is given a report that has just been saved, and what it was before, under the lock."""

kept_uploads: Hook[Callable[[QuerySet[Report]], QuerySet[Any, Any]]] = Hook()
"""Each returns the ids of the files that it keeps from these reports, even once replaced."""

before_writing: Hook[Panel[Group]] = Hook()
"""What a player is told in the report's form, above the place for their own words."""
