"""The parts that are the same on every screen. They are drawn from the wall's view alone."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.presenters import choices, status
from campaigns.games.labyrinth.presenters.board import sides_in_words, tile_in_words
from campaigns.games.labyrinth.presenters.gathering import PlanStep, day_plan
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.tables.cast import Figure
from campaigns.tables.live.parts import NOTHING, Part, draw_part, list_part, text_part
from rules.labyrinth.pieces import ROTATIONS, Kind

PARTS = "games/labyrinth/parts/"
STEPS = "games/labyrinth/steps/"


class Hand(NamedTuple):
    """The tile that the mover holds."""

    colour: int
    kind: Kind
    in_words: str
    rotations: tuple[tuple[str, str], ...]
    """Each way to turn it: its openings, and those in words."""


class Companion(NamedTuple):
    figure: Figure
    items: tuple[content.CardFace, ...]
    is_moving: bool
    has_arrived: bool
    stack_size: int | None


class PublicParts:
    """Each part is drawn when a screen first asks for it."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._view = view = scene.public
        self.revision = text_part(scene.table.revision)
        self.goal = status.goal(view)
        self.in_meeting = view.phase in status.IN_MEETING
        self.mover = scene.cast[view.move.seat] if view.move else None
        self.chapter = scene.open_chapter(view.story_showing) if view.story_showing else None

    @cached_property
    def hand(self) -> Hand | None:
        tile = self._view.move.tile if self._view.move else None
        if not (tile and self.mover):
            return None
        rotations = tuple((each, sides_in_words(each)) for each in ROTATIONS[tile.shape])
        return Hand(self.mover.colour, tile.kind, tile_in_words(tile), rotations)

    @cached_property
    def tile_places(self) -> Part:
        return draw_places(self.scene.places)

    @cached_property
    def chapter_card(self) -> Part:
        return draw_part(PARTS + "chapter.html", chapter=self.chapter) if self.chapter else NOTHING

    @cached_property
    def plan_steps(self) -> tuple[PlanStep, ...]:
        now = self.scene.gathering
        return day_plan(self.scene.table, self._view, now.open if now else None)

    @cached_property
    def plan(self) -> Part:
        return draw_part(PARTS + "plan.html", plan=self.plan_steps)

    @cached_property
    def plan_card(self) -> Part:
        plan = self.plan_steps
        if not plan or self.scene.table.practice:
            return NOTHING
        return draw_part(PARTS + "plan_card.html", plan=plan, meeting=self._view.turn + 1)

    @cached_property
    def companions(self) -> list[Companion]:
        view = self._view
        return [
            Companion(
                figure=self.scene.cast[mage.seat],
                items=tuple(map(content.card_face, mage.items)),
                is_moving=view.move is not None and view.move.seat == mage.seat,
                has_arrived=view.board.has_arrived(mage.seat),
                stack_size=view.tiles_held(mage.seat),
            )
            for mage in sorted(view.mages, key=lambda mage: mage.chair)
            if mage.active
        ]

    @cached_property
    def company(self) -> Part:
        return list_part(draw_part(PARTS + "companion.html", each=each) for each in self.companions)

    @cached_property
    def company_card(self) -> Part:
        goal = text_part(self.goal)
        return draw_part(PARTS + "company_card.html", goal=goal, company=self.company)

    def draw_finale(self, *, is_player: bool = False, is_superseded: bool = False) -> Part:
        if not status.is_celebrating(self._view):
            return NOTHING
        return draw_part(
            PARTS + "finale.html",
            table_id=self.scene.table.pk,
            is_practice=self.scene.table.practice,
            ending=self._view.ending,
            heroes=tuple(self.scene.heroes),
            is_player=is_player,
            is_superseded=is_superseded,
        )


def draw_places(places: Iterable[choices.Place]) -> Part:
    """A picker's places, as the options of its list."""
    return list_part(draw_part(PARTS + "place.html", place=place) for place in places)
