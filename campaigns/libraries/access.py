"""Which libraries and photos a person may see."""

from django.db.models import Max, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.accounts.visitors import desk_of, device_of, staff_of
from campaigns.libraries.models import Photo
from campaigns.people.models import Desk, Library
from campaigns.uploads.models import Upload


def photos_of(library: Library) -> list[Photo]:
    """Returns the library's photos in the order that a visitor meets them: entrance, desk."""
    photos = library.photos.filter(place__in=Photo.Place.values).select_related("upload")
    return sorted(photos, key=lambda photo: Photo.Place.values.index(photo.place))


def step_photos(library: Library | None) -> dict[str, Photo]:
    """Returns the library's photos that can be shown, by the step picture that each replaces."""
    if not library:
        return {}
    ready = library.photos.filter(upload__status=Upload.Status.READY).select_related("upload")
    return {photo.picture: photo for photo in ready}


def photo_for(request: HttpRequest, library_id: int, place: str) -> Photo:
    """Returns a photo if the browser is its organisation's staff, player or desk, or a 404."""
    organisations = []
    if staff := staff_of(request):
        organisations += [role.organisation_id for role in staff.held_roles]
    if device := device_of(request):
        organisations.append(device.player.organisation_id)
    if desk := desk_of(request):
        organisations.append(desk.library.organisation_id)
    photos = Photo.objects.filter(library__organisation__in=organisations).select_related("upload")
    # By `pk`, which alone is safe from a number too large for the database.
    library = get_object_or_404(Library, pk=library_id)
    return get_object_or_404(photos, library=library, place=place)


def enrolled_desks(library: Library) -> QuerySet[Desk]:
    desks = library.desks.filter(revoked_at=None).order_by("pk")
    return desks.annotate(last_confirmed_at=Max("confirmations__created_at"))
