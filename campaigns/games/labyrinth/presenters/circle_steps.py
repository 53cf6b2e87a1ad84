"""The circle on the host's dashboard: an open part as the next step, and what is at hand."""

from typing import Any

from campaigns.circle import outlines
from campaigns.circle.gathering import Gap, Gathering
from campaigns.circle.models import NOTE_LENGTH, Outline
from campaigns.circle.parts import Round
from campaigns.circle.script import script_of
from campaigns.games.labyrinth.presenters.choices import Choice
from campaigns.games.labyrinth.presenters.circle import CIRCLE, on_show, teller_at
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.people.models import Group
from campaigns.tables.live.parts import NOTHING, Part, draw_afresh, draw_part
from rules.labyrinth.state import Phase

BEFORE_PLAY = (Phase.SETUP, Phase.BETWEEN, Phase.ATTENDANCE)


def draw_open_part(at: Viewpoint, close_turn: Choice | None) -> Part | None:
    """Returns None if no part is open. The last one ends with the game's own `close_turn`."""
    now = at.scene.gathering
    if not (now and now.open):
        return None
    upcoming = now.waiting[1:]
    context = on_show(at, now) | {
        "next_label": upcoming[0].label if upcoming else _step_after(at),
        "previous": now.previous,
        "follows_missions": now.gap is Gap.BEFORE_CLOSING,
        "close_turn": None if upcoming else close_turn,
    }
    if now.open is Round.SHARING:
        context |= _sharing(at, now)
    elif now.open is Round.REHEARSAL:
        context |= _rehearsal(at, now)
    else:
        context |= _moods(at, now)
    return draw_afresh(CIRCLE + "step.html", **context)


def _outline(group: Group) -> Outline:
    return outlines.outlines_of(group)[outlines.current_number(group) - 1]


def _moods(at: Viewpoint, now: Gathering) -> dict[str, Any]:
    return {
        "answers": [(at.scene.cast[seat], now.moods.get(seat)) for seat in now.present],
        "answered": len(now.moods),
        "warm_up": _outline(at.table.group).warm_up if now.open is Round.CHECK_IN else "",
    }


def _step_after(at: Viewpoint) -> str:
    ahead = (step for step in at.public.plan_steps if not (step.is_past or step.is_current))
    return next((step.label for step in ahead), "")


def _sharing(at: Viewpoint, now: Gathering) -> dict[str, Any]:
    tellers = [teller_at(at, now, seat) for seat in sorted(now.evidence)]
    waiting = (each for each in tellers if each.share and each.share.shown_at_id is None)
    return {"tellers": tellers, "up_next": next(waiting, None)}


def _rehearsal(at: Viewpoint, now: Gathering) -> dict[str, Any]:
    actors = [(teller_at(at, now, seat), now.rehearsals.get(seat)) for seat in sorted(now.evidence)]
    waiting = (teller for teller, offer in actors if offer and not offer.was_shown)
    seat = now.seat_on_show
    length = len(script_of(now.evidence[seat].assignment.card)) if seat else 0
    return {
        "actors": actors,
        "up_next": next(waiting, None),
        "has_next_line": now.circle.line + 1 < length,
    }


def closing_part(at: Viewpoint) -> Round | None:
    """Returns the part to which new missions, or the campaign's end, lead."""
    now = at.scene.gathering
    return now.rounds[0] if now and now.awaits_closing else None


def draw_at_hand(at: Viewpoint) -> Part:
    """Draws the way back to a part, the outline and the quick note. A move reads no row for it."""
    now, group = at.scene.gathering, at.table.group
    coming = NOTHING
    if at.view.phase in BEFORE_PLAY:
        outline = _outline(group)
        coming = draw_afresh(
            CIRCLE + "coming.html", group=group, outline=outline, is_on=at.public.in_meeting
        )
    return draw_part(
        CIRCLE + "at_hand.html",
        base=at.base,
        group_id=group.pk,
        back_to=str(now.previous.label) if now and now.previous and not now.open else "",
        coming=coming,
        links_outline=at.public.in_meeting and at.view.phase not in BEFORE_PLAY,
        players=tuple(at.scene.heroes),
        note_length=NOTE_LENGTH,
    )
