"""Finds the subscription of the browser that is asking, and the mailbox that a link names."""

from django.http import HttpRequest

from campaigns.accounts.access import by_token
from campaigns.notices.models import Browser, Mailbox

HOST_COOKIE = "labirynt_notices"


def hosts_browser(request: HttpRequest) -> Browser | None:
    """A host's subscription outlasts her session, which ends overnight, so it has a cookie."""
    return by_token(Browser.objects.exclude(host=None), request.COOKIES.get(HOST_COOKIE, ""))


def mailbox_by_token(token: str) -> Mailbox | None:
    return by_token(Mailbox.objects.all(), token)
