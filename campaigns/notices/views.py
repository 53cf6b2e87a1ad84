"""Where a player or a host turns notices on and off."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt

from campaigns.accounts.decorators import for_hosts, for_players
from campaigns.accounts.visitors import device_of, set_lasting_cookie
from campaigns.core import mail
from campaigns.notices import access, due, services
from campaigns.notices.actions import choosing
from campaigns.notices.forms import UNUSABLE, BrowserForm
from campaigns.notices.models import Browser, Mailbox
from campaigns.people.models import Player, Staff


def _subscription(request: HttpRequest) -> dict[str, str] | None:
    """Returns what the browser handed over, or says on the next page that it cannot be used."""
    form = BrowserForm(request.POST)
    if services.can_push() and form.is_valid():
        return form.cleaned_data
    messages.error(request, UNUSABLE)
    return None


def _switch(*, is_on: bool) -> dict[str, Any]:
    return {
        "push_key": services.can_push() and services.public_key(),
        "is_on": is_on,
        "unusable": UNUSABLE,
        "morning": due.MORNING,
        "night": due.NIGHT,
    }


@for_players
def my_notices(request: HttpRequest, player: Player) -> HttpResponse:
    device = device_of(request)
    if device is None:
        raise Http404
    if request.method != "POST":
        is_on = Browser.objects.filter(device=device).exists()
        return render(request, "notices/for_player.html", _switch(is_on=is_on))
    if request.POST.get("push") == "off":
        choosing.stop_push_to_player(device)
    elif subscription := _subscription(request):
        choosing.push_to_player(device, subscription)
    return redirect("my_notices")


@for_hosts
def host_notices(request: HttpRequest, host: Staff) -> HttpResponse:
    if request.method != "POST":
        browser = access.hosts_browser(request)
        context = {
            **_switch(is_on=browser is not None and browser.host == host),
            "can_mail": mail.can_send(),
            "by_mail": Mailbox.objects.filter(host=host).exists(),
        }
        return render(request, "notices/for_host.html", context)
    response = redirect("host_notices")
    if "mail" in request.POST:
        choosing.set_mail(host, wanted=request.POST["mail"] == "on")
    elif request.POST.get("push") == "off":
        choosing.hand_over_browser(request, None)
    elif subscription := _subscription(request):
        choosing.hand_over_browser(request, None)
        token = choosing.push_to_host(host, subscription).token
        set_lasting_cookie(response, access.HOST_COOKIE, token)
    return response


# A mail program's own "unsubscribe" button POSTs with no cookie (RFC 8058).
@csrf_exempt
def stop_notices(request: HttpRequest, token: str) -> HttpResponse:
    mailbox = access.mailbox_by_token(token)
    if mailbox is None:
        return render(request, "reminders/stopped_already.html", status=404)
    if request.method == "POST":
        choosing.set_mail(mailbox.host, wanted=False)
    return render(request, "reminders/stop.html", {"is_on": request.method != "POST"})
