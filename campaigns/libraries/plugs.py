"""Plugs this feature into the hooks of those under it."""

from campaigns.libraries import holdings
from campaigns.people.hooks import HOLDINGS

HOLDINGS.plug_in(*holdings.HOLDINGS)
