"""Plugs this feature into the hooks of those under it."""

from campaigns.core.panels import Panel
from campaigns.inbox import holdings
from campaigns.inbox.actions.misses import follow_minutes
from campaigns.inbox.actions.sending import copy_from_report
from campaigns.inbox.models import Message
from campaigns.inbox.readers import readers_of
from campaigns.meetings.hooks import minutes_recorded
from campaigns.people.hooks import HOLDINGS, TEXT_PLACES
from campaigns.reports.hooks import before_writing, kept_uploads, report_written

HOLDINGS.plug_in(*holdings.HOLDINGS)
TEXT_PLACES.plug_in(*holdings.TEXT_PLACES)
minutes_recorded.plug_in(follow_minutes)
report_written.plug_in(copy_from_report)
kept_uploads.plug_in(lambda reports: Message.objects.filter(report__in=reports).values("voice"))
before_writing.plug_in(
    Panel("inbox/parts/readers.html", lambda group: {"readers": readers_of(group)})
)
