"""The admin's pages for staff."""

from django.contrib import messages
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.access import has_open_invitation, open_offers
from campaigns.accounts.actions import staff
from campaigns.accounts.actions.staff import invite_staff, set_roles, withdraw_offer
from campaigns.accounts.decorators import for_admins
from campaigns.accounts.presenters import invitation_path
from campaigns.core import listing
from campaigns.core.addresses import absolute_url
from campaigns.core.errors import RefusedError
from campaigns.people import access
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.forms import NewStaffForm, RolesForm
from campaigns.people.models import Group, Role, Staff


@audited(Topic.STAFF)
@for_admins
def staff_list(request: HttpRequest, admin: Staff) -> HttpResponse:
    organisation = access.organisation_of(admin, Role.Kind.ADMIN)
    form = NewStaffForm(organisation, request.POST or None)
    if form.is_valid():
        given = form.cleaned_data
        added = invite_staff(organisation, given["name"], given["email"], given["roles"])
        return redirect("staff_member" if isinstance(added, Staff) else "role_offer", added.pk)
    members = access.members_of(organisation).prefetch_related(
        Prefetch("roles", Role.objects.filter(organisation=organisation).order_by("kind")),
        Prefetch(
            "hosted_groups", Group.objects.filter(organisation=organisation, archived_at=None)
        ),
    )
    context = {
        "form": form,
        "listing": listing.by_name(request, members),
        "offers": open_offers().filter(organisation=organisation),
    }
    return render(request, "console/staff_list.html", context)


@audited(Topic.STAFF)
@for_admins
def role_offer(request: HttpRequest, admin: Staff, offer_id: int) -> HttpResponse:
    organisation = access.organisation_of(admin, Role.Kind.ADMIN)
    offer = get_object_or_404(open_offers(), organisation=organisation, pk=offer_id)
    if request.method == "POST":
        withdraw_offer(offer)
        messages.success(request, _("The invitation no longer works."))
        return redirect("organisation")
    context = {"offer": offer, "link": absolute_url(request, invitation_path(offer))}
    return render(request, "console/staff_offer.html", context)


@audited(Topic.STAFF)
@for_admins
def staff_member(request: HttpRequest, admin: Staff, staff_id: int) -> HttpResponse:
    organisation = access.organisation_of(admin, Role.Kind.ADMIN)
    member = access.colleague(admin, staff_id)
    held = [role.kind for role in member.all_roles if role.organisation == organisation]
    form = RolesForm(request.POST if request.method == "POST" else None, initial={"roles": held})
    form.fields["roles"].required = False
    if form.is_valid():
        try:
            set_roles(organisation, member, form.cleaned_data["roles"])
        except RefusedError as refusal:
            form.add_error("roles", refusal.message)
        else:
            messages.success(request, _("Saved."))
            return redirect("front" if member == admin else "organisation")
    link = ""
    if has_open_invitation(member):
        link = absolute_url(request, invitation_path(member))
    context = {"member": member, "form": form, "link": link, "is_shared": access.is_shared(member)}
    return render(request, "console/staff_member.html", context)


@audited(Topic.STAFF)
@require_POST
@for_admins
def invite_again(request: HttpRequest, admin: Staff, staff_id: int) -> HttpResponse:
    try:
        staff.invite_again(access.colleague(admin, staff_id))
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    return redirect("staff_member", staff_id)
