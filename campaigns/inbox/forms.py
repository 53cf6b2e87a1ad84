"""What is typed or chosen in a message, and the settings of messages."""

import secrets
from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

from campaigns.core.api.bodies import LARGEST_NUMBER
from campaigns.core.merging import MergingModelForm
from campaigns.inbox.models import TEXT_LENGTH, Helplines, ReadingTime
from campaigns.inbox.phrases import ANSWERS, TROUBLES, Phrase, picture_of

_NO_WORDS = {"required": _("Write something first.")}
_TELEPHONE = RegexValidator(
    r"^\+?[0-9][0-9 -]+[0-9]\Z", _("Write only the number, such as 116 111.")
)


def new_key() -> str:
    return secrets.token_hex(16)


def _words(label: Any, *, required: bool) -> forms.CharField:
    return forms.CharField(
        label=label,
        required=required,
        max_length=TEXT_LENGTH,
        error_messages=_NO_WORDS,
        widget=forms.Textarea({"rows": 3}),
    )


def _row_id(*, required: bool) -> forms.IntegerField:
    return forms.IntegerField(required=required, min_value=0, max_value=LARGEST_NUMBER)


def _pictured(phrases: dict[Phrase, str]) -> list[dict[str, str]]:
    return [
        {"value": phrase.value, "label": str(phrase.label), "picture": picture_of(phrase)}
        for phrase in phrases
    ]


class KeyedForm(forms.Form):
    """Carries a key, by which the same sending is known when it comes again."""

    submission = forms.RegexField(
        r"^[0-9a-f]{32}\Z", required=False, initial=new_key, widget=forms.HiddenInput
    )


class WordsForm(KeyedForm):
    text = _words(_("Your message"), required=True)


class StuckForm(KeyedForm):
    phrase = forms.ChoiceField(
        choices=[(each.value, each.label) for each in TROUBLES],
        error_messages={"required": _("Choose a picture.")},
    )
    text = _words(_("Do you want to add something?"), required=False)
    mission = _row_id(required=False)

    def pictures(self) -> list[dict[str, str]]:
        return _pictured(TROUBLES)


class ComingForm(KeyedForm):
    date = _row_id(required=True)
    coming = forms.TypedChoiceField(
        choices=[("yes", "yes"), ("no", "no")], coerce=lambda answer: answer == "yes"
    )


class SeenForm(forms.Form):
    up_to = _row_id(required=True)


class AnswerForm(KeyedForm):
    """A host's words go with whichever button she presses, except "Dealt with"."""

    text = _words(_("Your answer"), required=False)
    phrase = forms.ChoiceField(
        choices=[(each.value, each.label) for each in ANSWERS], required=False
    )
    ease = _row_id(required=False)
    dealt = forms.BooleanField(required=False)
    up_to = _row_id(required=False)

    def pictures(self) -> list[dict[str, str]]:
        return _pictured(ANSWERS)

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        says_something = given["text"] or given["phrase"] or given["ease"]
        if given["dealt"] and says_something:
            self.add_error("text", _("You have written an answer. Send it, or clear it first."))
        elif not (given["dealt"] or says_something):
            self.add_error("text", _("Write an answer, or choose a ready phrase."))


class AnnouncementForm(KeyedForm):
    text = _words(_("Tell the whole group"), required=True)


class ReadingTimeForm(MergingModelForm):
    class Meta:
        model = ReadingTime
        fields = ["line"]
        help_texts = {
            "line": _(
                "Players see this before they write, such as “On weekdays, after 4 pm.” "
                "If it is empty, they see “By the next meeting.”"
            )
        }


class HelplinesForm(MergingModelForm):
    class Meta:
        model = Helplines
        fields = ["emergency", "young", "adults"]
        widgets = dict.fromkeys(fields, forms.TextInput({"type": "tel"}))

    def __init__(self, *data: Any, **options: Any) -> None:
        super().__init__(*data, **options)
        for field in self.fields.values():
            field.validators = [*field.validators, _TELEPHONE]
