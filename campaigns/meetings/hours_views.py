"""The host's pages for the hours that a group has met."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from campaigns.accounts.decorators import for_hosts
from campaigns.meetings import access
from campaigns.meetings.actions import hours as actions
from campaigns.meetings.forms import HoursForm, MissingLengthsForm
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Staff


@audited(Topic.GAME, reading=None)
@for_hosts
def hours(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    form = MissingLengthsForm(request.POST or None)
    if form.is_valid():
        actions.fill_missing_lengths(group, form.cleaned_data["minutes"])
        messages.success(request, _("Saved."))
        return redirect("group_hours", group.pk)
    meetings = access.held_meetings(group).annotate(
        listed=Count("attendances"), came=Count("attendances", filter=Q(attendances__present=True))
    )
    missing = sum(bool(each.closed_at and not each.minutes) for each in meetings)
    context = {"group": group, "meetings": meetings, "missing": missing, "form": form}
    return render(request, "meetings/hours.html", context)


@audited(Topic.GAME)
@for_hosts
def correct(request: HttpRequest, host: Staff, group_id: int, meeting_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    meeting = get_object_or_404(access.held_meetings(group), pk=meeting_id)
    form = HoursForm(meeting, request.POST or None)
    if form.is_valid():
        actions.correct_hours(meeting, form.cleaned_data["minutes"], form.stays())
        messages.success(request, _("Saved."))
        return redirect("group_hours", group.pk)
    context = {"group": group, "meeting": meeting, "form": form}
    return render(request, "meetings/correct_hours.html", context)
