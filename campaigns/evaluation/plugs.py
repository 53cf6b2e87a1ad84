"""Plugs this feature into the hooks of those under it."""

from campaigns.evaluation import holdings
from campaigns.people.hooks import HOLDINGS, TEXT_PLACES

HOLDINGS.plug_in(*holdings.HOLDINGS)
TEXT_PLACES.plug_in(*holdings.TEXT_PLACES)
