"""The forms that set a term."""

from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.core.merging import MergingForm
from campaigns.meetings.forms import DATE_WINDOW, ScheduleForm

USUAL_MINUTES = 45


def _minutes_field(**options: Any) -> forms.IntegerField:
    label = _("Minutes for the game in each meeting")
    return forms.IntegerField(label=label, min_value=15, max_value=240, **options)


class TermForm(MergingForm):
    last_day = forms.DateField(
        label=_("The term's last meeting"),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    minutes = _minutes_field(help_text=_("From checking who is here to handing out new missions."))

    def clean_last_day(self) -> date:
        day: date = self.cleaned_data["last_day"]
        today = timezone.localdate()
        if not today <= day <= today + DATE_WINDOW:
            raise forms.ValidationError(_("Choose today or a day in the coming year."))
        return day


class WeeklyTermForm(ScheduleForm):
    """The checklist's dates, which are also the term if the minutes are given."""

    minutes = _minutes_field(
        help_text=_("The boards are sized to your time. Leave this empty for the printed game."),
        required=False,
    )
