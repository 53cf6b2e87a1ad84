"""What the console adds to the features under it."""

from campaigns.accounts.actions import waiting_room as rooms
from campaigns.console.hooks import admin_notices, settings_links
from campaigns.core.addresses import Reach, reach
from campaigns.core.panels import Panel
from campaigns.inbox.readers import helplines_of
from campaigns.meetings.actions.series import next_in_series
from campaigns.meetings.hooks import series_buttons
from campaigns.people.access import groups_of, organisation_of
from campaigns.people.models import Group, Staff
from campaigns.tables.hooks import request_panels, screens_panels


def _offer_new_series(group: Group) -> dict[str, object]:
    return {"group": group, "has_series": next_in_series(group) is not None}


def _offer_connecting(group: Group) -> dict[str, object] | None:
    return None if reach() == Reach.INTERNET else {"group": group}


def _list_waiting_phones(host: Staff) -> dict[str, object] | None:
    if reach() == Reach.INTERNET:
        return None
    waiting = []
    for group in groups_of(host):
        if room := rooms.room_of(group):
            waiting += rooms.list_waiting(group, room)
    return {"waiting": waiting}


def _ask_about_helplines(staff: Staff) -> dict[str, object] | None:
    """Asks an admin, from when there is a player to see the numbers until she confirms them."""
    organisation = organisation_of(staff)
    is_due = staff.is_admin and helplines_of(organisation).pk is None
    return {} if is_due and organisation.players.exists() else None


admin_notices.plug_in(Panel("inbox/parts/helplines_notice.html", _ask_about_helplines))
settings_links.plug_in(Panel("inbox/parts/helplines_link.html", lambda admin: {}))
screens_panels.plug_in(Panel("console/parts/connect_phones_button.html", _offer_connecting))
request_panels.plug_in(Panel("console/parts/waiting_phones.html", _list_waiting_phones))
series_buttons.plug_in(Panel("console/parts/schedule_button.html", _offer_new_series))
