"""Template tags and form rendering that every page shares."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any

import segno
from django import forms, template
from django.conf import settings
from django.forms.renderers import TemplatesSetting
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from campaigns.core import codes, mail, sentences

register = template.Library()
register.filter("spaced", codes.spaced)
register.filter("is_unsent", mail.is_unsent)
register.filter("one_stop", sentences.one_stop, is_safe=True)


class FormRenderer(TemplatesSetting):
    form_template_name = "core/forms/form.html"
    field_template_name = "core/forms/field.html"


class PictureChoice(forms.RadioSelect):
    """Radio buttons as large tiles, each with an icon above its words."""

    option_template_name = "core/forms/picture_option.html"

    def __init__(self, icons: Sequence[str]) -> None:
        super().__init__({"class": "pictures"})
        self.icons = icons

    def create_option(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(*args, **kwargs)
        return {**option, "icon": self.icons[int(option["index"])]}


@register.filter(expects_localtime=True)
def when(moment: datetime | None) -> str:
    """A meeting's day and hour: "Tuesday, 5 January, 16:30", with the year unless it is this."""
    if not moment:
        return ""
    is_this_year = moment.year == timezone.localdate().year
    return date_format(moment, "l, j E, H:i" if is_this_year else "l, j E Y, H:i")


@register.simple_tag
def serves_all_week() -> bool:
    """Whether homes and libraries can reach this installation. A tag, as live parts need it too."""
    return settings.SERVES_ALL_WEEK


@register.simple_tag
def icon(name: str) -> SafeString:
    """A Tabler icon from static/vendor/tabler. It is decoration: words always come with it."""
    return _icon(name)


@cache
def _icon(name: str) -> SafeString:
    frame = '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{}</svg>'
    return format_html(frame, icon_strokes(name))


@cache
def icon_strokes(name: str) -> SafeString:
    source = (settings.ASSETS_DIR / "static/vendor/tabler" / f"{name}.svg").read_text("utf-8")
    outlines = re.findall(r'<path d="([^"]+)"', source)
    return format_html_join("", '<path d="{}"/>', zip(outlines))


@register.simple_tag
def qr_code(address: str, label: str) -> SafeString:
    code = segno.make_qr(address, error="m")
    drawing = code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return format_html(
        '<span class="qr" role="img" aria-label="{}">{}</span>', label, mark_safe(drawing)
    )
