"""The forms that only the console's pages use."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.core.merging import MergingModelForm
from campaigns.people.forms import tidy_name
from campaigns.people.models import Enrolment, Group, Player


class PlacementForm(forms.Form):
    group = forms.ModelChoiceField(
        Group.objects.none(), label=_("New group"), empty_label=_("Choose a group")
    )
    leaving = forms.ModelChoiceField(
        Enrolment.objects.none(),
        label=_("Their present group"),
        required=False,
        blank=True,
        empty_label=_("They stay in it too"),
        widget=forms.RadioSelect,
    )

    def __init__(self, groups: QuerySet[Group], current: QuerySet[Enrolment], data: Any) -> None:
        super().__init__(data)
        group: Any = self.fields["group"]
        group.queryset = groups.exclude(pk__in=current.values("group"))
        leaving: Any = self.fields["leaving"]
        leaving.queryset = current
        leaving.label_from_instance = lambda each: (
            _("They leave “%(group)s”") % {"group": each.group.name}
        )
        if not current:
            leaving.widget = forms.HiddenInput()


class RenameForm(MergingModelForm):
    class Meta:
        model = Player
        fields = ["name"]
        labels = {"name": _("Name")}

    def clean_name(self) -> str:
        return tidy_name(self.cleaned_data["name"])
