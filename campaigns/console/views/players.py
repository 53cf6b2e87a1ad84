"""A host's pages about a group's players."""

from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.actions.devices import replace_card
from campaigns.accounts.decorators import for_hosts
from campaigns.console.actions import roster
from campaigns.console.forms import RenameForm
from campaigns.console.presenters import list_player_rows
from campaigns.console.views.checklist import render_checklist
from campaigns.core.addresses import absolute_url
from campaigns.core.errors import RefusedError
from campaigns.core.sentences import fill
from campaigns.games.labyrinth.access import campaign_of, state_of
from campaigns.games.labyrinth.forms.settings import TermsForm
from campaigns.missions.ladder.offers import offer_for
from campaigns.people import access as people
from campaigns.people import consent
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.forms import NamesForm
from campaigns.people.models import Enrolment, Group, Staff
from campaigns.progress.access import tracking_of
from campaigns.tables.actions.players import save_player
from campaigns.tables.pages import submit_command


def _warn_of_namesakes(request: HttpRequest, group: Group) -> None:
    uses = Counter(each.player.name for each in people.members(group))
    if twice := [name for name, count in uses.items() if count > 1]:
        warning = _(
            "More than one player is called %(names)s. "
            "Rename one under Players, so that their cards are not mixed up."
        )
        messages.warning(request, fill(warning, {"names": ", ".join(twice)}))


@audited(Topic.PLAYERS)
@for_hosts
def player_list(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    table = campaign_of(group)
    form = NamesForm(request.POST or None)
    if form.is_valid():
        try:
            roster.add_players(group, host, form.cleaned_data["names"])
        except RefusedError as refusal:
            form.add_error("names", refusal.message)
        else:
            _warn_of_namesakes(request, group)
            return redirect("players" if table else "group", group.pk)
    if table is None and form.is_bound:
        return render_checklist(request, group, names_form=form)
    context = {
        "group": group,
        "rows": list_player_rows(host, group, table),
        "has_goals": tracking_of(group).goals,
        "form": form,
    }
    return render(request, "console/player_list.html", context)


@audited(Topic.PLAYER)
@for_hosts
def player_page(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    enrolment = people.enrolment_of(host, enrolment_id)
    player, name = enrolment.player, enrolment.player.name
    sent = request.POST.get("form")
    rename = RenameForm(request.POST if sent == "name" else None, instance=player)
    if rename.is_valid():
        save_player(player)
        return _saved(request, enrolment)
    terms = None
    table = campaign_of(enrolment.group)
    seat = table.seats.filter(enrolment=enrolment, in_game=True).first() if table else None
    if (
        table
        and seat
        and not (state := state_of(table)).ending
        and state.mage(seat.number).is_active
    ):
        terms = TermsForm(state, seat.number, request.POST if sent == "terms" else None)
        if terms.is_valid() and submit_command(terms, table, host, terms.command()):
            return _saved(request, enrolment)
    context = {
        "group": enrolment.group,
        "enrolment": enrolment,
        "name": name,
        "rename": rename,
        "terms": terms,
        "step_offer": offer_for(enrolment),
        "is_barred": consent.is_barred(player.pk),
        "link": absolute_url(request, reverse("card", args=[player.token])),
    }
    return render(request, "console/player_page.html", context)


def _saved(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    messages.success(request, _("Saved."))
    return redirect("player", enrolment.pk)


@audited(Topic.MEMBERSHIP)
@require_POST
@for_hosts
def membership(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    enrolment = people.enrolment_of(host, enrolment_id)
    change = roster.enrol_and_seat if request.POST.get("member") == "1" else roster.remove_player
    try:
        change(enrolment, host)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    return redirect("players", enrolment.group_id)


@audited(Topic.CARDS)
@require_POST
@for_hosts
def new_card(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    replace_card(people.enrolment_of(host, enrolment_id).player)
    messages.success(request, _("The old card no longer works. This is the new code."))
    return redirect("player", enrolment_id)
