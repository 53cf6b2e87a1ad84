"""Plugs this feature into the hooks of those under it."""

from campaigns.core.panels import Panel
from campaigns.evaluation.hooks import name_searches
from campaigns.people.hooks import HOLDINGS
from campaigns.privacy import holdings, mentions
from campaigns.progress.hooks import consent_links

HOLDINGS.plug_in(*holdings.HOLDINGS)
consent_links.plug_in(Panel("privacy/parts/consent_link.html", lambda player: {"player": player}))
name_searches.plug_in(mentions.players_named_in)
