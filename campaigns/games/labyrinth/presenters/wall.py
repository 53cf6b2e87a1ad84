"""The wall. It shows one thing at a time: the story, a moment, the finale, the moves, or a lull."""

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.games.labyrinth.presenters import framing, status
from campaigns.games.labyrinth.presenters.board import corner_of
from campaigns.games.labyrinth.presenters.effects import effects_on_wall
from campaigns.games.labyrinth.presenters.highlights import Highlights
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.games.labyrinth.story import Picture
from campaigns.tables.live.parts import NOTHING, Part, draw_afresh, draw_part, list_part, text_part
from rules.labyrinth.grid import Field
from rules.labyrinth.state import PLAYING, Phase

WALL = "games/labyrinth/wall/"
MOST_IN_A_ROW = 4


def draw_wall(at: Viewpoint) -> Part:
    return draw_part(
        "games/labyrinth/live/wall.html",
        revision=at.public.revision,
        announce=text_part(f"{at.news} {at.status.now}"),
        effects=effects_on_wall(at.scene),
        act=_draw_act(at),
    )


def _draw_act(at: Viewpoint) -> Part:
    view, public = at.view, at.public
    if at.table.paused:
        return _draw_lull(at)
    if public.chapter:
        return draw_part(WALL + "story.html", chapter=public.chapter)
    if highlights := at.scene.highlights:
        return _draw_moments(at, highlights)
    if status.is_celebrating(view):
        heroes = tuple(at.scene.heroes)
        return draw_part(WALL + "finale.html", status=at.status, ending=view.ending, heroes=heroes)
    if view.phase in PLAYING and not view.cardboard:
        return _draw_moves(at)
    return _draw_lull(at)


def _draw_moments(at: Viewpoint, highlights: Highlights) -> Part:
    count = len(highlights.moments)
    return draw_part(
        WALL + "moments.html",
        moments=highlights.moments,
        layout="one" if count == 1 else "row" if count <= MOST_IN_A_ROW else "crowd",
        outcome=highlights.outcome,
        now="" if at.view.cardboard else at.status.now,
    )


def _draw_moves(at: Viewpoint) -> Part:
    view, scene, public = at.view, at.scene, at.public
    places = scene.places if scene.lay_prompt_id else []
    best = min(places, key=lambda place: place.rank).field if places else None
    marker = view.mage(view.move.seat).marker if view.move else None
    reach = framing.reach_for(view, best)
    in_play = [*([marker] if marker else []), *(place.field for place in places)]
    return draw_part(
        WALL + "moves.html",
        spotlight=(
            draw_part(WALL + "spotlight.html", lit=framing.spotlight_on(in_play))
            if in_play and reach == framing.WHOLE
            else NOTHING
        ),
        reach=reach,
        drawing=scene.picture.drawing,
        marks=draw_part(
            WALL + "marks.html",
            lantern=corner_of(marker) if marker else None,
            places=tuple({place.field: (place.field, *place.corner) for place in places}.values()),
        ),
        status=draw_part(WALL + "mover.html", figure=public.mover, status=at.status),
        hand=draw_part(WALL + "hand.html", hand=public.hand),
        inset=_draw_inset(reach, best or marker),
        news=text_part("" if at.news == at.status.now else at.news),
        card=draw_part("tables/face.html", face=at.threat) if at.threat else NOTHING,
        has_card=at.threat is not None,
        goal=text_part(public.goal),
        company=_draw_company(at),
        plan=public.plan,
    )


def _draw_inset(reach: int, focus: Field | None) -> Part:
    """Draws the view that the large one is not: the whole board, or the mover's corner of it."""
    if reach < framing.WHOLE:
        return draw_part(WALL + "inset.html", frame=framing.window_of(reach))
    if not focus:
        return NOTHING
    close = framing.close_up(focus)
    return draw_part(WALL + "inset.html", close=close, anchor=framing.anchor_of(close))


def _draw_company(at: Viewpoint) -> Part:
    return list_part(draw_part(WALL + "mage.html", each=each) for each in at.public.companions)


def _draw_lull(at: Viewpoint) -> Part:
    view, scene = at.view, at.scene
    heading, picture = _theme_of(at)
    is_between = view.phase in (Phase.SETUP, Phase.BETWEEN)
    return draw_part(
        WALL + "lull.html",
        heading=heading,
        picture=Picture(picture),
        status=status.Status(_("The meeting is today.")) if _is_about_to_begin(at) else at.status,
        on_cardboard=view.cardboard,
        drawing=scene.picture.drawing,
        goal=at.public.goal,
        next_date=(
            draw_afresh(WALL + "next_date.html", date=scene.next_date) if is_between else NOTHING
        ),
        announcements=at.draw_announcements(),
        company=_draw_company(at),
        plan=at.public.plan,
    )


def _is_about_to_begin(at: Viewpoint) -> bool:
    """Says whether people are arriving for today's meeting, which has not begun yet."""
    if at.table.paused or at.view.phase is not Phase.BETWEEN:
        return False
    date = at.scene.next_date
    return date is not None and timezone.localdate(date.starts_at) == timezone.localdate()


def _theme_of(at: Viewpoint) -> tuple[str, str]:
    """Returns a lull's heading and picture."""
    view = at.view
    if at.table.paused:
        return _("A moment of rest"), "three"
    themes = {
        Phase.SETUP: (_("The Labyrinth is waiting"), "welcome"),
        Phase.ATTENDANCE: (_("Welcome, mages"), "welcome"),
        Phase.REPORTS: (_("News from the libraries"), "welcome-shelves"),
        Phase.DEAL: (_("Your strength returns"), "welcome-paths"),
        Phase.MOVES: (
            _("The board is on the table"),
            "four-altars" if view.board.dungeon else "welcome-labyrinth",
        ),
        Phase.MISSIONS: (_("The libraries are waiting"), "welcome-library"),
        Phase.BETWEEN: (_("Until next time, mages"), "three"),
    }
    phase = Phase.ATTENDANCE if _is_about_to_begin(at) else view.phase
    return themes.get(phase, (_("The end of the road"), "three"))
