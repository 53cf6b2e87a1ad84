"""The form that sets a term."""

from datetime import date

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.core.merging import MergingForm
from campaigns.meetings.forms import DATE_WINDOW


class TermForm(MergingForm):
    last_day = forms.DateField(
        label=_("The term's last meeting"),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    minutes = forms.IntegerField(
        label=_("Minutes for the game in each meeting"),
        help_text=_("From checking who is here to handing out new missions."),
        min_value=15,
        max_value=240,
    )

    def clean_last_day(self) -> date:
        day: date = self.cleaned_data["last_day"]
        today = timezone.localdate()
        if not today <= day <= today + DATE_WINDOW:
            raise forms.ValidationError(_("Choose today or a day in the coming year."))
        return day
