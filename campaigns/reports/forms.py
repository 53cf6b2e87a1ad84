from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.components import PictureChoice
from campaigns.reports.models import NOTE_LENGTH, Report


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, but sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ReportForm(forms.Form):
    """All taps but the last field. Only the first needs an answer."""

    done = forms.TypedChoiceField(
        label=_("Is the mission done?"),
        choices=[(True, _("Yes")), (False, _("Not yet"))],
        coerce=lambda answer: answer == "True",
        widget=PictureChoice(icons=["circle-check", "hourglass-empty"]),
        error_messages={"required": _("Choose “Yes” or “Not yet”.")},
    )
    help = forms.ChoiceField(
        label=_("Did someone help you?"),
        choices=Report.Help.choices,
        required=False,
        widget=PictureChoice(icons=["user", "user-plus", "users"]),
    )
    feeling = forms.ChoiceField(
        label=_("How was it?"),
        choices=Report.Feeling.choices,
        required=False,
        widget=PictureChoice(icons=["mood-smile", "mood-empty", "mood-sad"]),
    )
    note = NoteField(
        label=_("Do you want to add something?"),
        help_text=_("You can leave this empty. Only the host reads it."),
        required=False,
        max_length=NOTE_LENGTH,
        widget=forms.Textarea({"rows": 3}),
    )
