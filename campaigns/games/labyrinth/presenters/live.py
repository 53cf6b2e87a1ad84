"""Draws a campaign's live screens. Each kind of screen has a function of its own."""

from collections.abc import Callable

from campaigns.games.labyrinth.presenters.circle import draw_part_of_circle, part_on_screen
from campaigns.games.labyrinth.presenters.dashboard import draw_dashboard
from campaigns.games.labyrinth.presenters.phone import draw_home, draw_phone
from campaigns.games.labyrinth.presenters.public_parts import PublicParts
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.games.labyrinth.presenters.tablet import draw_tablet
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.games.labyrinth.presenters.wall import draw_wall
from campaigns.tables.hooks import Renderer
from campaigns.tables.live.parts import Part
from campaigns.tables.models import Table
from campaigns.tables.visitors import Surface, Visitor

SCREENS: dict[Surface, Callable[[Viewpoint], Part]] = {
    Surface.HOST: draw_dashboard,
    Surface.BOARD: draw_phone,
    Surface.HOME: draw_home,
    Surface.WALL: draw_wall,
    Surface.TABLET: draw_tablet,
}
TAKEN_OVER = (Surface.BOARD, Surface.WALL, Surface.TABLET)
"""The screens that an open part of the circle fills."""


class CampaignRenderer:
    """Loads one scene, and draws it for any number of visitors. Keep one language active."""

    def __init__(self, table: Table, earlier: Renderer | None = None) -> None:
        self.scene = Scene(table)
        if isinstance(earlier, CampaignRenderer):
            self.scene.carry_over(earlier.scene)
        self._public = PublicParts(self.scene)

    def __call__(self, visitor: Visitor) -> Part:
        at = Viewpoint(self._public, visitor)
        if visitor.surface in TAKEN_OVER and (now := part_on_screen(at)):
            return draw_part_of_circle(at, now)
        return SCREENS[visitor.surface](at)
