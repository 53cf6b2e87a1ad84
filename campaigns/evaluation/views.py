"""The admin's downloads."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from campaigns.evaluation import downloads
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


@for_admins
def exports(request: HttpRequest, admin: Staff) -> HttpResponse:
    organisation = organisation_of(admin, Role.Kind.ADMIN)
    usual = Dialect.EXCEL_PL if translation.get_language() == "pl" else Dialect.STANDARD
    form = ExportForm(request.POST or None, initial={"dialect": usual})
    if form.is_valid():
        if form.cleaned_data["dataset"]:
            return downloads.csv_response(organisation, admin, form.cleaned_data)
        downloads.order_zip(organisation, admin, form.cleaned_data)
        return redirect("exports")
    recent = list(
        organisation.exports.select_related("requested_by").order_by("-pk")[:EXPORTS_LISTED]
    )
    context = {
        "form": form,
        "datasets": DATASETS.values(),
        "recent": [(each, DATASETS.get(each.dataset), downloads.has_zip(each)) for each in recent],
        "is_building": any(each.current_status == Export.Status.WAITING for each in recent),
    }
    return render(request, "evaluation/exports.html", context)


@for_admins
def download_zip(request: HttpRequest, admin: Staff, export_id: int) -> HttpResponse:
    exports = organisation_of(admin, Role.Kind.ADMIN).exports
    return downloads.zip_response(get_object_or_404(exports, pk=export_id))
