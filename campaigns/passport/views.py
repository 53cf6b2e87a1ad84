"""The passport, on its owner's phone and on a host's screen or printer."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_hosts, for_players
from campaigns.passport.seals import seals_of
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Player, Staff
from campaigns.tables.cast import figure_of


@require_safe
@for_players
def own_passport(request: HttpRequest, player: Player) -> HttpResponse:
    return render(request, "passport/own.html", {"seals": seals_of(player.enrolments.all())})


@audited(Topic.JOURNAL)
@require_safe
@for_hosts
def passport_for_host(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    """Shows the seals from her own groups. The tale is counted from those, so no gap tells more."""
    enrolment = people.enrolment_on_record(host, enrolment_id)
    seat = enrolment.seats.filter(table__practice=False).order_by("table").last()
    context = {
        "enrolment": enrolment,
        "figure": figure_of(seat) if seat else None,
        "seals": seals_of(people.enrolments_on_record(host).filter(player=enrolment.player)),
    }
    return render(request, "passport/for_host.html", context)
