"""A live screen is a tree of parts. This draws them, compares two trees, and joins one into HTML.

docs/live-pages.md explains the design, and static/js/parts.js is the browser's half.
"""

import re
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import lru_cache
from html import escape
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from msgspec import Struct, structs

DRAWINGS_KEPT = 18_000
"""Enough for 200 tables. With too few, no drawing lasts until its table's next move."""
HTML = "html"
SLOT = re.compile(r"<!--slot (\w+)-->")
Patch = dict[str, Any]


class Part(dict[str, Any]):
    """A piece of a screen: its own HTML under "html", and the part in each slot under its name.

    A part with no HTML of its own is a list, and shows its children in order. Screens share
    parts, so never change one.
    """

    def __str__(self) -> SafeString:
        """The whole HTML, with every slot filled. So any page can show `{{ part }}`."""
        if HTML not in self:
            return mark_safe("".join(str(self[str(index)]) for index in range(len(self))))
        return mark_safe(SLOT.sub(lambda slot: str(self[slot[1]]), self[HTML]))


NOTHING = Part()


def draw_part(template: str, /, **values: Any) -> Part:
    """Draws a template from these values and the active language, once for equal values.

    A value that is a Part becomes a slot, which the template places with `{{ name }}`. Every
    other value must be frozen, or this raises TypeError. The template must not read the
    database, the clock or the time zone: use `draw_afresh` for one that does.
    """
    html, slots = _render_once(template, get_language(), **_without_children(values))
    return Part({name: values[name] for name in slots}, html=html)


def draw_afresh(template: str, /, **context: Any) -> Part:
    """Like `draw_part`, but takes any value, such as a row, and so draws at every revision."""
    html, slots = _render(template, _without_children(context))
    return Part({name: context[name] for name in slots}, html=html)


def text_part(text: str | int) -> Part:
    """Text, escaped unless it is marked safe. Its slot may stand inside a quoted attribute."""
    # JSON takes only a plain string, which is what `strip` returns.
    return Part(html=text.strip() if isinstance(text, SafeString) else escape(str(text).strip()))


def list_part(parts: Iterable[Part]) -> Part:
    """Parts in a row. Each is known by its position, so adding one at the end sends only that."""
    return Part({str(index): part for index, part in enumerate(parts)})


def list_items(lines: Iterable[str]) -> Part:
    """Lines of text as the items of an HTML list, each a part of its own."""
    return list_part(Part(html=f"<li>{escape(line)}</li>") for line in lines)


def patch_between(old: Part, new: Part) -> Patch:
    """What turns `old` into `new`, as a JSON Merge Patch (RFC 7386)."""
    patch: Patch = dict.fromkeys(name for name in old if name not in new)
    for name, value in new.items():
        before = old.get(name)
        if before is not value and before != value:
            patch[name] = patch_between(before, value) if isinstance(before, Part) else value
    return patch


def _without_children(values: dict[str, Any]) -> dict[str, Any]:
    """Puts the class Part in place of each child, since a drawing does not depend on those."""
    return {name: Part if type(value) is Part else value for name, value in values.items()}


@lru_cache(maxsize=DRAWINGS_KEPT, typed=True)
def _render_once(template: str, language: str, /, **values: Any) -> tuple[str, list[str]]:
    for name, value in values.items():
        if not (value is Part or _is_frozen(value)):
            raise TypeError(f"{template}: `{name}` is not frozen, so its drawing could go stale.")
    return _render(template, values)


def _render(template: str, values: dict[str, Any]) -> tuple[str, list[str]]:
    """Returns the HTML and the slots in it. A child that the template leaves out is never sent."""
    slots = {name: mark_safe(f"<!--slot {name}-->") for name in values if values[name] is Part}
    html = render_to_string(template, values | slots).strip()
    return html, SLOT.findall(html)


def _is_frozen(value: Any) -> bool:
    """Refuses a row, which equals any later version of itself, and lazy text."""
    if value is None or isinstance(value, str | int | Enum):
        # Markup equals the same text typed by a person, which has to be escaped.
        return not isinstance(value, SafeString)
    if isinstance(value, Struct):
        return value.__struct_config__.frozen and _is_frozen(structs.astuple(value))
    # A dict, or a dataclass that is not frozen, has no hash. So it gets this far only inside a
    # value that vouches for it with a hash of its own.
    if isinstance(value, dict):
        return _is_frozen(tuple(value.items()))
    if is_dataclass(value):
        return all(each.compare and _is_frozen(getattr(value, each.name)) for each in fields(value))
    return isinstance(value, tuple) and all(map(_is_frozen, value))
