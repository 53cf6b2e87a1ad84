"""Forms for sets, and for a group's choice of one."""

from typing import Any

from django import forms
from django.db.models import Count
from django.utils.translation import gettext_lazy as _

from campaigns.core.errors import RefusedError
from campaigns.core.merging import MergingForm
from campaigns.missions import access, drawing, set_files
from campaigns.missions.editor_fields import Line
from campaigns.missions.models import MOST_IN_A_SET, SET_NAME_LENGTH, Mission, MissionSet
from campaigns.people import access as people
from campaigns.people.models import Group, Staff


class SetForm(MergingForm):
    name = Line(label=_("Name of the set"), max_length=SET_NAME_LENGTH)
    shared = forms.BooleanField(
        label=_("Share it in the organisation"),
        required=False,
        help_text=_("Every host can use and copy it. Only its author and admins can change it."),
    )
    missions = forms.ModelMultipleChoiceField(
        Mission.objects.none(), error_messages={"required": _("Tick at least one mission.")}
    )

    def __init__(self, staff: Staff, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        missions: Any = self.fields["missions"]
        missions.queryset = self.on_offer = access.missions_in_use(people.organisation_of(staff))
        missions.error_messages["invalid_choice"] = _(
            "A mission that you ticked is no longer in use. Check the list and save again."
        )

    def ticked(self) -> set[str]:
        return {str(mission_id) for mission_id in self["missions"].value() or ()}

    def clean_missions(self) -> list[Mission]:
        missions = list(self.cleaned_data["missions"])
        if len(missions) > MOST_IN_A_SET:
            raise forms.ValidationError(set_files.too_many(len(missions)))
        return missions


class JoinSetsForm(forms.Form):
    """The sets that a new mission goes into. Those that its author's groups use are ticked."""

    sets = forms.ModelMultipleChoiceField(
        MissionSet.objects.none(),
        label=_("Add it to these sets"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, staff: Staff, data: Any) -> None:
        with_room = (
            access.editable_sets(staff)
            .alias(size=Count("missions", distinct=True))
            .filter(size__lt=MOST_IN_A_SET)
            .order_by("sort_key", "pk")
        )
        in_use = with_room.filter(author=staff, choices__group__in=people.groups_of(staff))
        super().__init__(data, initial={"sets": in_use})
        sets: Any = self.fields["sets"]
        sets.queryset = with_room
        if not with_room:
            del self.fields["sets"]


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File"), allow_empty_file=True, widget=forms.FileInput({"accept": ".json,.txt"})
    )

    def clean_file(self) -> set_files.SetFile:
        upload = self.cleaned_data["file"]
        try:
            set_files.check_size(upload.size)
            return set_files.read(upload.read())
        except RefusedError as refusal:
            raise forms.ValidationError(refusal.message) from None


class ChooseSetForm(MergingForm):
    mission_set = forms.ModelChoiceField(
        MissionSet.objects.none(),
        label=_("This group draws from"),
        required=False,
        blank=True,
        empty_label=_("The standard missions, and those that its hosts write"),
        widget=forms.RadioSelect,
    )

    def __init__(self, host: Staff, group: Group, data: Any) -> None:
        super().__init__(data, initial={"mission_set": drawing.chosen_set(group) or ""})
        field: Any = self.fields["mission_set"]
        field.queryset = access.sets_of(host).filter(organisation=group.organisation)
