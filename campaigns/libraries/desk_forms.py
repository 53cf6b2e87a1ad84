"""What a librarian sends from a mission's page, and the contact that a host shows there."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.merging import MergingModelForm
from campaigns.inbox.forms import KeyedForm
from campaigns.inbox.models import TEXT_LENGTH
from campaigns.libraries.models import Contact

ANSWERS = ("done", "tried", "take_back", "take_back_tried", "note")


class DeskForm(KeyedForm):
    """A note goes with whichever button is pressed, so none is lost."""

    answer = forms.ChoiceField(choices=[(each, each) for each in ANSWERS], required=False)
    with_help = forms.BooleanField(label=_("The visitor needed help"), required=False)
    note = forms.CharField(
        label=_("Your note"),
        help_text=_("The visitor's phone does not show it, but they can get a copy of their data."),
        required=False,
        max_length=TEXT_LENGTH,
        widget=forms.Textarea({"rows": 3}),
    )

    def clean(self) -> None:
        answer = self.cleaned_data.get("answer")
        if not answer:
            raise forms.ValidationError(_("Use one of the buttons."))
        if answer == "note" and self.cleaned_data.get("note") == "":
            self.add_error("note", _("Write something first."))


class ContactForm(MergingModelForm):
    class Meta:
        model = Contact
        fields = ["line"]
        help_texts = {
            "line": _(
                "Such as “Marta, 600 100 200, weekdays 9–15”. Use a number or an address that "
                "does not say what your organisation does. If this is empty, nothing is shown."
            )
        }
