"""The rows behind each figure of a group's or a library's line."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_admins
from campaigns.console import access
from campaigns.console.overview import lines, loose_ends, shares
from campaigns.core.listing import paged
from campaigns.evaluation.figures import cells
from campaigns.evaluation.figures.counting import Figure
from campaigns.evaluation.scope import Scope
from campaigns.games.planner.finale import expected_finales
from campaigns.games.planner.situation import situation_of
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Group, Player, Role, Staff
from campaigns.privacy.consents import standings


def _group(admin: Staff, group_id: int) -> Group:
    return get_object_or_404(access.all_groups(admin), pk=group_id)


def _page(request: HttpRequest, group: Group, name: str, **context: Any) -> HttpResponse:
    hosts = people.members_of(group.organisation, Role.Kind.HOST).filter(hosted_groups=group)
    context |= {"group": group, "hosts": hosts}
    return render(request, f"console/overview/{name}_rows.html", context)


def _share_rows(request: HttpRequest, group: Group, figure: Figure) -> HttpResponse:
    scope, source = Scope(group.organisation, group=group), figure.denominator.source
    courses = shares.courses_of(figure, scope, shares.met_lately(scope))
    latest_first = cells.listed(source, shares.rows_of(figure, scope)).reverse()
    listing = paged(request, latest_first)
    return _page(
        request,
        group,
        "share",
        figure=figure,
        course=courses.get(group.pk, shares.Course()),
        listing=listing,
        headings=cells.headings(source),
        rows=cells.in_words(source, list(listing.page)),
    )


@audited(Topic.FIGURE_ROWS)
@require_safe
@for_admins
def attendance(request: HttpRequest, admin: Staff, group_id: int) -> HttpResponse:
    return _share_rows(request, _group(admin, group_id), shares.ATTENDANCE)


@audited(Topic.FIGURE_ROWS)
@require_safe
@for_admins
def done(request: HttpRequest, admin: Staff, group_id: int) -> HttpResponse:
    return _share_rows(request, _group(admin, group_id), shares.DONE)


@audited(Topic.MESSAGES)
@require_safe
@for_admins
def overdue(request: HttpRequest, admin: Staff, group_id: int) -> HttpResponse:
    group = _group(admin, group_id)
    needs = loose_ends.overdue(group.organisation, [group.pk]).select_related("enrolment__player")
    return _page(request, group, "overdue", listing=paged(request, needs.order_by("since", "pk")))


@audited(Topic.PRIVACY)
@require_safe
@for_admins
def consents(request: HttpRequest, admin: Staff, group_id: int) -> HttpResponse:
    group = _group(admin, group_id)
    lacking = loose_ends.lacking_consent([group.pk]).select_related("player")
    members = lacking.prefetch_related("player__consents").order_by("player__sort_key", "pk")
    rows = [
        (each.player, [one.purpose.label for one in standings(each.player) if not one.latest])
        for each in members
    ]
    return _page(request, group, "consent", rows=rows)


@audited(Topic.FIGURE_ROWS)
@require_safe
@for_admins
def finale(request: HttpRequest, admin: Staff, group_id: int) -> HttpResponse:
    """The meetings that are left in the term, with the one at which the finale is expected."""
    group = _group(admin, group_id)
    expected = expected_finales([group], timezone.localdate()).get(group.pk)
    situation = situation_of(group) if expected else None
    if situation is None:
        return _page(request, group, "finale")
    held = situation.meetings_held
    days = list(enumerate(situation.days_left, start=held + 1))
    return _page(request, group, "finale", finale=expected, held=held, days=days)


@audited(Topic.FIGURE_ROWS)
@require_safe
@for_admins
def visits(request: HttpRequest, admin: Staff, library_id: int) -> HttpResponse:
    library = people.library_of(admin, library_id)
    confirmed = lines.confirmed_visits(library.organisation, [library.pk])
    listing = paged(request, confirmed.order_by("-day", "person"))
    players = Player.objects.in_bulk({person for _library, _day, person in listing.page})
    rows = [(day, players.get(person)) for _library, day, person in listing.page]
    context = {"library": library, "listing": listing, "rows": rows}
    return render(request, "console/overview/visit_rows.html", context)
