"""Where staff put a library's own photos in place of the steps' drawings."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_staff
from campaigns.libraries.access import step_photos
from campaigns.libraries.actions.details import save_details
from campaigns.libraries.forms import StepPhotoForm
from campaigns.libraries.models import Photo
from campaigns.missions.pictures import PICTURES, picture_path
from campaigns.people.access import library_of
from campaigns.people.locks import reread
from campaigns.people.models import Staff
from campaigns.uploads.fields import reencode_then_lock


@dataclass(frozen=True)
class StepPicture:
    key: str
    photo: Photo | None

    @property
    def name(self) -> str:
        return str(PICTURES[self.key])

    @property
    def drawing(self) -> str:
        return picture_path(self.key)


@require_safe
@for_staff
def picture_list(request: HttpRequest, staff: Staff, library_id: int) -> HttpResponse:
    library = library_of(staff, library_id)
    photos = step_photos(library)
    pictures = [StepPicture(key, photos.get(key)) for key in PICTURES]
    context = {
        "library": library,
        "replaced": [each for each in pictures if each.photo],
        "drawn": [each for each in pictures if not each.photo],
    }
    return render(request, "libraries/step_photos.html", context)


@for_staff
def edit_photo(request: HttpRequest, staff: Staff, library_id: int, picture: str) -> HttpResponse:
    library = library_of(staff, library_id)
    if picture not in PICTURES:
        raise Http404
    reencode_then_lock(request, StepPhotoForm, library.organisation_id)
    library = reread(library)
    photo = step_photos(library).get(picture)
    is_sent = request.method == "POST"
    form = StepPhotoForm(photo, request.POST if is_sent else None, request.FILES or None)
    if form.is_valid():
        save_details(library, form.changed_photos(Photo.place_for(picture)))
        messages.success(request, _("Saved."))
        return redirect("step_photos", library.pk)
    context = {"library": library, "picture": StepPicture(picture, photo), "form": form}
    return render(request, "libraries/step_photo.html", context)
