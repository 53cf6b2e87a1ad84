"""What one visitor is told of a scene, and the parts that several kinds of screen make of it."""

from campaigns.circle.parts import CLOSING, rounds_of
from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.presenters import announcements, status
from campaigns.games.labyrinth.presenters.public_parts import PARTS, PublicParts
from campaigns.tables.live.controls import draw_bot_control, table_address
from campaigns.tables.live.parts import NOTHING, Part, draw_part, text_part
from campaigns.tables.visitors import Visitor
from rules.labyrinth.grid import Field


class Viewpoint:
    """Holds the visitor's allow-listed `view`. A screen shows nothing of the game beyond it."""

    def __init__(self, public: PublicParts, visitor: Visitor) -> None:
        self.public, self.visitor = public, visitor
        self.scene = scene = public.scene
        self.table = table = scene.table
        self.view = view = scene.view(visitor.viewer)
        self.base = table_address(table.pk, visitor.surface)
        self.me = scene.cast[view.own.seat] if view.own else None
        self.status = status.status(
            view,
            scene.cast,
            paused=table.paused,
            practice=table.practice,
            closing=rounds_of(table.group, CLOSING),
        )
        self.moments = tuple(scene.recent.moments(visitor.viewer))
        self.news = self.moments[0].text if self.moments else ""
        self.newest_card = self.moments[0].card if self.moments else None
        self.threat = (
            content.card_face(view.move.threat) if view.move and view.move.threat else None
        )

    @property
    def last_card(self) -> content.CardFace | None:
        return self.scene.recent.last_card(self.visitor.viewer)

    @property
    def card_beside_news(self) -> content.CardFace | None:
        """The card that the newest step drew, unless another part of the screen shows cards."""
        view = self.view
        shows_others = (
            view.cardboard or self.threat or (view.move and view.move.step == "use_items")
        )
        return None if shows_others else self.newest_card

    def draw_status(self, *, is_asked: bool = False, instruction: str = "") -> Part:
        mover = None if self.public.chapter else self.public.mover
        return draw_part(
            PARTS + "status.html",
            now=self.status.now,
            next=instruction or self.status.next,
            is_asked=is_asked,
            figure=mover if mover and not self.table.paused else self.me,
            player=mover.player if mover and not self.me else "",
        )

    def draw_board(
        self, focus: Field | None = None, *, close: bool = False, fixed: bool = False
    ) -> Part:
        """`close` starts a small screen zoomed in on `focus`. `fixed` offers no zoom."""
        view = self.view
        if view.cardboard:
            return draw_part(
                PARTS + "cardboard.html",
                last_draw=self.scene.recent.last_draw(self.visitor.viewer),
                goal="" if view.ending else self.public.goal,
            )
        tools = draw_part(
            PARTS + "board_tools.html",
            goal=self.public.goal,
            is_player=self.me is not None,
            fixed=fixed,
            stack_size=view.tiles_held(self.me.seat) if self.me and close else None,
        )
        return draw_part(
            PARTS + "board.html",
            focus=text_part(focus or ""),
            close=close,
            layout=view.board.rows[0],
            picture=self.scene.picture.svg,
            tools=tools,
        )

    def draw_announcements(self) -> Part:
        if not self.view.announcements:
            return NOTHING
        return draw_part(
            PARTS + "announcements.html",
            announcements=tuple(announcements.notices(self.view)),
            in_meeting=self.public.in_meeting,
        )

    def draw_bot_control(self) -> Part:
        if not self.scene.bot_is_awaited:
            return NOTHING
        is_reading = self.table.practice and self.newest_card is not None
        return draw_bot_control(self.scene.latest_step, self.visitor, after_card=is_reading)
