"""The dashboard, and the rows behind each of its numbers."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_admins
from campaigns.core.listing import paged
from campaigns.evaluation import access
from campaigns.evaluation.figures import cells
from campaigns.evaluation.figures.breakdowns import FEWEST_TRIES
from campaigns.evaluation.figures.counting import Tally
from campaigns.evaluation.figures.definitions import COUNTS, FIGURES
from campaigns.evaluation.forms import Filters, Narrowing
from campaigns.evaluation.presenters import Dashboard
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Staff


def to_dashboard(filters: Filters) -> HttpResponse:
    """Redirects to the dashboard, which explains a wrong filter."""
    return redirect(reverse("evaluation", query=filters.query()))


@audited(Topic.FIGURES)
@require_safe
@for_admins
def dashboard(request: HttpRequest, admin: Staff) -> HttpResponse:
    filters = Filters(access.organisation_run_by(admin), request.GET)
    context: dict[str, Any] = {"filters": filters, "fewest_tries": FEWEST_TRIES}
    if filters.is_valid():
        context["dashboard"] = Dashboard(Tally(filters.scope()), filters.query())
    return render(request, "evaluation/dashboard.html", context)


@audited(Topic.FIGURE_ROWS)
@require_safe
@for_admins
def rows(request: HttpRequest, admin: Staff, count_key: str) -> HttpResponse:
    count, narrowing = COUNTS.get(count_key), Narrowing(request.GET)
    if count is None or not narrowing.is_valid():
        raise Http404
    filters = Filters(access.organisation_run_by(admin), request.GET)
    if not filters.is_valid():
        return to_dashboard(filters)
    source = count.source
    narrowed = narrowing.conditions(source)
    listing = paged(request, cells.listed(source, count.rows(filters.scope(), **narrowed)))
    context = {
        "count": count,
        "hours": Tally(filters.scope()).amount(count) if count.in_hours else None,
        "figure": next((each for each in FIGURES.values() if each.numerator is count), None),
        "chosen": filters.chosen() + narrowing.chosen(),
        "back": reverse("evaluation", query=filters.query()),
        "listing": listing,
        "headings": cells.headings(source),
        "rows": cells.in_words(source, list(listing.page)),
    }
    return render(request, "evaluation/rows.html", context)
