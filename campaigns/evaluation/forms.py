"""The forms for the dashboard's filters and an export."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.db.models import QuerySet
from django.forms.utils import flatatt
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from campaigns.core.fields import DayField
from campaigns.evaluation.datasets import DATASETS
from campaigns.evaluation.figures.sources import Source
from campaigns.evaluation.models import Dialect, Export
from campaigns.evaluation.periods import usual_periods
from campaigns.evaluation.scope import Ending, Scope
from campaigns.missions.models import Mission
from campaigns.people.models import Organisation, Staff

LARGEST_ID = 2**31 - 1


class LongSelect(forms.Select):
    """A select drawn without templates, which take too long for a thousand groups."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        options = format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            (
                (key, " selected" if str(key) == str(value) else "", label)
                for key, label in self.choices
            ),
        )
        return format_html('<select name="{}"{}>{}</select>', name, flatatt(attrs or {}), options)


def _one_of(rows: QuerySet[Any], label: Any, everything: Any) -> "forms.ModelChoiceField[Any]":
    return forms.ModelChoiceField(
        rows, label=label, empty_label=everything, required=False, widget=LongSelect
    )


class Filters(forms.Form):
    since = DayField(label=_("First day"), required=False)
    until = DayField(label=_("Last day"), required=False)

    def __init__(self, organisation: Organisation, data: Any) -> None:
        super().__init__(data)
        self.organisation = organisation
        hosts = Staff.objects.filter(hosted_groups__organisation=organisation).distinct()
        self.fields |= {
            "group": _one_of(organisation.groups.all(), _("Group"), _("All groups")),
            "host": _one_of(hosts.order_by("sort_key", "pk"), _("Host"), _("All hosts")),
            "library": _one_of(organisation.libraries.all(), _("Library"), _("All libraries")),
        }

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("The last day cannot be before the first."))

    def scope(self) -> Scope:
        return Scope(self.organisation, **self.cleaned_data)

    def chosen(self) -> list[tuple[Any, Any]]:
        return [(self[name].label, value) for name, value in self.cleaned_data.items() if value]

    def query(self) -> dict[str, str]:
        """What a link must carry to keep these filters."""
        return {name: self.data[name] for name in self.fields if self.data.get(name)}

    def periods(self) -> list[tuple[str, str, bool]]:
        """Each usual period's name, its query with the other filters kept, and if it is chosen."""
        chosen = self.query()
        queries = {
            name: chosen | {"since": since.isoformat(), "until": until.isoformat()}
            for name, since, until in usual_periods(timezone.localdate())
        }
        return [(name, urlencode(query), query == chosen) for name, query in queries.items()]


class Narrowing(forms.Form):
    """One line of a breakdown. Each field narrows the sources that it applies to."""

    mission = forms.IntegerField(required=False, min_value=1, max_value=LARGEST_ID)
    question = forms.IntegerField(required=False, min_value=1, max_value=LARGEST_ID)
    version = forms.IntegerField(required=False, min_value=1, max_value=LARGEST_ID)
    ending = forms.ChoiceField(required=False, choices=Ending.choices)
    strand = forms.ChoiceField(required=False, choices=Mission.Strand.choices)

    def conditions(self, source: Source) -> dict[str, Any]:
        given = {name: value for name, value in self.cleaned_data.items() if value}
        found = {name: value for name, value in given.items() if name in source.dimensions}
        if "strand" in given and "mission" in source.dimensions:
            found["mission__in"] = Mission.objects.filter(strand=given["strand"])
        return found

    def chosen(self) -> list[tuple[Any, Any]]:
        """Returns the chosen strand for the heading. The other choices show as columns."""
        strand = self.cleaned_data["strand"]
        return [(_("Strand"), Mission.Strand(strand).label)] if strand else []


class ExportForm(forms.Form):
    dialect = forms.ChoiceField(
        label=_("Format of CSV files"), choices=Dialect.choices, widget=forms.RadioSelect
    )
    identified = forms.BooleanField(
        label=_("Include names and free text"),
        help_text=_("Otherwise people are pseudonyms. Your choice is recorded."),
        required=False,
    )
    dataset = forms.ChoiceField(choices=[(name, name) for name in DATASETS], required=False)
    workbook = forms.BooleanField(required=False)

    def order(self) -> dict[str, Any]:
        order = dict(self.cleaned_data)
        is_workbook = order.pop("workbook")
        return order | {"packing": Export.Packing.XLSX if is_workbook else Export.Packing.ZIP}
