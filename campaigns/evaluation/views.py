"""The admin's downloads."""

import io

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone, translation
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _

from campaigns.background import run_later
from campaigns.evaluation import actions, tasks
from campaigns.evaluation.datasets import DATASETS
from campaigns.evaluation.models import Dialect, Export
from campaigns.people.access import organisation_of
from campaigns.people.models import Role, Staff
from campaigns.people.visit import for_admins

EXPORTS_LISTED = 8


class ExportForm(forms.Form):
    dialect = forms.ChoiceField(
        label=_("Format"), choices=Dialect.choices, widget=forms.RadioSelect
    )
    identified = forms.BooleanField(
        label=_("Include names and free text"),
        help_text=_("Otherwise people are pseudonyms. Your choice is recorded."),
        required=False,
    )
    dataset = forms.ChoiceField(choices=[(name, name) for name in DATASETS], required=False)


def _download(content: bytes, content_type: str, export: Export, suffix: str) -> HttpResponse:
    name = f"labirynt-{export.dataset or 'all'}-{timezone.localdate(export.created_at)}.{suffix}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type, headers=headers)


@for_admins
def exports(request: HttpRequest, admin: Staff) -> HttpResponse:
    organisation = organisation_of(admin, Role.Kind.ADMIN)
    usual = Dialect.EXCEL_PL if translation.get_language() == "pl" else Dialect.STANDARD
    form = ExportForm(request.POST or None, initial={"dialect": usual})
    if form.is_valid():
        export = organisation.exports.create(requested_by=admin, **form.cleaned_data)
        if not export.dataset:
            run_later(tasks.build_zip, export.pk, translation.get_language())
            return redirect("exports")
        out = io.StringIO(newline="")
        actions.write_dataset(export, export.dataset, out)
        organisation.exports.filter(pk=export.pk).update(status=Export.Status.READY)
        return _download(out.getvalue().encode(), "text/csv; charset=utf-8", export, "csv")
    actions.tidy_up()
    recent = list(
        organisation.exports.select_related("requested_by").order_by("-pk")[:EXPORTS_LISTED]
    )
    context = {
        "form": form,
        "datasets": DATASETS.values(),
        "recent": [
            (each, DATASETS.get(each.dataset), actions.zip_path(each).exists()) for each in recent
        ],
        "is_building": any(each.status == Export.Status.WAITING for each in recent),
    }
    return render(request, "evaluation/exports.html", context)


@for_admins
def download_zip(request: HttpRequest, admin: Staff, export_id: int) -> HttpResponse:
    actions.tidy_up()
    ready = organisation_of(admin, Role.Kind.ADMIN).exports.filter(status=Export.Status.READY)
    export = get_object_or_404(ready, pk=export_id, dataset="")
    if not actions.zip_path(export).exists():
        raise Http404
    return _download(actions.zip_path(export).read_bytes(), "application/zip", export, "zip")
