"""The forms of a group's calendar and of its hours."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.core.merging import MergingForm
from campaigns.meetings.models import Attendance, Meeting

MOST_MEETINGS = 52
MOST_MINUTES = 12 * 60
DATE_WINDOW = timedelta(days=366)


class ScheduleForm(forms.Form):
    first_day = forms.DateField(
        label=_("First meeting"), widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    )
    at = forms.TimeField(label=_("Time"), widget=forms.TimeInput({"type": "time"}, format="%H:%M"))
    count = forms.IntegerField(
        label=_("Number of weekly meetings"), min_value=1, max_value=MOST_MEETINGS, initial=12
    )

    def clean_first_day(self) -> date:
        day: date = self.cleaned_data["first_day"]
        if abs(day - timezone.localdate()) > DATE_WINDOW:
            raise forms.ValidationError(_("Choose a day within a year of today."))
        return day


class DateForm(MergingForm):
    day = forms.DateField(
        label=_("Day"), widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    )
    at = forms.TimeField(label=_("Time"), widget=forms.TimeInput({"type": "time"}, format="%H:%M"))


class ExtendForm(forms.Form):
    count = forms.IntegerField(
        label=_("Number of weeks to add"), min_value=1, max_value=MOST_MEETINGS, initial=4
    )


def _minutes_field(label: Any, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=MOST_MINUTES, **options)


class MissingLengthsForm(forms.Form):
    minutes = _minutes_field(_("Length in minutes"))


class HoursForm(MergingForm):
    """One meeting's length, and who was there for how long."""

    minutes = _minutes_field(_("Length in minutes"))

    def __init__(self, meeting: Meeting, data: Any) -> None:
        super().__init__(data, initial={"minutes": meeting.minutes})
        self._listed = list(
            meeting.attendances.select_related("enrolment__player").order_by(
                "enrolment__player__sort_key", "pk"
            )
        )
        for row in self._listed:
            self.fields[f"present-{row.pk}"] = forms.BooleanField(
                label=row.enrolment.player.name,
                initial=row.present,
                required=False,
                # Until the meeting is closed, the game says who is there.
                disabled=meeting.closed_at is None,
            )
            self.fields[f"minutes-{row.pk}"] = _minutes_field(
                _("Minutes, if not the whole meeting"), initial=row.partial_minutes, required=False
            )
            self.fields[f"minutes-{row.pk}"].widget.attrs["placeholder"] = "min"

    def people(self) -> list[tuple[Attendance, forms.BoundField, forms.BoundField]]:
        return [(row, self[f"present-{row.pk}"], self[f"minutes-{row.pk}"]) for row in self._listed]

    def clean(self) -> None:
        length = self.cleaned_data.get("minutes")
        for _row, _present, minutes in self.people():
            if length and (self.cleaned_data.get(minutes.name) or 0) > length:
                self.add_error(minutes.name, _("This is longer than the meeting."))

    def stays(self) -> dict[Attendance, tuple[bool, int | None]]:
        """For each person: whether they came, and their minutes if they stayed for a part."""
        return {
            row: (self.cleaned_data[present.name], self.cleaned_data[minutes.name])
            for row, present, minutes in self.people()
        }
