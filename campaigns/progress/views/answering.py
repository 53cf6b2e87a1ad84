"""Players, carers and librarians answer for themselves. Nobody is shown earlier answers."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.errors import RefusedError
from campaigns.people.models import Desk, Player
from campaigns.people.views.entry import dead_link
from campaigns.people.visit import adopt, for_desks, for_players
from campaigns.progress import invitations
from campaigns.progress.actions.surveys import answer
from campaigns.progress.forms.surveys import SurveyForm
from campaigns.progress.models import Audience
from campaigns.progress.surveys import Survey
from campaigns.progress.views.pages import posted
from campaigns.week.access import carer_link_by_token


def _ask(request: HttpRequest, survey: Survey | None, layout: str, back: str) -> HttpResponse:
    context: dict[str, Any] = {"layout": f"layouts/{layout}.html", "back": back, "survey": survey}
    if survey:
        form = context["form"] = SurveyForm(survey, posted(request))
        if form.is_valid():
            try:
                answer(survey, form.values())
            except RefusedError:
                return redirect(request.path)
            messages.success(request, _("Thank you. That is all."))
            return redirect(back)
    return render(request, "progress/answer.html", context)


@for_players
def as_player(request: HttpRequest, player: Player) -> HttpResponse:
    return _ask(request, invitations.for_player(player), "player", reverse("my_mission"))


@for_desks
def as_librarian(request: HttpRequest, desk: Desk) -> HttpResponse:
    return _ask(request, invitations.for_library(desk.library), "plain", reverse("desk"))


def as_carer(request: HttpRequest, token: str) -> HttpResponse:
    link = carer_link_by_token(token)
    if link is None:
        return dead_link(request)
    adopt(request, link.enrolment.group.organisation, None)
    survey = invitations.about(link.enrolment, Audience.CARER)
    return _ask(request, survey, "plain", reverse("carer_week", args=[token]))
