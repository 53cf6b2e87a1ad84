"""The forms of a grant, its planned results, its reports and its named lists."""

import hashlib
from datetime import date
from decimal import Decimal
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.core.fields import DayField
from campaigns.core.merging import MergingModelForm
from campaigns.evaluation.funder.drafting import Draft
from campaigns.evaluation.funder.results import PERCENTAGES
from campaigns.evaluation.models import Grant, Result
from campaigns.evaluation.number_field import NumberField
from campaigns.people.models import Group
from campaigns.uploads.fields import PhotoField

SMALLEST_TARGET = Decimal("0.01")
USUAL_RESULTS = (
    *(Result.Figure.PEOPLE, Result.Figure.MEETINGS),
    *(Result.Figure.HOURS, Result.Figure.VISITS),
)


def _day_field(label: Any, **options: Any) -> DayField:
    return DayField(label=label, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **options)


def _number_field(label: Any, least: Decimal, **options: Any) -> NumberField:
    return NumberField(label=label, min_value=least, **options)


def _check_order(form: forms.BaseForm) -> None:
    since, until = form.cleaned_data.get("since"), form.cleaned_data.get("until")
    if since and until and until < since:
        form.add_error("until", _("The last day cannot be before the first."))


class GrantForm(MergingModelForm):
    """A grant's particulars. A new grant also takes targets for the usual results."""

    since = _day_field(_("First day"))
    until = _day_field(_("Last day"))
    groups = forms.ModelMultipleChoiceField(
        Group.objects.none(),
        label=_("Groups that it pays for"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    class Meta:
        model = Grant
        fields = ["name", "funder", "number", "since", "until", "groups"]

    def __init__(self, grant: Grant, data: Any) -> None:
        super().__init__(data, instance=grant)
        self.merges = grant.pk is not None
        field = self.fields["groups"]
        assert isinstance(field, forms.ModelMultipleChoiceField)
        field.queryset = grant.organisation.groups.all()
        self._usual = () if grant.pk else USUAL_RESULTS
        for figure in self._usual:
            self.fields[figure] = _number_field(figure.label, SMALLEST_TARGET, required=False)

    def clean(self) -> None:
        _check_order(self)

    def target_fields(self) -> list[forms.BoundField]:
        return [self[figure] for figure in self._usual]

    def targets(self) -> dict[str, Decimal]:
        return {each: self.cleaned_data[each] for each in self._usual if self.cleaned_data[each]}


class ResultForm(MergingModelForm):
    figure = forms.ChoiceField(
        label=_("What is counted"),
        choices=[*Result.Figure.choices, ("", _("Something else: I will type the number"))],
        required=False,
    )
    target = _number_field(_("Planned"), SMALLEST_TARGET)
    achieved = _number_field(_("Achieved"), Decimal(0), required=False)

    class Meta:
        model = Result
        fields = ["figure", "target", "name", "achieved", "source"]
        help_texts = {"name": _("As your offer words it. Optional for a figure from the list.")}

    def __init__(self, result: Result, data: Any) -> None:
        initial = {} if result.pk else {"figure": Result.Figure.PEOPLE}
        super().__init__(data, instance=result, initial=initial)
        self.merges = result.pk is not None

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("figure") == "":
            for name in ("name", "source"):
                if given.get(name) == "":
                    self.add_error(name, _("A number that you type needs this."))
        elif given.get("achieved") is not None:
            self.add_error("achieved", _("Labirynt counts this figure itself. Leave this empty."))
        if given.get("figure") in PERCENTAGES and given.get("target", 0) > 100:
            self.add_error("target", _("A percentage cannot be over 100."))


class LogoForm(forms.Form):
    picture = PhotoField(label=_("A logo"), required=True)


class DaysForm(forms.Form):
    """Some days of a grant. By default they run from its start to `last`."""

    since = _day_field(_("First day"), required=False)
    until = _day_field(_("Last day"), required=False)

    outside_message = _("Choose a day within the grant's period.")

    def __init__(self, grant: Grant, data: Any, last: date) -> None:
        super().__init__(data, initial={"since": grant.since, "until": last})
        self._grant, self._last = grant, last

    def clean(self) -> None:
        for name in ("since", "until"):
            day = self.cleaned_data[name] = self.cleaned_data.get(name) or self.initial[name]
            if not self._grant.since <= day <= self._last:
                self.add_error(name, self.outside_message)
        _check_order(self)

    def days(self) -> tuple[date, date]:
        """Returns the chosen days, or the usual ones if none were sent or they are wrong."""
        is_chosen = self.is_bound and not (self.has_error("since") or self.has_error("until"))
        given = self.cleaned_data if is_chosen else self.initial
        return given["since"], given["until"]


class NamedListsForm(DaysForm):
    group = forms.ModelChoiceField(
        Group.objects.none(), label=_("Group"), empty_label=_("All groups"), required=False
    )

    def __init__(self, grant: Grant, data: Any) -> None:
        super().__init__(grant, data, grant.until)
        field = self.fields["group"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = grant.groups.all()


def fingerprint_of(names: list[tuple[str, str]]) -> str:
    return hashlib.sha256(repr(names).encode()).hexdigest()


class ReportForm(DaysForm):
    words = forms.CharField(
        label=_("Your own words"),
        help_text=_("What went well, and why a result differs from the plan. Name nobody."),
        max_length=4000,
        required=False,
        widget=forms.Textarea({"rows": 5}),
    )
    seen = forms.CharField(required=False)
    """The fingerprint of the figures that were on the screen."""
    not_names = forms.CharField(required=False)
    """The fingerprint of the finds that the admin says are nobody's name."""

    outside_message = _("Choose a day within the grant's period, and not after today.")

    def __init__(self, grant: Grant, data: Any, *, final: bool) -> None:
        super().__init__(grant, data, max(grant.since, min(grant.until, timezone.localdate())))
        self.fields["since"].disabled = self.fields["until"].disabled = final

    def check_for_freezing(self, draft: Draft, names: list[tuple[str, str]]) -> None:
        """Adds an error for each thing that stands in the way."""
        given = dict(self.cleaned_data)
        if given.get("seen") != draft.content.fingerprint:
            self.add_error(None, _("The figures have changed. Look at them again, then freeze."))
        if names and given.get("not_names") != fingerprint_of(names):
            self.add_error(None, _("The report may name someone, so it is not frozen yet."))
