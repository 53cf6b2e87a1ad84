"""Pages that a secret link opens. A GET changes nothing, since mail scanners open links."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.visitors import answer_as
from campaigns.core.dead_links import dead_link
from campaigns.core.errors import RefusedError
from campaigns.core.panels import draw_panels
from campaigns.inbox.access import absences_said_by, date_to_miss
from campaigns.inbox.actions.sending import say_if_coming
from campaigns.inbox.forms import ComingForm
from campaigns.inbox.models import Message
from campaigns.libraries.contacts import contacts_for_group
from campaigns.meetings import ical
from campaigns.meetings.access import changed_dates, next_dates
from campaigns.reminders import access
from campaigns.reminders.actions import sharing as actions
from campaigns.reminders.hooks import carer_panels


@require_safe
def carer_week(request: HttpRequest, token: str) -> HttpResponse:
    link = access.carer_link_by_token(token)
    if link is None:
        return dead_link(request)
    enrolment, group = link.enrolment, link.enrolment.group
    answer_as(request, group.organisation, None)
    assignment = access.mission_of(enrolment)
    next_date = next_dates().filter(group=group).first()
    to_miss = date_to_miss(group)
    # What the player said of an absence is a message, and a carer reads none.
    reported = absences_said_by(Message.Author.CARER).filter(enrolment=enrolment, date=to_miss)
    context = {
        "to_miss": to_miss,
        "is_reported": to_miss is not None and reported.exists(),
        "contacts": contacts_for_group(group),
        "token": token,
        "name": enrolment.player.name,
        "card": assignment and assignment.card,
        "next_date": next_date,
        "changes": [each for each in changed_dates(group) if each != next_date],
        "library": enrolment.chosen_library,
        "more_sections": draw_panels(carer_panels, link),
    }
    return render(request, "reminders/carer.html", context)


@require_POST
def carer_absence(request: HttpRequest, token: str) -> HttpResponse:
    """Reports an absence as the carer's, or takes back the carer's own."""
    link = access.carer_link_by_token(token)
    if link is None:
        return dead_link(request)
    answer_as(request, link.enrolment.group.organisation, None)
    form = ComingForm(request.POST)
    try:
        if not form.is_valid():
            raise RefusedError("malformed", _("Use one of the buttons."), status=400)
        date_id, is_coming = form.cleaned_data["date"], form.cleaned_data["coming"]
        say_if_coming(link.enrolment, date_id, is_coming=is_coming, author=Message.Author.CARER)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    return redirect("carer_week", token)


@require_safe
def carer_calendar(request: HttpRequest, token: str) -> HttpResponse:
    link = access.carer_link_by_token(token)
    return ical.download(link.enrolment.group) if link else dead_link(request)


def confirm_reminders(request: HttpRequest, token: str) -> HttpResponse:
    subscription = access.subscription_by_token(token)
    if subscription is None:
        return dead_link(request)
    if request.method == "POST":
        actions.confirm(subscription)
        return redirect(request.path)
    return render(request, "reminders/confirm.html", {"is_on": bool(subscription.confirmed_at)})


def _stop_page(request: HttpRequest, *, is_on: bool) -> HttpResponse:
    return render(request, "reminders/stop.html", {"is_on": is_on})


# A mail program's own "unsubscribe" button POSTs with no cookie (RFC 8058).
@csrf_exempt
def stop_reminders(request: HttpRequest, token: str) -> HttpResponse:
    """Asks whether to stop the reminders, and on POST deletes the subscription."""
    subscription = access.subscription_by_token(token)
    if subscription and request.method == "POST":
        actions.unsubscribe(subscription.enrolment, subscription.reader)
        return _stop_page(request, is_on=False)
    return _stop_page(request, is_on=True) if subscription else _stopped_already(request)


def _stopped_already(request: HttpRequest) -> HttpResponse:
    return render(request, "reminders/stopped_already.html", status=404)


@csrf_exempt
def stop_digest(request: HttpRequest, token: str) -> HttpResponse:
    digest = access.digest_by_token(token)
    if digest is None:
        return dead_link(request)
    if request.method == "POST":
        actions.set_digest(digest.host, wanted=False)
        return _stop_page(request, is_on=False)
    return _stop_page(request, is_on=digest.wanted)
