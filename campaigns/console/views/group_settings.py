"""The Set up tab: a group's name, hosts and rules, and what else is chosen once a term."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns.accounts.decorators import for_hosts
from campaigns.console.actions.groups import save_name_and_hosts
from campaigns.games.labyrinth.access import (
    find_running_campaign,
    state_of,
)
from campaigns.games.labyrinth.forms.settings import SettingsForm
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.forms import GroupForm, HostsForm
from campaigns.people.models import Staff
from campaigns.progress.access import tracking_of
from campaigns.tables.access import screens_of
from campaigns.tables.pages import submit_command


@audited(Topic.HOSTS)
@for_hosts
def group_settings(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    sent = request.POST.get("form")
    # The form gets its own copy, so that a refused name does not show in the heading.
    name = GroupForm(
        request.POST if sent == "group" else None, instance=people.group_of(host, group_id)
    )
    hosts = HostsForm(group, request.POST if sent == "group" else None)
    saved = False
    if name.is_valid() and hosts.is_valid():
        save_name_and_hosts(name.instance, hosts.cleaned_data["hosts"])
        saved = True
    rules = None
    if table := find_running_campaign(group):
        rules = SettingsForm(state_of(table), request.POST if sent == "rules" else None)
        saved = saved or (rules.is_valid() and submit_command(rules, table, host, rules.command()))
    if saved:
        messages.success(request, _("Saved."))
        still_hosts = people.groups_of(host).filter(pk=group.pk).exists()
        return redirect("group_settings", group.pk) if still_hosts else redirect("today")
    context = {
        "group": group,
        "name": name,
        "hosts": hosts,
        "rules": rules,
        "screens": screens_of(group),
        "on_cardboard": table is not None and state_of(table).cardboard,
        "tracking": tracking_of(group),
    }
    return render(request, "console/group_settings.html", context)
