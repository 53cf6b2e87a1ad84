"""The tablet that is passed round the room."""

from msgspec.structs import replace

from campaigns.games.labyrinth.presenters import moves, status
from campaigns.games.labyrinth.presenters.public_parts import PARTS
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.tables.live.controls import draw_shared_signals
from campaigns.tables.live.parts import NOTHING, Part, draw_part, list_part, text_part
from rules.labyrinth.state import Phase


def draw_tablet(at: Viewpoint) -> Part:
    view, scene, public = at.view, at.scene, at.public
    seats = [] if at.table.paused else scene.shared_seats
    instruction = ""
    if seats:
        first = scene.view(seats[0])
        told = status.status(first, scene.cast, paused=False)
        if first.prompt("lay"):
            instruction = told.next
        elif view.phase is Phase.LAST_CALL:
            instruction = f"{told.now} {told.next}"
        # Of the movers' views, only their prompts reach the shared screen, and what those imply.
        view = replace(
            view,
            prompts=tuple(prompt for seat in seats for prompt in scene.view(seat).prompts),
            move=view.move
            and replace(view.move, may_use_items=bool(first.move and first.move.may_use_items)),
        )
    picker, decisions = moves.draw_tile_picker(at, view), moves.draw_decisions(at, view, named=True)
    askers = tuple(scene.cast[mage.seat] for mage in view.mages if mage.active)
    return draw_part(
        "games/labyrinth/live/tablet.html",
        revision=public.revision,
        announce=text_part(f"{at.news} {at.status.now}"),
        is_reading=public.chapter is not None and not at.table.paused,
        has_news=bool(at.news),
        signals=draw_shared_signals(at.base, askers) if public.in_meeting else NOTHING,
        status=at.draw_status(is_asked=bool(picker or decisions), instruction=instruction),
        chapter=public.chapter_card,
        board=at.draw_board(view.mage(seats[0]).marker if seats else None, close=True),
        actions=list_part([picker, moves.draw_threat(at), decisions, public.draw_finale()]),
        announcements=at.draw_announcements(),
        news=draw_part(PARTS + "news.html", news=at.news, card=at.card_beside_news),
        plan=public.plan,
        company=public.company,
        board_text=scene.picture.words,
        bot=at.draw_bot_control(),
    )
