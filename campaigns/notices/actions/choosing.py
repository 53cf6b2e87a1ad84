"""Turns notices on and off. What already waits when they are turned on is not told."""

from django.db import transaction
from django.http import HttpRequest

from campaigns.notices import access, due
from campaigns.notices.models import Browser, Mailbox
from campaigns.people import locks
from campaigns.people.models import Device, Staff

MOST_BROWSERS = 10


@transaction.atomic
def push_to_player(device: Device, subscription: dict[str, str]) -> None:
    """Replaces the device's subscription, and takes the endpoint from whoever had it before."""
    locks.lock_organisation(device.player.organisation_id)
    device = locks.reread(device)
    Browser.objects.filter(endpoint=subscription["endpoint"]).delete()
    stop_push_to_player(device)
    Browser.objects.create(
        device=device,
        told_up_to=due.newest_unseen(device.player),
        told_dates=due.changes_of_plan(device.player),
        **subscription,
    )


def stop_push_to_player(device: Device) -> None:
    Browser.objects.filter(device=device).delete()


@transaction.atomic
def push_to_host(host: Staff, subscription: dict[str, str]) -> Browser:
    """Adds a browser. Past `MOST_BROWSERS`, the oldest are dropped."""
    Browser.objects.filter(endpoint=subscription["endpoint"]).delete()
    for oldest in host.push_browsers.order_by("-pk")[MOST_BROWSERS - 1 :]:
        oldest.delete()
    return host.push_browsers.create(told_up_to=due.newest_need(host), **subscription)


def stop_push_to_host(host: Staff) -> None:
    host.push_browsers.all().delete()


def hand_over_browser(request: HttpRequest, staff: Staff | None) -> None:
    """Ends this browser's subscription as a host's, unless it is that of `staff`."""
    browser = access.hosts_browser(request)
    if browser and browser.host != staff:
        browser.delete()


def set_mail(host: Staff, *, wanted: bool) -> None:
    if wanted:
        Mailbox.objects.get_or_create(host=host, defaults={"told_up_to": due.newest_need(host)})
    else:
        Mailbox.objects.filter(host=host).delete()
