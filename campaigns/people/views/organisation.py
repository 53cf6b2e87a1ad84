"""The admin's pages for staff."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.errors import RefusedError
from campaigns.people import access, actions
from campaigns.people.addresses import absolute
from campaigns.people.forms import NewStaffForm, RolesForm
from campaigns.people.models import Role, Staff
from campaigns.people.visit import for_admins


@for_admins
def staff_list(request: HttpRequest, admin: Staff) -> HttpResponse:
    organisation = access.organisation_of(admin, Role.Kind.ADMIN)
    form = NewStaffForm(request.POST or None)
    if form.is_valid():
        given = form.cleaned_data
        added = actions.add_staff(organisation, given["name"], given["email"], given["roles"])
        return redirect("staff_member", added.pk)
    members = access.members_of(organisation).prefetch_related("roles", "hosted_groups")
    return render(request, "people/staff_list.html", {"form": form, "members": members})


@for_admins
def staff_member(request: HttpRequest, admin: Staff, staff_id: int) -> HttpResponse:
    organisation = access.organisation_of(admin, Role.Kind.ADMIN)
    member = access.colleague(admin, staff_id)
    held = [role.kind for role in member.held_roles if role.organisation == organisation]
    form = RolesForm(request.POST if request.method == "POST" else None, initial={"roles": held})
    form.fields["roles"].required = False
    if form.is_valid():
        try:
            actions.set_roles(organisation, member, form.cleaned_data["roles"])
        except RefusedError as refusal:
            form.add_error("roles", refusal.message)
        else:
            messages.success(request, _("Saved."))
            return redirect("front" if member == admin else "organisation")
    link = ""
    if member.invited_until and member.invited_until > timezone.now():
        link = absolute(request, reverse("invitation", args=[member.token]))
    context = {"member": member, "form": form, "link": link}
    return render(request, "people/staff_member.html", context)


@require_POST
@for_admins
def invite_again(request: HttpRequest, admin: Staff, staff_id: int) -> HttpResponse:
    actions.invite_again(access.colleague(admin, staff_id))
    return redirect("staff_member", staff_id)
