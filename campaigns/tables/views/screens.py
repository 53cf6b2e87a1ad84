"""The wall screen and the tablet that is passed round: their links, and their page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaigns.accounts import visitors
from campaigns.accounts.decorators import for_hosts
from campaigns.accounts.views.staff_sign_in import sign_out_staff
from campaigns.core.addresses import absolute_url
from campaigns.core.dead_links import dead_link
from campaigns.core.panels import draw_panels
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Staff
from campaigns.tables import access
from campaigns.tables.actions.screens import open_screen, revoke_screen
from campaigns.tables.hooks import screens_panels
from campaigns.tables.models import Screen
from campaigns.tables.pages import live_page


@audited(Topic.GAME)
@for_hosts
def manage(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    """Lets a host make and revoke the group's two links. `follow` goes on to the one opened."""
    group = people.group_of(host, group_id)
    table = group.tables.filter(practice=False).order_by("set_aside", "-pk").first()
    if table is None:
        return redirect("group", group.pk)
    screens = {screen.kind: screen for screen in access.screens_of(group)}
    if request.method == "POST":
        if (kind := request.POST.get("open", "")) in Screen.Kind.values and kind not in screens:
            screens[kind] = open_screen(table, Screen.Kind(kind))
        if "follow" in request.POST and kind in screens:
            return redirect("screen_link", screens[kind].token)
        for screen in access.screens_of(group):
            if screen.kind == request.POST.get("revoke"):
                revoke_screen(screen)
        return redirect("screens", group.pk)
    rows = []
    for kind in Screen.Kind:
        path = reverse("screen_link", args=[screens[kind].token]) if kind in screens else ""
        rows.append({"kind": kind, "path": path, "link": path and absolute_url(request, path)})
    context = {"group": group, "screens": rows, "panels": draw_panels(screens_panels, group)}
    return render(request, "tables/screens.html", context)


def link(request: HttpRequest, token: str) -> HttpResponse:
    """Turns this browser into the screen that the link stands for, once that is confirmed."""
    screen = access.screen_by_token(token)
    if screen is None:
        return dead_link(request)
    if request.method != "POST":
        return render(request, "tables/screen_link.html", {"screen": screen})
    # A tablet in the players' hands must hold nothing of the host's.
    if screen.kind == Screen.Kind.TABLET:
        sign_out_staff(request)
    response = redirect("screen")
    visitors.set_lasting_cookie(response, access.SCREEN_COOKIE, screen.token)
    return response


def show(request: HttpRequest) -> HttpResponse:
    screen = access.screen_of(request)
    if screen is None:
        return dead_link(request)
    table, visitor = access.as_screen(screen)
    visitors.answer_as(request, table.group.organisation, None)
    return live_page(request, "tables/screen.html", table, visitor, kind=screen.kind)
