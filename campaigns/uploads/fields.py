"""Optional form fields that refuse at once what could not be stored."""

from collections.abc import Callable
from typing import IO, Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from campaigns.uploads import limits, photos, voices

_LIMITS = {
    "photo_size": limits.PHOTO_MEGABYTES,
    "pixels": limits.PHOTO_MEGAPIXELS,
    "voice_size": limits.VOICE_MEGABYTES,
    "minutes": limits.VOICE_MINUTES,
}


def _with_limits(sentence: object) -> str:
    return str(sentence) % _LIMITS


_fill_in = lazy(_with_limits, str)


class _UploadField(forms.FileField):
    accept: str
    megabytes: int
    check: Callable[[IO[bytes]], None]
    stated_limits: str

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"required": False, "help_text": self.stated_limits, **options})

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"accept": self.accept, "data-max-bytes": self.megabytes * limits.MEGABYTE}

    def validate(self, value: UploadedFile | None) -> None:
        super().validate(value)
        if not value:
            return
        if (value.size or 0) > self.megabytes * limits.MEGABYTE:
            raise self._refusal("too_large")
        try:
            self.check(value)
        except limits.PastLimitError:
            raise self._refusal("past_limit") from None
        except limits.UnreadableError:
            raise self._refusal("unreadable") from None
        value.seek(0)

    def _refusal(self, code: str) -> forms.ValidationError:
        return forms.ValidationError(self.error_messages[code], code, _LIMITS)


class PhotoField(_UploadField):
    widget = forms.FileInput
    accept = "image/*,.heic,.heif"
    megabytes = limits.PHOTO_MEGABYTES
    check = staticmethod(photos.check)
    stated_limits = _fill_in(_("Up to %(photo_size)s MB and %(pixels)s megapixels."))
    default_error_messages = {
        "too_large": _("This photo is too large. The limit is %(photo_size)s MB."),
        "past_limit": _("This photo is too large. The limit is %(pixels)s megapixels."),
        "unreadable": _("We cannot open this file. Choose a photo: JPEG, HEIC, PNG, WebP or AVIF."),
    }


class VoiceField(_UploadField):
    widget = forms.FileInput
    accept = "audio/*"
    megabytes = limits.VOICE_MEGABYTES
    check = staticmethod(voices.check)
    stated_limits = _fill_in(_("Up to %(minutes)s minutes and %(voice_size)s MB."))
    default_error_messages = {
        "too_large": _("This recording is too large. The limit is %(voice_size)s MB."),
        "past_limit": _("This recording is too long. The limit is %(minutes)s minutes."),
        "unreadable": _(
            "We cannot open this file. Choose a recording: M4A, MP3, WebM, Ogg, WAV or AMR."
        ),
    }
