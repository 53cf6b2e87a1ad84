"""Drafting, freezing and downloading a grant's reports, and its lists that name people."""

from collections.abc import Callable
from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.decorators import for_admins
from campaigns.accounts.request_lock import locks_for_itself
from campaigns.evaluation import access
from campaigns.evaluation.actions import reports as actions
from campaigns.evaluation.funder import registers, word
from campaigns.evaluation.funder.delivery import scope_of
from campaigns.evaluation.funder.drafting import draft_for
from campaigns.evaluation.grant_forms import NamedListsForm, ReportForm, fingerprint_of
from campaigns.evaluation.models import Grant
from campaigns.evaluation.scope import Scope
from campaigns.evaluation.views.grants import grant_page
from campaigns.people.audit import EXPORTED, audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Staff


@audited(Topic.FUNDER_REPORT, reading=None)
@for_admins
def draft(request: HttpRequest, admin: Staff, grant_id: int, final: bool) -> HttpResponse:
    grant = access.grant_for(admin, grant_id)
    form = ReportForm(grant, request.POST or None, final=final)
    never_sent = request.POST.getlist("never_sent")
    drafted = draft_for(grant, *form.days(), final=final, never_sent=never_sent)
    words = form.cleaned_data.get("words", "") if form.is_bound else ""
    names = drafted.names_in(words)
    if "freeze" in request.POST and form.is_valid():
        form.check_for_freezing(drafted, names)
        if form.is_valid():
            frozen = actions.freeze_report(drafted, admin, words)
            messages.success(request, _("The report is frozen, and ready to download."))
            return redirect("funder_report", frozen.pk)
    context = {
        "grant": grant,
        "form": form,
        "draft": drafted,
        "names": names,
        "names_fingerprint": fingerprint_of(names),
    }
    return render(request, "evaluation/draft.html", context)


@require_safe
@for_admins
def report(request: HttpRequest, admin: Staff, funder_report_id: int) -> HttpResponse:
    found = access.report_for(admin, funder_report_id)
    return render(request, "evaluation/report.html", {"report": found, "grant": found.grant})


def _document(content: bytes, name: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{name}.docx") or ""
    headers = {"Content-Type": word.CONTENT_TYPE, "Content-Disposition": disposition}
    return HttpResponse(content, headers=headers)


@audited(Topic.FUNDER_REPORT, reading=EXPORTED, writing=None)
@require_safe
@for_admins
def download(request: HttpRequest, admin: Staff, funder_report_id: int) -> HttpResponse:
    found = access.report_for(admin, funder_report_id)
    if found.grant is None:
        raise Http404
    name = slugify(f"{found} {found.until}", allow_unicode=True)
    return _document(word.report_document(found), name)


@audited(Topic.FUNDER_REPORT, reading=None)
@require_POST
@for_admins
def delete(request: HttpRequest, admin: Staff, funder_report_id: int) -> HttpResponse:
    found = access.report_for(admin, funder_report_id)
    never_sent = "never_sent" in request.POST
    if actions.delete_report(found, never_sent=never_sent):
        messages.success(request, _("The report is deleted. The next one counts outcomes afresh."))
    elif never_sent:
        messages.warning(
            request, _("The report is deleted. Its outcomes stay: another gave them too.")
        )
    else:
        messages.success(request, _("The report is deleted."))
    return redirect("grant", found.grant_id) if found.grant_id else redirect("grants")


def _named_list(
    request: HttpRequest, grant: Grant, write: Callable[[Grant, Scope], bytes | None], name: str
) -> HttpResponse:
    form = NamedListsForm(grant, request.POST)
    if form.is_valid():
        scope = replace(scope_of(grant, *form.days()), group=form.cleaned_data["group"])
        if content := write(grant, scope):
            warning = _("WITH-NAMES")
            return _document(content, f"{name}-{scope.until}-{warning}")
        form.add_error(None, _("There is nobody to list in these days."))
    return grant_page(request, grant, form)


@audited(Topic.ATTENDANCE_LISTS, reading=None, writing=EXPORTED)
@locks_for_itself
@require_POST
@for_admins
def attendance_lists(request: HttpRequest, admin: Staff, grant_id: int) -> HttpResponse:
    grant = access.grant_for(admin, grant_id)
    return _named_list(request, grant, registers.attendance_lists, _("attendance-lists"))


@audited(Topic.RECORDS_OF_HOURS, reading=None, writing=EXPORTED)
@locks_for_itself
@require_POST
@for_admins
def records_of_hours(request: HttpRequest, admin: Staff, grant_id: int) -> HttpResponse:
    grant = access.grant_for(admin, grant_id)
    return _named_list(request, grant, registers.records_of_hours, _("records-of-hours"))
