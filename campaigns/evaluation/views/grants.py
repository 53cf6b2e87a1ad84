"""The admin's pages for grants, their planned results and their logos."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.decorators import for_admins
from campaigns.core.errors import RefusedError
from campaigns.core.listing import paged
from campaigns.evaluation import access
from campaigns.evaluation.actions import grants as actions
from campaigns.evaluation.figures.definitions import LEFT_OUT
from campaigns.evaluation.funder.cohorts import outcomes_so_far
from campaigns.evaluation.funder.delivery import Delivery, scope_of
from campaigns.evaluation.funder.results import OUTCOMES, progress_of
from campaigns.evaluation.grant_forms import GrantForm, LogoForm, NamedListsForm, ResultForm
from campaigns.evaluation.models import Grant, Result
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Staff
from campaigns.uploads.fields import reencode_then_lock
from campaigns.uploads.serving import serve_upload


@require_safe
@for_admins
def grant_list(request: HttpRequest, admin: Staff) -> HttpResponse:
    organisation = access.organisation_run_by(admin)
    context = {
        "listing": paged(request, organisation.grants.all()),
        "earlier": organisation.funder_reports.filter(grant=None).select_related("submitted_by"),
    }
    return render(request, "evaluation/grants/list.html", context)


def _save(request: HttpRequest, row: Grant) -> HttpResponse:
    form = GrantForm(row, request.POST or None)
    if form.is_valid():
        saved = actions.save_grant(row, form.cleaned_data["groups"], form.targets())
        messages.success(request, _("Saved."))
        return redirect("grant", saved.pk)
    return render(request, "evaluation/grants/edit.html", {"grant": row, "form": form})


@for_admins
def new(request: HttpRequest, admin: Staff) -> HttpResponse:
    return _save(request, Grant(organisation=access.organisation_run_by(admin)))


@for_admins
def edit(request: HttpRequest, admin: Staff, grant_id: int) -> HttpResponse:
    return _save(request, access.grant_for(admin, grant_id))


@require_POST
@for_admins
def delete(request: HttpRequest, admin: Staff, grant_id: int) -> HttpResponse:
    actions.delete_grant(access.grant_for(admin, grant_id))
    messages.success(request, _("The grant is deleted."))
    return redirect("grants")


def grant_page(request: HttpRequest, row: Grant, lists: NamedListsForm) -> HttpResponse:
    delivery, groups = Delivery(scope_of(row)), list(row.groups.all())
    days_gone = (timezone.localdate() - row.since).days + 1
    over = delivery.scope.meetings().exclude(closed_at=None, began_at__date=timezone.localdate())
    untimed = over.filter(timed_minutes=None, corrected_minutes=None)
    plans_outcomes = row.results.filter(figure__in=OUTCOMES).exists()
    outcomes = outcomes_so_far(delivery.scope) if plans_outcomes else {}
    context: dict[str, Any] = {
        "grant": row,
        "groups": groups,
        "progress": progress_of(row, delivery, outcomes),
        "time_gone": min(100, max(0, 100 * days_gone // ((row.until - row.since).days + 1))),
        "has_begun": days_gone > 0,
        "untimed": row.groups.filter(pk__in=untimed.values("table__group")),
        "left_out": LEFT_OUT.rows(delivery.scope).count(),
        "reports": row.reports.select_related("submitted_by"),
        "lists": lists,
    }
    return render(request, "evaluation/grants/grant.html", context)


@audited(Topic.FIGURES)
@require_safe
@for_admins
def grant(request: HttpRequest, admin: Staff, grant_id: int) -> HttpResponse:
    row = access.grant_for(admin, grant_id)
    return grant_page(request, row, NamedListsForm(row, None))


@for_admins
def result(
    request: HttpRequest, admin: Staff, grant_id: int, result_id: int | None = None
) -> HttpResponse:
    owner = access.grant_for(admin, grant_id)
    row = (
        Result(grant=owner) if result_id is None else get_object_or_404(owner.results, pk=result_id)
    )
    form = ResultForm(row, request.POST or None)
    if row.pk and "remove" in request.POST:
        actions.remove_result(row)
    elif form.is_valid():
        actions.save_result(row)
    else:
        return render(request, "evaluation/grants/result.html", {"grant": owner, "form": form})
    messages.success(request, _("Saved."))
    return redirect("grant", owner.pk)


@for_admins
def logos(request: HttpRequest, admin: Staff, grant_id: int) -> HttpResponse:
    reencode_then_lock(request, LogoForm, access.grant_for(admin, grant_id).organisation_id)
    owner = access.grant_for(admin, grant_id)
    form = LogoForm(request.POST, request.FILES) if request.method == "POST" else LogoForm()
    if form.is_valid():
        try:
            actions.add_logo(owner, form.cleaned_data["picture"])
        except RefusedError as refusal:
            form.add_error(None, refusal.message)
        else:
            return redirect("grant_logos", owner.pk)
    return render(request, "evaluation/grants/logos.html", {"grant": owner, "form": form})


@for_admins
def logo(request: HttpRequest, admin: Staff, grant_id: int, logo_id: int) -> HttpResponse:
    """Serves a logo. A POST removes it."""
    row = get_object_or_404(access.grant_for(admin, grant_id).logos, pk=logo_id)
    if request.method != "POST":
        return serve_upload(request, row.upload)
    actions.remove_logo(row)
    return redirect("grant_logos", grant_id)
