"""A campaign's printouts: mission cards and certificates."""

from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from campaigns.accounts.decorators import for_hosts, for_players
from campaigns.core.addresses import absolute_url
from campaigns.games.labyrinth import access
from campaigns.games.labyrinth.presenters.take_home import describe_company, describe_week
from campaigns.missions.access import assignments_held_at
from campaigns.passport.seals import seals_of
from campaigns.people import access as people
from campaigns.people.audit import EXPORTED, audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Enrolment, Player, Staff
from campaigns.tables.cast import figure_of
from campaigns.tables.models import Seat, Table


@audited(Topic.PRINTOUTS, reading=EXPORTED, writing=None)
@for_hosts
def mission_cards(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    table = access.campaign_of(group)
    held = assignments_held_at(table).order_by("enrolment") if table else []
    cards = [
        (
            assignment,
            absolute_url(request, reverse("mission_code", args=[assignment.code])),
            [*describe_week(assignment), *describe_company(assignment)],
        )
        for assignment in held
    ]
    return render(
        request, "games/labyrinth/print/mission_cards.html", {"group": group, "cards": cards}
    )


def _certificates(table: Table, seats: list[Seat], known: QuerySet[Enrolment]) -> dict[str, Any]:
    """Builds the certificates' context, or raises Http404 before the end. None ranks a player.

    `known` holds the enrolments that the reader may know of.
    """
    state = access.state_of(table)
    if not state.ending:
        raise Http404
    assert table.current
    last_meeting = table.meetings.order_by("number").last()
    sheets = [
        (figure_of(seat), seals_of(known.filter(player__enrolments=seat.enrolment_id)))
        for seat in seats
    ]
    return {
        "sheets": sheets,
        "date": (last_meeting and last_meeting.closed_at) or table.current.created_at,
    }


@audited(Topic.PRINTOUTS, reading=EXPORTED, writing=None)
@for_hosts
def certificates(request: HttpRequest, host: Staff, group_id: int, table_id: int) -> HttpResponse:
    group = people.group_on_record(host, group_id)
    table = get_object_or_404(access.campaigns(), group=group, pk=table_id)
    seats = table.seats.filter(in_game=True, enrolment__in=people.last_members(group))
    known = people.enrolments_on_record(host)
    context = _certificates(table, list(seats.select_related("enrolment__player")), known)
    context["back"] = reverse("group", args=[group.pk])
    return render(request, "games/labyrinth/print/certificates.html", context)


@for_players
def own_certificate(request: HttpRequest, player: Player, table_id: int) -> HttpResponse:
    table = get_object_or_404(access.campaigns(), pk=table_id)
    seat = get_object_or_404(access.campaign_seats(player), table=table)
    context = _certificates(table, [seat], player.enrolments.all()) | {"back": reverse("my_mage")}
    return render(request, "games/labyrinth/print/certificates.html", context)
