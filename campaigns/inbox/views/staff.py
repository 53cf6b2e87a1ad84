"""Threads as hosts and admins read them, a host's answers, and the settings of messages."""

from dataclasses import replace

from django.contrib import messages
from django.db.models import Count, Max, Min, Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.decorators import for_admins, for_hosts, for_staff
from campaigns.accounts.last_use import mark_as_automatic
from campaigns.core.errors import RefusedError
from campaigns.inbox import access, presenters
from campaigns.inbox.actions import answering
from campaigns.inbox.easing import mission_to_restore
from campaigns.inbox.forms import (
    AnnouncementForm,
    AnswerForm,
    HelplinesForm,
    ReadingTimeForm,
    new_key,
)
from campaigns.inbox.models import Message, ReadingTime
from campaigns.inbox.readers import helplines_of, readers_of
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Enrolment, Group, Role, Staff
from campaigns.uploads.serving import serve_upload

ANNOUNCEMENTS_SHOWN = 5


def _only_reading() -> RefusedError:
    return RefusedError("host_only", _("Only a host of this group can write here."), 403)


def _answer(form: AnswerForm, enrolment: Enrolment, host: Staff) -> str:
    """Does what she pressed, and returns a sentence that says so. A refusal goes on the form."""
    given = form.cleaned_data
    up_to = given["up_to"] or 0
    if given["dealt"]:
        answering.deal_with(enrolment.needs.filter(pk__lte=up_to), host)
        return _("Dealt with.")
    said = {name: given[name] for name in ("text", "phrase", "ease", "submission")}
    try:
        answering.answer(enrolment, host, up_to=up_to, **said)
    except RefusedError as refusal:
        form.add_error(None, refusal.message)
    return _("Your answer is sent.")


@audited(Topic.MESSAGES)
@for_staff
def thread(request: HttpRequest, staff: Staff, enrolment_id: int) -> HttpResponse:
    """An admin only reads. A host also answers here, from this page or from Today."""
    enrolment = access.thread_of(staff, enrolment_id)
    case = presenters.case_of(staff, enrolment)
    is_hers = people.enrolments_of(staff).filter(pk=enrolment.pk).exists()
    may_answer = is_hers or bool(case.needs)
    if request.method == "POST":
        if not may_answer:
            raise _only_reading()
        form = AnswerForm(request.POST)
        outcome = _answer(form, enrolment, staff) if form.is_valid() else ""
        if not form.errors:
            messages.success(request, f"{enrolment.player.name}: {outcome}")
            stays = is_hers and "from_today" not in request.POST
            return redirect("player_messages", enrolment.pk) if stays else redirect("today")
        case = replace(case, form=form)
    earlier = access.messages_for(staff).filter(enrolment=enrolment)
    dealt = enrolment.needs.exclude(dealt_at=None).order_by("dealt_at")
    context = {
        "enrolment": enrolment,
        "case": case if may_answer else None,
        "is_hers": is_hers,
        "swapped": mission_to_restore(enrolment) if is_hers else None,
        "last_dealt": dealt.last() if is_hers and not case.needs else None,
        "thread": earlier.exclude(need__in=case.needs).select_related("need__dealt_by").reverse(),
    }
    return render(request, "inbox/thread.html", context)


@audited(Topic.MESSAGES)
@require_POST
@for_hosts
def put_back(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    answering.put_back(people.enrolment_of(host, enrolment_id))
    return redirect("player_messages", enrolment_id)


@audited(Topic.MESSAGES)
@require_POST
@for_hosts
def restore_mission(
    request: HttpRequest, host: Staff, enrolment_id: int, assignment_id: int
) -> HttpResponse:
    missions = people.enrolment_of(host, enrolment_id).assignments
    try:
        answering.restore_mission(get_object_or_404(missions, pk=assignment_id), host)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    return redirect("player_messages", enrolment_id)


@require_safe
@for_hosts
def waiting_ids(request: HttpRequest, host: Staff) -> HttpResponse:
    """Lets an open Today see that something is new. It names nobody, so it is not a reading."""
    mark_as_automatic(request)
    return JsonResponse({"waiting": list(access.waiting_for(host).values_list("pk", flat=True))})


@audited(Topic.ATTACHMENT)
@require_safe
@for_staff
def voice(request: HttpRequest, staff: Staff, message_id: int) -> HttpResponseBase:
    return serve_upload(request, get_object_or_404(access.messages_for(staff), pk=message_id).voice)


def _announce(form: AnnouncementForm, group: Group, host: Staff) -> bool:
    given = form.cleaned_data
    try:
        answering.announce(group, host, given["text"], given["submission"] or new_key())
    except RefusedError as refusal:
        form.add_error(None, refusal.message)
    return not form.errors


@audited(Topic.MESSAGES)
@for_staff
def group_messages(request: HttpRequest, staff: Staff, group_id: int) -> HttpResponse:
    group = access.group_of(staff, group_id)
    is_hers = people.groups_of(staff).filter(pk=group.pk).exists()
    if request.method == "POST" and not is_hers:
        raise _only_reading()
    sent = request.POST.get("form")
    reading = ReadingTime.objects.filter(group=group).first() or ReadingTime(group=group)
    reading_form = ReadingTimeForm(request.POST if sent == "reading" else None, instance=reading)
    announcement = AnnouncementForm(request.POST if sent == "announcement" else None)
    if reading_form.is_valid():
        reading_form.save()
        messages.success(request, _("Saved."))
        return redirect("group_messages", group.pk)
    if announcement.is_valid() and _announce(announcement, group, staff):
        messages.success(request, _("Your announcement is sent."))
        return redirect("group_messages", group.pk)
    threads = access.threads_in(staff, group).annotate(last_at=Max("messages__created_at"))
    copies = Message.objects.filter(enrolment__group=group, kind=Message.Kind.ANNOUNCEMENT)
    announced = copies.values("submission", "text").annotate(
        at=Min("created_at"), all=Count("pk"), seen=Count("pk", Q(seen_at__isnull=False))
    )
    context = {
        "group": group,
        "is_hers": is_hers,
        "announcement": announcement,
        "reading_form": reading_form,
        "readers": readers_of(group),
        "threads": threads.order_by("player__sort_key", "pk"),
        "announced": announced.order_by("-at")[:ANNOUNCEMENTS_SHOWN],
    }
    return render(request, "inbox/group.html", context)


@for_admins
def helplines(request: HttpRequest, admin: Staff) -> HttpResponse:
    numbers = helplines_of(people.organisation_of(admin, Role.Kind.ADMIN))
    is_confirmed = numbers.pk is not None
    form = HelplinesForm(request.POST or None, instance=numbers)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("helplines")
    return render(request, "inbox/helplines.html", {"form": form, "is_confirmed": is_confirmed})
