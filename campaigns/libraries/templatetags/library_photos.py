"""A template tag for the photos that stand in for step pictures."""

from django import template

from campaigns.libraries.access import step_photos
from campaigns.people.models import Library

register = template.Library()


@register.simple_tag
def photo_addresses(library: Library | None) -> dict[str, str]:
    """Returns the address of each of the library's photos, by the picture that it replaces."""
    return {picture: photo.address for picture, photo in step_photos(library).items()}
