"""The forms for a library's details, and for a player's choice of library."""

from typing import Any

from django import forms
from django.core.files import File
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaigns.core.merging import MergingForm, MergingModelForm
from campaigns.libraries import access
from campaigns.libraries.models import Photo
from campaigns.people.models import Enrolment, Library
from campaigns.uploads.fields import PhotoField


class DetailsForm(MergingModelForm):
    """What a library's own desk may change."""

    entrance = PhotoField(label=_("Photo of the entrance"))
    remove_entrance = forms.BooleanField(label=_("Remove this photo"), required=False)
    desk = PhotoField(label=_("Photo of the desk"))
    remove_desk = forms.BooleanField(label=_("Remove this photo"), required=False)

    class Meta:
        model = Library
        fields = ["address", "opening_hours", "quiet_hours", "what_to_expect"]
        widgets = {
            "opening_hours": forms.Textarea({"rows": 3}),
            "quiet_hours": forms.Textarea({"rows": 2}),
            "what_to_expect": forms.Textarea({"rows": 5}),
        }
        help_texts = {
            "quiet_hours": _("When there are the fewest people and the least noise."),
            "what_to_expect": _(
                "In short sentences: the way from the door to the desk, and any sounds, "
                "bright lights or gates."
            ),
        }

    def text_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.Meta.fields]

    def uploads_by_field(self) -> dict[str, int | None]:
        there = {photo.place: photo.upload_id for photo in self._photos}
        return {
            name: there.get(place)
            for place in Photo.Place.values
            for name in (place, f"remove_{place}")
        }

    @cached_property
    def _photos(self) -> list[Photo]:
        return list(access.photos_of(self.instance))

    def places(self) -> list[dict[str, Any]]:
        photos = {photo.place: photo for photo in self._photos}
        return [
            {"photo": photos.get(place), "file": self[place], "remove": self[f"remove_{place}"]}
            for place in Photo.Place.values
        ]

    def changed_photos(self) -> "dict[str, File[Any] | None]":
        data = self.cleaned_data
        places = Photo.Place.values
        return {place: data[place] for place in places if data[place] or data[f"remove_{place}"]}


class NameAndDetailsForm(DetailsForm):
    class Meta(DetailsForm.Meta):
        fields = ["name", *DetailsForm.Meta.fields]


class StepPhotoForm(MergingForm):
    """Adds, replaces or removes the photo that stands in for one step picture."""

    photo = PhotoField(label=_("Photo from this library"))
    remove = forms.BooleanField(label=_("Remove this photo"), required=False)

    def __init__(self, stored: Photo | None, data: Any = None, files: Any = None) -> None:
        self._stored_upload = stored.upload_id if stored else None
        super().__init__(data, files)
        if not stored:
            del self.fields["remove"]

    def uploads_by_field(self) -> dict[str, int | None]:
        return dict.fromkeys(self.fields, self._stored_upload)

    def changed_photos(self, place: str) -> "dict[str, File[Any] | None]":
        data = self.cleaned_data
        return {place: data["photo"]} if data["photo"] or data.get("remove") else {}


class _LibraryField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Library) -> str:
        return f"{obj.name}, {obj.address}" if obj.address else obj.name


class OwnLibraryForm(MergingForm):
    library = _LibraryField(
        Library.objects.none(),
        label=_("Which library do you want to go to?"),
        widget=forms.RadioSelect,
        error_messages={
            "required": _("Choose a library from the list."),
            "invalid_choice": _("Choose a library from the list."),
        },
    )

    def __init__(self, enrolment: Enrolment, data: Any = None) -> None:
        super().__init__(data, initial={"library": enrolment.chosen_library})
        field = self.fields["library"]
        assert isinstance(field, _LibraryField)
        field.queryset = self.libraries = enrolment.group.organisation.libraries.all()
