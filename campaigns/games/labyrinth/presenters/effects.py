"""The wall's sound and motion, and the controls for them on the dashboard and on a phone."""

from campaigns.games.labyrinth.presenters.public_parts import PARTS, STEPS
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.tables.cast import Figure
from campaigns.tables.live.parts import NOTHING, Part, draw_part
from rules.labyrinth.state import Phase

BEFORE_ATTENDANCE = (Phase.SETUP, Phase.BETWEEN, Phase.ATTENDANCE, Phase.FINISHED)


def asking_for_quiet(scene: Scene) -> tuple[Figure, ...]:
    """Returns who has asked for quiet and may be in the room."""
    view = scene.public
    return tuple(
        scene.cast[mage.seat]
        for mage in view.mages
        if scene.seats[mage.seat].wants_quiet
        and mage.active
        and (mage.attending or view.phase in BEFORE_ATTENDANCE)
    )


def effects_on_wall(scene: Scene) -> str:
    """Returns the names of the effects that are in force, with spaces between."""
    table = scene.table
    if table.paused or asking_for_quiet(scene):
        return ""
    turned_on = {"sound": table.sound, "motion": table.motion}
    return " ".join(name for name, is_on in turned_on.items() if is_on)


def draw_effect_switches(at: Viewpoint) -> Part:
    return draw_part(
        STEPS + "effects.html", base=at.base, sound=at.table.sound, motion=at.table.motion
    )


def draw_quiet_notice(at: Viewpoint) -> Part:
    askers = asking_for_quiet(at.scene) if at.public.in_meeting else ()
    return draw_part(STEPS + "quiet.html", askers=askers) if askers else NOTHING


def draw_quiet_switch(at: Viewpoint, seat: int) -> Part:
    if at.table.practice or at.view.ending:
        return NOTHING
    return draw_part(PARTS + "quiet.html", base=at.base, is_on=at.scene.seats[seat].wants_quiet)
