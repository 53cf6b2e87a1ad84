"""The dashboard's column of things to do: the meeting's step, the story, and stuck mages."""

from typing import Any, NamedTuple

from campaigns.core.panels import draw_panels
from campaigns.games.labyrinth import content, hooks
from campaigns.games.labyrinth.access import is_superseded, unasked_riddles
from campaigns.games.labyrinth.presenters import cardboard, choices, circle_steps, moves, sent_forms
from campaigns.games.labyrinth.presenters.public_parts import STEPS
from campaigns.games.labyrinth.presenters.roster import Row
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.games.labyrinth.presenters.undoing import can_reopen
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.inbox.presenters import absences_today
from campaigns.meetings.models import Outcome
from campaigns.reports.access import late_reports
from campaigns.tables import history
from campaigns.tables.live.controls import NamedStep
from campaigns.tables.live.parts import NOTHING, Part, draw_afresh, draw_part, list_part
from rules.labyrinth import commands
from rules.labyrinth.state import PLAYING, Phase, StoryPart
from rules.labyrinth.view import View

ONE_BUTTON_PROMPTS = (
    "begin_after_setup",
    "begin_after_between",
    "deal",
    "last_call",
    "end_early",
    "draw_for_all",
    "close",
    "book",
)
Buttons = dict[str, choices.Choice]


class Riddle(NamedTuple):
    question: str
    answer: str


def single_buttons(scene: Scene, view: View) -> Buttons:
    """The button of each open prompt that has only one, by its command's type."""
    return {
        prompt.options[0].type_name(): choices.choice(prompt, prompt.options[0], scene.cast)
        for prompt in view.prompts
        if prompt.kind in ONE_BUTTON_PROMPTS
    }


def draw_steps(at: Viewpoint, rows: list[Row], buttons: Buttons, undo: NamedStep | None) -> Part:
    view, table = at.view, at.table
    assert view.host
    is_playing = view.phase in PLAYING and not view.cardboard
    story = view.prompt("story")
    reading = choices.decision(story, at.scene.cast).choices if story else []
    # During the moves a chapter must not push the tile from under her hand, unless it is the one
    # that explains the new board, or the room is looking at it.
    story_first = (
        not is_playing or StoryPart.FOUR in view.host.story_due or view.story_showing is not None
    )
    chapter = _draw_story(at, reading, is_open=story_first) if story else NOTHING
    is_over = view.ending is not None and is_superseded(table)
    late = [] if view.phase in PLAYING else late_reports(table.group)
    return draw_part(
        STEPS + "steps.html",
        group_id=table.group_id,
        is_paused=table.paused,
        is_set_aside=table.set_aside and not is_over,
        urgent_rescues=_draw_rescues(at, urgent=True),
        story_before=chapter if story_first else NOTHING,
        step=(
            _draw_moves(at, buttons)
            if view.move or is_playing
            else circle_steps.draw_open_part(at, buttons.get("close_turn"))
            or _draw_other_step(at, rows, buttons, undo)
        ),
        at_hand=circle_steps.draw_at_hand(at),
        late_reports=draw_afresh("reports/late.html", late_reports=late) if late else NOTHING,
        story_after=NOTHING if story_first else chapter,
        other_rescues=_draw_rescues(at, urgent=False),
    )


def _draw_moves(at: Viewpoint, buttons: Buttons) -> Part:
    view, move = at.view, at.view.move
    assert view.host
    is_riddle = view.prompt("riddle") is not None
    step = move.step if move else ""
    decisions = moves.draw_decisions(at, view, named=not is_riddle)
    riddles = _next_riddles(at.scene) if is_riddle else []
    last_card = at.last_card
    return draw_part(
        STEPS + "moves.html",
        heading=draw_part(
            STEPS + "moves_heading.html", mover=at.public.mover, moves_left=view.host.moves_left
        ),
        open_book=buttons.get("open_book"),
        picker=moves.draw_tile_picker(at, view),
        step=step if step in ("review_threat", "drop_items") else "",
        riddle=riddles[0] if riddles else None,
        other_riddles=tuple(riddles[1:]),
        is_last_call=move is None,
        has_items=move is None and bool(decisions),
        end_moves=None if move else buttons.get("end_moves"),
        threat=moves.draw_threat(at),
        decisions=decisions,
        last_move=(
            draw_part(
                STEPS + "last_move.html",
                news=at.news,
                last_card=last_card,
                is_quoted=bool(last_card and at.newest_card and step != "use_items"),
            )
            if at.news and not at.threat
            else NOTHING
        ),
    )


def _next_riddles(scene: Scene) -> list[Riddle | content.SpareRiddle]:
    """The host's own next riddle if she has one, then a spare one of each level."""
    steps = history.standing_steps(scene.table)
    asked = steps.filter(command__type=commands.JudgeAnswer.type_name()).count()
    spares = content.riddle_of_each_level(scene.table.pk * 7 + asked)
    own = unasked_riddles(scene.table.group).values_list("question", "answer")[:1]
    return [*map(Riddle._make, own), *spares]


def _draw_other_step(
    at: Viewpoint, rows: list[Row], buttons: Buttons, undo: NamedStep | None
) -> Part:
    """Any step but the moves on a screen. These show reports and missions, which are rows."""
    view, scene, table = at.view, at.scene, at.table
    assert view.host
    context: dict[str, Any] = {
        "base": at.base,
        "view": view,
        "group": table.group,
        "on_cardboard": view.cardboard,
        "buttons": buttons,
        "prompt_ids": {prompt.kind: prompt.id for prompt in view.prompts},
        "active_rows": [row for row in rows if row.mage.active],
    }
    name = str(view.phase)
    match view.phase:
        case Phase.SETUP | Phase.BETWEEN:
            name = "between"
            notes = draw_panels(hooks.between_meetings_panels, table.group)
            context |= {"next_date": scene.next_date, "undo": undo, "notes_between_meetings": notes}
            context["can_reopen"] = can_reopen(table)
        case Phase.ATTENDANCE:
            context |= _absent(scene)
        case Phase.REPORTS:
            context["outcomes"] = Outcome.choices
            context["unsure"] = sum(row.awaits_verdict and row.is_unsure for row in rows)
        case Phase.DEAL:
            context["pool"] = {str(kind): count for kind, count in view.host.pool.items()}
        case Phase.MOVES:
            name = "on_cardboard"
            context["goal"] = at.public.goal
        case Phase.MISSIONS:
            context["next_part"] = circle_steps.closing_part(at)
            context["still_choosing"] = [row.figure.name for row in rows if row.has_to_choose]
            context["choosers"] = list_part(_draw_chooser(at, row) for row in rows if row.choosing)
        case Phase.FINISHED:
            context |= {
                "table": table,
                "finale": at.public.draw_finale(),
                "next_part": circle_steps.closing_part(at),
                "has_story": view.prompt("story") is not None,
                "is_superseded": is_superseded(table),
                "more_after_the_end": draw_panels(hooks.finished_panels, table.group),
            }
    if view.cardboard:
        context |= cardboard.context(scene, view)
    return draw_afresh(f"{STEPS}{name}.html", **context)


def _draw_chooser(at: Viewpoint, row: Row) -> Part:
    """One player's choice of a mission. Only the host's screen may show the offer of a step."""
    enrolment = at.scene.seats[row.mage.seat].enrolment
    return draw_part(
        STEPS + "chooser.html",
        base=at.base,
        group_id=at.table.group_id,
        seat=row.mage.seat,
        figure=row.figure,
        choosing=row.choosing,
        enrolment_id=row.menu.enrolment_id,
        offer=at.scene.offers.get(enrolment) if enrolment else None,
    )


def _absent(scene: Scene) -> dict[str, Any]:
    """Whoever has said that they won't be there starts unticked."""
    absences = absences_today(scene.table.group)
    away = {each.enrolment_id for each in absences}
    seats = {number for number, seat in scene.seats.items() if seat.enrolment_id in away}
    marked = sent_forms.seats_marked_absent(scene.table, at_first=seats)
    return {"absences": absences, "marked_absent": marked}


def _draw_story(at: Viewpoint, buttons: list[choices.Choice], *, is_open: bool) -> Part:
    assert at.view.host
    due = at.view.host.story_due
    return draw_part(
        STEPS + "story.html",
        base=at.base,
        chapter=at.scene.open_chapter(due[0]),
        show=buttons[0] if len(buttons) > 1 else None,
        finish=buttons[-1],
        more=len(due) - 1,
        open=is_open,
    )


def _draw_rescues(at: Viewpoint, *, urgent: bool) -> Part:
    """One is urgent if the mage is not on the board at all, or is stuck with a tile in hand."""
    view, cast = at.view, at.scene.cast
    stuck, parts = view.prompt("no_place"), []
    for prompt in view.prompts:
        if prompt.kind != "rescue":
            continue
        seat = getattr(prompt.options[0], "seat", 0)
        if urgent == (not view.mage(seat).marker or (stuck is not None and stuck.seat == seat)):
            part = draw_part(
                STEPS + "rescue.html",
                figure=cast[seat],
                is_urgent=urgent,
                choices=tuple(choices.decision(prompt, cast).choices),
                picker=moves.draw_field_picker(at, choices.field_picker(prompt, prompt.options)),
            )
            parts.append(part)
    return list_part(parts)
