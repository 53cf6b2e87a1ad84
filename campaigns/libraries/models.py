"""A library's photos, a desk's pace, and a host's contact. `Library` is in `people`."""

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.core.rows import Row
from campaigns.people.models import Desk, Library, Staff
from campaigns.uploads.models import Upload

ENTRANCE_PICTURE = "enter"


class Photo(Row):
    """A photo of a library. In missions done there, it stands in for one of the step pictures."""

    class Place(models.TextChoices):
        """The two that are also on the library's own page."""

        ENTRANCE = "entrance", _("The entrance")
        DESK = "desk", _("The desk")

    library = models.ForeignKey(Library, models.CASCADE, related_name="photos")
    place = models.CharField(max_length=32)
    """A `Place`, or the key of another step picture."""
    upload = models.OneToOneField(Upload, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["library", "place"], name="photo_once")]

    def __str__(self) -> str:
        return f"{self.place} {self.library_id}"

    @classmethod
    def place_for(cls, picture: str) -> str:
        return cls.Place.ENTRANCE if picture == ENTRANCE_PICTURE else picture

    @property
    def picture(self) -> str:
        """The key of the step picture that it replaces."""
        return ENTRANCE_PICTURE if self.place == self.Place.ENTRANCE else self.place

    @property
    def label(self) -> str:
        """The name of a photo that has a `Place`."""
        return str(self.Place(self.place).label)

    @property
    def address(self) -> str:
        """Where it is served. A new photo has a new address, so that open pages load it."""
        path = reverse("library_photo", args=[self.library_id, self.place])
        return f"{path}?v={self.upload_id}"


class Pace(Row):
    """How fast a desk may try codes. It is a row so that every process counts together."""

    desk = models.OneToOneField(Desk, models.CASCADE, related_name="+")
    forgiven_at = models.DateTimeField(default=timezone.now)
    """When the last of its wrong codes stops counting."""
    next_turn_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"pace {self.desk_id}"


class Contact(Row):
    """The one line by which carers and libraries can reach a host. She writes it herself."""

    host = models.OneToOneField(Staff, models.CASCADE, related_name="contact")
    line = models.CharField(_("How to reach you"), max_length=160, blank=True)

    def __str__(self) -> str:
        return f"contact {self.pk}"
