from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.core.components import PictureChoice
from campaigns.core.errors import RefusedError
from campaigns.core.merging import MergedField, MergingForm
from campaigns.missions.models import Assignment
from campaigns.people.consent import allows_media
from campaigns.reports.actions import check_day_of_visit
from campaigns.reports.models import NOTE_LENGTH, HelpRating, Report
from campaigns.uploads.fields import PhotoField, VoiceField
from campaigns.uploads.limits import CAN_READ_VOICE, VOICE_SECONDS

ELSEWHERE = "elsewhere"
WEEK = timedelta(days=7)
DAYS_KEPT_OFFLINE = 14
SENT_EARLIER_PREFIX = "earlier-"


class ReportForm(forms.Form):
    """What any report says. Only the first question needs an answer."""

    done = forms.TypedChoiceField(
        label=_("Is the mission done?"),
        choices=[(True, _("Yes")), (False, _("Not yet"))],
        coerce=lambda answer: str(answer) == "True",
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
    note = forms.CharField(
        label=_("Do you want to add something?"),
        help_text=_("You can leave this empty."),
        required=False,
        max_length=NOTE_LENGTH,
        widget=forms.Textarea({"rows": 3}),
    )


class VisitForm(ReportForm, MergingForm):
    """The report as a page: also where and when, a photo and a voice note. It can be all taps."""

    place = forms.ChoiceField(label=_("Where?"), required=False, widget=forms.RadioSelect)
    visited_on = forms.DateField(label=_("When?"), required=False)
    photo = PhotoField(label=_("A photo"))
    voice = VoiceField(label=_("A voice note"))
    remove_photo = forms.BooleanField(label=_("Remove the photo"), required=False)
    remove_voice = forms.BooleanField(
        label=_("Remove the voice note"),
        help_text=_("A voice note that a player has sent stays in their messages."),
        required=False,
    )
    attempt = forms.IntegerField(
        required=False, min_value=1, max_value=999, widget=forms.HiddenInput
    )
    submission = forms.RegexField(r"^[0-9a-f]{32}$", required=False, widget=forms.HiddenInput)

    takes_voice = CAN_READ_VOICE
    voice_seconds = VOICE_SECONDS

    def __init__(self, assignment: Assignment, attempt: int, *data: Any, **options: Any) -> None:
        self.assignment = assignment
        self.may_attach = allows_media(assignment.enrolment.player_id)
        self.report = assignment.reports.filter(attempt=attempt).first()
        super().__init__(*data, **options)
        self.initial = {**self._saved(), "attempt": attempt}
        place: Any = self.fields["place"]
        place.choices = [*self._libraries(), (ELSEWHERE, _("In another library"))]
        if self.report and self.report.submission == (self.data.get("submission") or None):
            self.merges = False  # A repeat, which `write_report` answers without writing.
        if attempt <= assignment.verdicts.count():
            self.merges = False  # A judged report cannot change, so there is nothing to choose.

    def short_questions(self) -> list[forms.BoundField]:
        """Returns the questions with pictures. The first two share a small screen with Send."""
        return [self[name] for name in ("done", "feeling", "help")]

    def uploads_by_field(self) -> dict[str, int | None]:
        return {
            name: getattr(self.report, f"{kind}_id", None)
            for kind in ("photo", "voice")
            for name in (kind, f"remove_{kind}")
        }

    def follow_own_sending(self) -> None:
        """A player's page may be sent again and again, and must not conflict with itself.

        For each answer that was changed after sending, report.js lists what it had sent before.
        """
        is_last_writer = not (self.report and self.report.entered_by_id)
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        for field in self.merged_fields():
            earlier = data.getlist(SENT_EARLIER_PREFIX + field.name)
            if field.is_attachment:
                is_own = is_last_writer and field.shown_name in data
            else:
                is_own = (is_last_writer and earlier) or any(map(field.is_stored, earlier))
            if is_own:
                data[field.shown_name] = field.stored_as_shown
        self.data = data

    def mark_players_words(self) -> None:
        """Tells a host that the note is not hers, before she types over it."""
        if self.report and self.report.note and not self.report.entered_by_id:
            self["note"].help_text = gettext(
                "The player wrote the saved note. What you save here replaces their own words."
            )

    def problems(self) -> list[str]:
        """For the outbox, which shows sentences and does not draw the form again."""
        told: dict[str, Any] = dict(self.errors)
        told |= {
            field.name: [_describe_conflict(field)]
            for field in self.conflicts()
            if not field.is_attachment
        }
        return [str(each) for errors in told.values() for each in errors]

    def values_after_conflict(self) -> dict[str, str]:
        """For the outbox: what the inputs would hold if the form were drawn again."""
        conflicts = self.conflicts()
        texts = {field.name: field.data for field in conflicts if field.is_text}
        return texts | {field.shown_name: field.stored_as_shown for field in conflicts}

    def _saved(self) -> dict[str, Any]:
        report = self.report
        if report is None:
            return {}
        saved = {name: getattr(report, name) for name in (*ReportForm.base_fields, "visited_on")}
        return {**saved, "place": ELSEWHERE if report.elsewhere else str(report.library_id or "")}

    def _libraries(self) -> list[tuple[str, str]]:
        """The few that this player is likely to have gone to."""
        enrolment = self.assignment.enrolment
        confirmation = self.assignment.confirmations.order_by("attempt").last()
        seen = confirmation or self.assignment.tried_visits.order_by("pk").last()
        likely = [
            seen.library if seen else None,
            enrolment.library,
            enrolment.group.library,
            self.report.library if self.report else None,
        ]
        if chosen := self.data.get("place"):
            # The form may have waited on a phone while the player's library was changed.
            ours = enrolment.group.organisation.libraries.all()
            likely += [library for library in ours if str(library.pk) == chosen]
        return list({str(library.pk): library.name for library in likely if library}.items())

    def days(self) -> list[dict[str, Any]]:
        """The last week, and hidden days to come: a phone may show this page without a signal."""
        today = timezone.localdate()
        first = max(timezone.localdate(self.assignment.given_at), today - WEEK)
        days = {first + timedelta(days=n) for n in range((today - first).days + DAYS_KEPT_OFFLINE)}
        if self.report and self.report.visited_on:
            days.add(self.report.visited_on)
        chosen = str(self["visited_on"].value())
        return [
            {
                "value": day.isoformat(),
                "label": date_format(day, "l, j E"),
                "is_ahead": day > today,
                "is_chosen": day.isoformat() == chosen,
            }
            for day in sorted(days, reverse=True)
        ]

    def clean_visited_on(self) -> date | None:
        day: date | None = self.cleaned_data["visited_on"]
        try:
            check_day_of_visit(self.assignment, day)
        except RefusedError as refusal:
            raise forms.ValidationError(refusal.message) from refusal
        return day

    def says_something_new(self) -> bool:
        """A host may send the form blank, or as she found it, only to rate the help."""
        changed = set(self.changed_data) - {"attempt"}
        return bool(changed) and any(self[name].data for name in self.fields if name != "attempt")

    def answers(self) -> dict[str, Any]:
        given = self.cleaned_data
        answers = {name: given[name] for name in (*ReportForm.base_fields, "visited_on")}
        answers["elsewhere"] = given["place"] == ELSEWHERE
        answers["library_id"] = int(given["place"]) if given["place"].isdecimal() else None
        for kind in ("photo", "voice"):
            answers[kind] = given[kind] or (False if given[f"remove_{kind}"] else None)
        return answers


def _describe_conflict(field: MergedField) -> str:
    if field.stored_in_words:
        sentence = gettext(
            "%(question)s Another answer is saved: “%(answer)s”. "
            "If you send the report again, your answer replaces it."
        )
    else:
        sentence = gettext(
            "%(question)s Someone removed the saved answer. "
            "To save your answer, send the report again."
        )
    return sentence % {"question": field.label, "answer": field.stored_in_words}


class StampDayForm(forms.Form):
    visited_on = forms.DateField(required=False)


class RatingForm(MergingForm):
    level = forms.TypedChoiceField(
        label=_("The help needed, as you rate it"),
        help_text=_("The player does not see this. It does not change their tiles."),
        choices=[("", _("Not rated")), *HelpRating.Level.choices],
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
