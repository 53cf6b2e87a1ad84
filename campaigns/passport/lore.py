"""The tale that seals open, a page at a time."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from django.utils.translation import get_language


@dataclass(frozen=True)
class Page:
    title: str
    text: str


@cache
def _wordings() -> list[dict[str, dict[str, str]]]:
    source = files("campaigns.passport").joinpath("data", "lore.toml").read_text("utf-8")
    return list(tomllib.loads(source)["page"])


def pages() -> list[Page]:
    """Returns the whole tale in order, in the active language."""
    language = get_language()
    return [Page(**(page.get(language) or page["en"])) for page in _wordings()]
