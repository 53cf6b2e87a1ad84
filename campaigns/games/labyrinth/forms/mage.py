"""The form on which a player, or a host for them, chooses a mage's face, name and mark."""

from typing import Any

from django import forms
from django.db import transaction
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from campaigns.core.errors import RefusedError
from campaigns.core.merging import MergingForm
from campaigns.games.labyrinth.access import faces_taken, marks_taken
from campaigns.games.labyrinth.actions.mages import choose_face, style_mage
from campaigns.people.forms import tidy_name
from campaigns.tables.cast import Figure, portrait_url
from campaigns.tables.models import MAGE_NAME_LENGTH, Seat

FACES = {
    1: _("Long red hair, sword"),
    2: _("Black curls, sword"),
    3: _("Helmet with a plume, sword"),
    4: _("Fair braids, sword"),
    5: _("Pointed hat, orb"),
    6: _("Purple hood, orb"),
    7: _("Black bun, orb"),
    8: _("Red beard, orb"),
    9: _("White curls, lantern"),
    10: _("Cap with a feather, lantern"),
    11: _("Black braids, lantern"),
    12: _("Yellow hood, lantern"),
    13: _("Silver bun, shield"),
    14: _("Headband, shield"),
    15: _("Red curls, shield"),
    16: _("Black beard, shield"),
}
FACE = '<img src="{}" alt="" width="160" height="160"><span class="visually-hidden">{}</span>'


class MageForm(MergingForm):
    portrait = forms.TypedChoiceField(
        label=_("Face"),
        help_text=_("Faces that others in the group have are not shown."),
        coerce=int,
        widget=forms.RadioSelect(attrs={"class": "portrait-choices"}),
        error_messages={"invalid_choice": _("Another mage has this face. Choose a different one.")},
    )
    mage_name = forms.CharField(
        label=_("The mage's name"),
        help_text=_("The whole group sees it. You can leave it empty."),
        max_length=MAGE_NAME_LENGTH,
        required=False,
    )
    mark = forms.ChoiceField(
        label=_("Mark"),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("Another mage has this mark. Choose a different one.")},
    )

    def __init__(self, seat: Seat, data: Any) -> None:
        initial = {"portrait": seat.portrait, "mage_name": seat.mage_name, "mark": seat.mark}
        super().__init__(data, initial=initial)
        self.seat = seat
        fields: dict[str, Any] = self.fields
        faces, marks = faces_taken(seat) - {seat.portrait}, marks_taken(seat) - {seat.mark}
        fields["portrait"].choices = [
            (number, format_html(FACE, portrait_url(number), description))
            for number, description in FACES.items()
            if number not in faces
        ]
        fields["mark"].choices = [
            (value, Figure(seat.number, str(label), "", seat.colour, value).chip)
            for value, label in Seat.Mark.choices
            if value not in marks
        ]

    def clean_mage_name(self) -> str:
        return tidy_name(self.cleaned_data["mage_name"])

    def submit(self) -> bool:
        """Saves all of a valid form and returns True, or saves nothing and keeps the error."""
        if not self.is_valid():
            return False
        try:
            with transaction.atomic():
                style_mage(self.seat, self.cleaned_data["mage_name"], self.cleaned_data["mark"])
                choose_face(self.seat, self.cleaned_data["portrait"])
        except RefusedError as refusal:
            self.add_error(None, refusal.message)
            return False
        return True
