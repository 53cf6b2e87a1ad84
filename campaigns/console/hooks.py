"""Where the site adds to the console's pages."""

from campaigns.core.hooks import Hook
from campaigns.core.panels import Panel
from campaigns.people.models import Staff

settings_links: Hook[Panel[Staff]] = Hook()
"""Further items in the list of links on the organisation's Settings tab."""
admin_notices: Hook[Panel[Staff]] = Hook()
"""Lines on the first page that staff see: Today for a host, and Groups for an admin."""
