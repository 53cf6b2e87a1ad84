"""Where accounts call the features above them."""

from collections.abc import Callable

from django.http import HttpRequest

from campaigns.core.hooks import Hook
from campaigns.core.panels import Panel
from campaigns.people.models import Staff

first_account_panels: Hook[Panel[str]] = Hook()
"""Other ways to begin, on the first account's page. Each is given that page's token."""

browser_changes_hands: Hook[Callable[[HttpRequest, Staff | None], None]] = Hook()
"""Each is told who of the staff has signed in on this browser, or None after a sign-out."""

sessions_ended: Hook[Callable[[Staff], None]] = Hook()
"""Each is told when someone's sessions are ended from afar, as for a lost device."""
