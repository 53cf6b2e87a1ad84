"""Missions as the catalogue's pages list them."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.missions.models import Mission


def missions_by_level(missions: Iterable[Mission]) -> list[tuple[str, list[Mission]]]:
    """Groups missions for one player by level, then shared and special ones, lowest level first."""
    missions = sorted(missions, key=lambda mission: mission.level)
    basics = [mission for mission in missions if not mission.special]
    found = [
        (
            f"{level.value}. {level.label}",
            [mission for mission in basics if mission.level == level and not mission.together],
        )
        for level in Mission.Level
    ]
    found.append((_("Done together"), [mission for mission in basics if mission.together]))
    found.append((_("Special Missions"), [mission for mission in missions if mission.special]))
    return [(label, shelf) for label, shelf in found if shelf]
