"""A player's two live pages: the game, and their page for the week."""

from django.utils.translation import gettext as _

from campaigns.core.panels import draw_panels
from campaigns.games.labyrinth import content, hooks
from campaigns.games.labyrinth.access import is_superseded
from campaigns.games.labyrinth.presenters import announcements, choices, effects, moves, status
from campaigns.games.labyrinth.presenters.board import corner_classes
from campaigns.games.labyrinth.presenters.circle import draw_share_choice
from campaigns.games.labyrinth.presenters.mission_choice import mission_choice
from campaigns.games.labyrinth.presenters.public_parts import PARTS
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.games.short.listing import match_calling
from campaigns.inbox.presenters import on_mission_tab
from campaigns.meetings.access import changed_dates
from campaigns.passport.rewards import reward_for
from campaigns.reports.actions import awaits_verdict
from campaigns.tables.live.controls import draw_own_signals
from campaigns.tables.live.parts import (
    NOTHING,
    Part,
    draw_afresh,
    draw_part,
    list_items,
    list_part,
    text_part,
)
from rules.labyrinth.pieces import Item
from rules.labyrinth.state import PLAYING, Phase
from rules.labyrinth.view import OwnView


def draw_phone(at: Viewpoint) -> Part:
    view, table, public = at.view, at.table, at.public
    own = view.own
    assert own
    mage, enrolment = view.mage(own.seat), at.scene.seats[own.seat].enrolment
    is_simple = bool(enrolment and enrolment.player.simple_mode)
    has_tile = view.prompt("lay") is not None
    is_quiet = table.paused or public.chapter is not None or (is_simple and has_tile)
    is_playing = view.phase in PLAYING or (table.practice and not view.ending)
    on_board = is_playing and not (is_quiet or view.cardboard)
    is_asked = any(prompt.kind in status.QUESTIONS for prompt in view.prompts)
    can_suggest = mage.at_table and not (has_tile or is_simple or table.practice)
    raised = {kind for seat, kind in at.scene.signals if seat == own.seat}
    return draw_part(
        "games/labyrinth/live/board.html",
        revision=public.revision,
        announce=text_part(f"{at.news} {at.status.now} {at.status.next}"),
        mission_serial=text_part(own.mission.serial if own.mission else ""),
        corner=corner_classes(mage.start),
        in_meeting=public.in_meeting,
        is_practice=table.practice,
        is_quiet=is_quiet,
        is_facing=is_asked and at.threat is not None,
        is_deciding=(is_asked and not has_tile) or view.prompt("come_back") is not None,
        on_board=on_board,
        on_cardboard=view.cardboard,
        has_ended=view.ending is not None,
        signals=draw_own_signals(at.base, raised),
        status=at.draw_status(is_asked=is_asked),
        board=at.draw_board(mage.marker, close=on_board),
        actions=_draw_actions(at, own, is_simple=is_simple),
        suggesting=(
            moves.draw_suggesting(at, own.seat)
            if can_suggest and at.scene.lay_prompt_id
            else NOTHING
        ),
        announcements=at.draw_announcements(),
        happened=_draw_happened(at) if at.moments else NOTHING,
        own=_draw_own_card(at, own),
        plan_card=public.plan_card,
        company_card=public.company_card,
        board_text=at.scene.picture.words,
        call=_draw_call_to_short_game(at, own),
        bot=at.draw_bot_control(),
        wall_has_effects=table.sound or table.motion,
        quiet=effects.draw_quiet_switch(at, own.seat),
    )


def _draw_actions(at: Viewpoint, own: OwnView, *, is_simple: bool) -> Part:
    view, table = at.view, at.table
    if table.paused:
        return draw_part(PARTS + "paused.html")
    if at.public.chapter:
        return at.public.chapter_card
    if view.ending:
        return _draw_finale(at)
    parts = []
    if prompt := view.prompt("come_back"):
        button = choices.choice(prompt, prompt.options[0], at.scene.cast)
        label = _("I am ready to play again")
        parts.append(
            draw_part(PARTS + "choice.html", choice=button, style="primary large", label=label)
        )
    if prompt := view.prompt("lay"):
        if is_simple:
            return list_part([*parts, moves.draw_good_places(at, prompt)])
        parts.append(moves.draw_tile_picker(at, view))
    if table.practice and view.move and view.move.step == "face_sphinx":
        parts.append(draw_part(PARTS + "no_riddle.html"))
    parts += [moves.draw_threat(at), moves.draw_decisions(at, view)]
    if view.phase is Phase.MISSIONS and not table.practice:
        choosing = mission_choice(at.scene, view, own)
        parts.append(draw_part(PARTS + "choose_mission.html", choosing=choosing))
    return list_part(parts)


def _draw_happened(at: Viewpoint) -> Part:
    card = at.card_beside_news
    return draw_part(
        PARTS + "happened.html",
        news=text_part(at.news),
        card=draw_part("tables/face.html", face=card, quoted=True) if card else NOTHING,
        has_earlier=len(at.moments) > 1,
        earlier=list_items(moment.text for moment in at.moments[1:]),
    )


def _draw_own_card(at: Viewpoint, own: OwnView) -> Part:
    view, mage = at.view, at.view.mage(own.seat)
    held = [*mage.items, *([Item.POTION] if mage.immune else [])]
    specials = [choices.special_card() for _card in range(own.special_cards)]
    faces = [*map(content.card_face, held), *specials]
    return draw_part(
        PARTS + "own_card.html",
        me=at.me,
        has_cards=bool(faces),
        cards=list_part(draw_part("tables/face.html", face=face) for face in faces),
        on_cardboard=view.cardboard,
        stack_size=view.tiles_held(own.seat),
        tiles_today=own.tiles_earned if view.cardboard and view.phase is Phase.MOVES else None,
    )


def _draw_finale(at: Viewpoint) -> Part:
    return at.public.draw_finale(is_player=True, is_superseded=is_superseded(at.table))


def _draw_call_to_short_game(at: Viewpoint, own: OwnView) -> Part:
    enrolment_id = at.scene.seats[own.seat].enrolment_id
    if not (at.table.set_aside and enrolment_id):
        return NOTHING
    return draw_afresh("games/short/parts/call.html", entry=match_calling(enrolment_id))


def draw_home(at: Viewpoint) -> Part:
    """Made of rows and dates, and seldom open during the moves, so it is one part, drawn afresh."""
    view, scene, own = at.view, at.scene, at.view.own
    assert own
    evidence, enrolment = scene.evidence.get(own.seat), scene.seats[own.seat].enrolment
    can_report = evidence is not None and awaits_verdict(evidence.assignment)
    reward = None
    if evidence and can_report:
        tiles = scene.usual_tiles(special=evidence.assignment.card.special)
        reward = reward_for(evidence, tiles)
    return draw_afresh(
        "games/labyrinth/live/home.html",
        revision=at.public.revision,
        me=at.me,
        status=at.status,
        chapter=at.public.chapter,
        is_paused=at.table.paused,
        in_meeting=at.public.in_meeting,
        ending=view.ending,
        announcements=announcements.notices(view),
        evidence=evidence,
        partners=[scene.cast[seat] for seat in own.partners],
        can_report=can_report,
        reward=reward,
        share_choice=draw_share_choice(at, evidence if can_report else None),
        plan_card=at.public.plan_card,
        inbox=on_mission_tab(enrolment),
        next_date=scene.next_date,
        changed_dates=changed_dates(at.table.group),
        library=enrolment.chosen_library if enrolment else None,
        more_links=draw_panels(hooks.mission_tab_links, at.table.group),
        finale=_draw_finale(at) if view.ending else NOTHING,
        call=_draw_call_to_short_game(at, own),
    )
