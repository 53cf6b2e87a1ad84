"""Handing a group over, archiving it and restoring it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.decorators import for_admins, for_staff
from campaigns.console import access
from campaigns.console.actions import regrouping
from campaigns.console.standings import list_standings
from campaigns.core.sentences import fill
from campaigns.people import access as people
from campaigns.people.actions import set_hosts
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.forms import HostsForm
from campaigns.people.models import Group, Staff


@audited(Topic.HOSTS)
@for_admins
def manage_group(request: HttpRequest, admin: Staff, group_id: int) -> HttpResponse:
    group = get_object_or_404(access.all_groups(admin), pk=group_id)
    form = HostsForm(group, request.POST if request.method == "POST" else None)
    if form.is_valid():
        set_hosts(group, form.cleaned_data["hosts"])
        messages.success(request, _("Saved."))
        return redirect("manage_group", group.pk)
    context = {
        "group": group,
        "form": form,
        "standing": list_standings(Group.objects.filter(pk=group.pk))[0],
        "members": people.last_members(group).order_by("player__sort_key", "pk"),
    }
    return render(request, "console/manage_group.html", context)


@audited(Topic.ARCHIVING)
@require_POST
@for_staff
def archive(request: HttpRequest, staff: Staff, group_id: int) -> HttpResponse:
    regrouping.archive_group(access.managed_group(staff, group_id))
    messages.success(request, _("The group is archived."))
    return redirect("all_groups" if staff.is_admin else "groups")


@audited(Topic.RESTORING)
@require_POST
@for_staff
def restore(request: HttpRequest, staff: Staff, group_id: int) -> HttpResponse:
    if moved := regrouping.restore_group(access.managed_group(staff, group_id), staff):
        without = _("The group is back, without those who now play in another group: %(names)s.")
        messages.warning(request, fill(without, {"names": ", ".join(each.name for each in moved)}))
    else:
        messages.success(request, _("The group is back, with its players."))
    hosts_it = people.groups_of(staff).filter(pk=group_id).exists()
    return redirect("group" if hosts_it else "manage_group", group_id)
