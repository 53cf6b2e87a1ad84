"""A player's thread, "I'm stuck" and "I won't be there". The phone's outbox sends each form."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_players
from campaigns.core.errors import RefusedError
from campaigns.inbox import access, presenters
from campaigns.inbox.actions import sending
from campaigns.inbox.forms import ComingForm, KeyedForm, SeenForm, StuckForm, WordsForm
from campaigns.inbox.readers import readers_of
from campaigns.missions.models import Assignment
from campaigns.people.models import Enrolment, Player
from campaigns.uploads.serving import serve_upload


def _place(player: Player, enrolment_id: int) -> Enrolment:
    """A message that waited on a phone goes to the group where it was written, even if left."""
    return get_object_or_404(player.enrolments.select_related("group"), pk=enrolment_id)


def _form_page(
    request: HttpRequest,
    template: str,
    form_class: type[KeyedForm],
    send: Callable[[dict[str, Any]], object],
    context: Callable[[], dict[str, Any]],
) -> HttpResponse:
    """Draws the form, or sends it and answers a browser with a page and the outbox in JSON."""
    form = form_class(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            send(form.cleaned_data)
        except RefusedError as refusal:
            form.add_error(None, refusal.message)
    problems = [str(each) for errors in form.errors.values() for each in errors]
    if form.is_bound and request.headers.get("Accept") == "application/json":
        answer = {"saved": not problems, "problems": problems}
        return JsonResponse(answer, status=400 if problems else 200)
    if form.is_bound and not problems:
        messages.success(request, _("Your message is sent."))
        return redirect("my_mission")
    return render(request, template, {"form": form, "problems": problems, **context()})


@for_players
def thread(request: HttpRequest, player: Player, enrolment_id: int) -> HttpResponse:
    enrolment = _place(player, enrolment_id)
    return _form_page(
        request,
        "inbox/own_thread.html",
        WordsForm,
        lambda given: sending.tell_hosts(enrolment, given["text"], submission=given["submission"]),
        lambda: {
            "readers": readers_of(enrolment.group),
            "thread": access.messages_of(player).reverse(),
        },
    )


@for_players
def stuck(request: HttpRequest, player: Player, enrolment_id: int) -> HttpResponse:
    enrolment = _place(player, enrolment_id)
    missions = enrolment.assignments.filter(table__practice=False).order_by("pk")

    def send(given: dict[str, Any]) -> None:
        sending.tell_hosts(
            enrolment,
            given["text"],
            trouble=given["phrase"],
            assignment=missions.filter(pk=given["mission"]).first(),
            submission=given["submission"],
        )

    return _form_page(
        request,
        "inbox/stuck.html",
        StuckForm,
        send,
        lambda: {
            "readers": readers_of(enrolment.group),
            "mission": missions.filter(status=Assignment.Status.HELD).last(),
            "sent_page": reverse("my_messages", args=[enrolment.pk]),
        },
    )


@for_players
def absence(request: HttpRequest, player: Player, enrolment_id: int) -> HttpResponse:
    enrolment = _place(player, enrolment_id)

    def send(given: dict[str, Any]) -> None:
        sending.say_if_coming(
            enrolment, given["date"], is_coming=given["coming"], submission=given["submission"]
        )

    return _form_page(
        request,
        "inbox/absence.html",
        ComingForm,
        send,
        lambda: {"inbox": presenters.on_mission_tab(enrolment)},
    )


@for_players
def news(request: HttpRequest, player: Player) -> HttpResponse:
    """Shows the unseen messages to a page that is not live, and takes the OK under them."""
    form = SeenForm(request.POST)
    if form.is_valid():
        sending.mark_seen(player, form.cleaned_data["up_to"])
        return HttpResponse(status=204, headers={"HX-Refresh": "true"})
    unseen = list(access.unseen_by(player))
    return render(request, "inbox/parts/unseen.html", {"inbox": {"unseen": unseen}})


@require_safe
@for_players
def voice(request: HttpRequest, player: Player, message_id: int) -> HttpResponseBase:
    return serve_upload(request, get_object_or_404(access.messages_of(player), pk=message_id).voice)
