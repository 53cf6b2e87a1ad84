"""The missions that come with Labirynt."""

import hashlib
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from django.conf import settings

from campaigns.missions.models import CARD_COLUMNS, Mission
from campaigns.people.models import Organisation

FILES = ("level-1", "level-2", "level-3", "together", "special")


def _source(name: str) -> str:
    return files("campaigns.missions").joinpath("data", f"{name}.toml").read_text("utf-8")


@cache
def edition() -> str:
    """Returns a hash that changes whenever a built-in mission does."""
    return hashlib.sha256("".join(map(_source, FILES)).encode()).hexdigest()[:16]


@cache
def entries() -> list[dict[str, Any]]:
    """Returns the columns of each built-in mission."""
    found = []
    for name in FILES:
        for entry in tomllib.loads(_source(name))["mission"]:
            wording = {code: entry.pop(code) for code, _ in settings.LANGUAGES}
            found.append(entry | {"special": name == "special", "wording": wording})
    return found


def install_built_in_missions(organisation: Organisation) -> None:
    """Gives an organisation the built-in missions, in this release's wording.

    Nobody can edit a built-in mission, so this overwrites no one's work. A retired one stays so.
    """
    Mission.objects.bulk_create(
        (Mission(organisation=organisation, edition=edition(), **entry) for entry in entries()),
        update_conflicts=True,
        unique_fields=["organisation", "key"],
        update_fields=[*CARD_COLUMNS, "edition"],
    )
