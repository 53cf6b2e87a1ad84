"""An organisation's groups and libraries side by side."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_admins
from campaigns.console import access
from campaigns.console.hooks import admin_notices
from campaigns.console.overview import lines
from campaigns.console.overview.concerns import by_concern
from campaigns.core.listing import by_name, matching, paged, search_in
from campaigns.core.panels import draw_panels
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Group, Staff


def _compared(request: HttpRequest, found: Iterable[lines.Line]) -> dict[str, Any]:
    entries = by_concern(found)
    concerns = [each.concern for each in entries if each.concern]
    return {
        "listing": paged(request, entries, search_in(request)),
        "first": next(iter(concerns), None),
        "others": len(concerns[1:]),
    }


def _compared_groups(request: HttpRequest, admin: Staff, groups: QuerySet[Group]) -> dict[str, Any]:
    found = matching(groups, search_in(request))
    return _compared(request, lines.group_lines(people.organisation_of(admin), found))


@audited(Topic.FIGURES)
@require_safe
@for_admins
def all_groups(request: HttpRequest, admin: Staff) -> HttpResponse:
    if "archived" in request.GET:
        listing = by_name(request, access.managed_groups(admin, archived=True))
        return render(
            request, "console/overview/archived.html", {"listing": listing, "archived": True}
        )
    context = _compared_groups(request, admin, access.managed_groups(admin))
    context["notices"] = draw_panels(admin_notices, admin)
    return render(request, "console/overview/groups.html", context)


@audited(Topic.FIGURES)
@require_safe
@for_admins
def all_libraries(request: HttpRequest, admin: Staff) -> HttpResponse:
    organisation = people.organisation_of(admin)
    found = matching(people.libraries_of(admin), search_in(request))
    context = _compared(request, lines.library_lines(organisation, found))
    page = context["listing"].page
    visits = lines.count_visits(organisation, [each.line.pk for each in page])
    context["entries"] = [(each, visits[each.line.pk]) for each in page]
    return render(request, "console/overview/libraries.html", context)


@audited(Topic.FIGURES)
@require_safe
@for_admins
def library_groups(request: HttpRequest, admin: Staff, library_id: int) -> HttpResponse:
    """The groups that a library's line adds up."""
    library = people.library_of(admin, library_id)
    context = _compared_groups(request, admin, library.groups.filter(archived_at=None))
    return render(request, "console/overview/groups.html", context | {"library": library})
