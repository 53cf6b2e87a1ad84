"""The forms for a group's parts, an outline and a note."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.circle.models import NOTE_LENGTH, Note, Outline
from campaigns.circle.outlines import MINUTES, minutes_in_use
from campaigns.circle.parts import Round
from campaigns.core.merging import MergingModelForm
from campaigns.people.models import Group

WHO_READS = _("Only this group's hosts can read them. Do not write diagnoses here.")


class PartsForm(MergingModelForm):
    class Meta:
        model = Group
        fields = Round.values
        labels = dict(Round.choices)
        help_texts = {
            "check_in": _("Each player picks a picture for how they are. Only hosts see it."),
            "sharing_round": _("Players who want to show the group something of their mission."),
            "rehearsal": _("A new mission goes on the wall as a short role-play."),
            "check_out": _("The same pictures again, before everyone goes home."),
        }


class OutlineForm(MergingModelForm):
    class Meta:
        model = Outline
        fields = ["title", "aim", "warm_up", "activity", "prepare", *MINUTES]
        widgets = {
            "aim": forms.Textarea({"rows": 2}),
            "warm_up": forms.Textarea({"rows": 4}),
            "activity": forms.Textarea({"rows": 6}),
            "prepare": forms.Textarea({"rows": 4}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in set(MINUTES) - set(minutes_in_use(self.instance.group)):
            del self.fields[name]

    def texts(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in MINUTES]

    def minutes(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in MINUTES]


class NewNoteForm(forms.Form):
    text = forms.CharField(
        label=_("A new note"),
        max_length=NOTE_LENGTH,
        help_text=WHO_READS,
        widget=forms.Textarea({"rows": 3}),
    )


class NoteForm(MergingModelForm):
    class Meta:
        model = Note
        fields = ["text"]
        widgets = {"text": forms.Textarea({"rows": 8})}
        help_texts = {"text": WHO_READS}
