"""What the circle adds to the features under it."""

from campaigns.circle import holdings
from campaigns.people.hooks import HOLDINGS, TEXT_PLACES

HOLDINGS.plug_in(*holdings.HOLDINGS)
TEXT_PLACES.plug_in(*holdings.TEXT_PLACES)
