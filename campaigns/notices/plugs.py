"""Plugs this feature into the hooks of those under it."""

from campaigns.accounts.hooks import browser_changes_hands, sessions_ended
from campaigns.notices import holdings
from campaigns.notices.actions.choosing import hand_over_browser, stop_push_to_host
from campaigns.people.hooks import HOLDINGS

HOLDINGS.plug_in(*holdings.HOLDINGS)
browser_changes_hands.plug_in(hand_over_browser)
sessions_ended.plug_in(stop_push_to_host)
