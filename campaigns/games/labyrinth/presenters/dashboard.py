"""The host's live screen: the toolbar, the meeting's step, the board, the roster and requests."""

from django.utils.translation import gettext as _

from campaigns.core.sentences import fill
from campaigns.games.labyrinth.presenters import choices, effects, narration
from campaigns.games.labyrinth.presenters.public_parts import STEPS
from campaigns.games.labyrinth.presenters.roster import Row, draw_roster, roster_rows
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.games.labyrinth.presenters.steps import draw_steps, single_buttons
from campaigns.games.labyrinth.presenters.undoing import can_undo
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.tables import history
from campaigns.tables.live.controls import NamedStep, draw_history
from campaigns.tables.live.parts import (
    NOTHING,
    Part,
    draw_afresh,
    draw_part,
    list_items,
    list_part,
    text_part,
)
from campaigns.tables.models import Screen, Signal, Step
from campaigns.tables.presenters import requests_in_group
from rules.labyrinth import commands
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import PLAYING
from rules.protocol import Command


def draw_dashboard(at: Viewpoint) -> Part:
    view, scene, table, public = at.view, at.scene, at.table, at.public
    rows, buttons = roster_rows(scene, view), single_buttons(scene, view)
    is_playing = view.phase in PLAYING and not view.cardboard
    focus = view.mage(view.move.seat).marker if view.move else None
    newest = history.step_to_undo(table)
    # During a meeting the newest step is of that meeting, so the check would only cost a query.
    undo = _name_step(scene, newest) if public.in_meeting or can_undo(table, newest) else None
    can_redo = not scene.recent.ends_with_command()
    redo = _name_step(scene, history.step_to_redo(table)) if can_redo else None
    return draw_part(
        "games/labyrinth/live/host.html",
        revision=public.revision,
        announce=text_part(f"{at.news} {at.status.now}" if public.mover else at.news),
        phase=view.phase,
        meeting=view.turn + 1,
        in_meeting=public.in_meeting,
        has_ended=view.ending is not None,
        is_playing=is_playing,
        plan=public.plan,
        history=draw_history(at.base, undo, redo, is_paused=table.paused),
        story_on_show=_draw_story_on_show(at),
        steps=draw_steps(at, rows, buttons, undo),
        announcements=at.draw_announcements(),
        bot=at.draw_bot_control(),
        moment_on_show=_draw_moment_on_show(at),
        quiet=effects.draw_quiet_notice(at),
        effects=effects.draw_effect_switches(at),
        board=at.draw_board(focus, close=is_playing),
        people=draw_roster(at, rows, buttons.get("end_moves"), is_playing=is_playing),
        log=draw_part(
            STEPS + "log.html",
            has_moments=bool(at.moments),
            moments=list_items(each.text for each in at.moments),
        ),
        board_text=scene.picture.words,
        requests=list_part(_draw_request(at, rows, *signal) for signal in scene.signals),
        requests_elsewhere=(
            draw_afresh("tables/requests.html", requests=requests_in_group(table, here_too=False))
            if table.set_aside
            else NOTHING
        ),
    )


def _draw_story_on_show(at: Viewpoint) -> Part:
    story = at.view.prompt("story")
    if not (story and at.view.story_showing):
        return NOTHING
    end_reading = choices.decision(story, at.scene.cast).choices[0]
    return draw_part(STEPS + "story_on_show.html", end_reading=end_reading.offer)


def _draw_moment_on_show(at: Viewpoint) -> Part:
    highlights = None if at.view.story_showing else at.scene.highlights
    if not (highlights and at.table.screens.filter(kind=Screen.Kind.WALL).exists()):
        return NOTHING
    return draw_part(STEPS + "moment_on_show.html", base=at.base, step=text_part(highlights.step))


def _draw_request(at: Viewpoint, rows: list[Row], seat: int, kind: str) -> Part:
    buttons = (button for row in rows if row.mage.seat == seat for button in row.menu.buttons)
    breaks = (button for button in buttons if isinstance(button.command, commands.TakeBreak))
    return draw_part(
        STEPS + "request.html",
        base=at.base,
        table_id=at.table.pk,
        figure=at.scene.cast[seat],
        kind=kind,
        give_break=next(breaks, None) if kind == Signal.Kind.BREAK else None,
    )


def _name_step(scene: Scene, step: Step | None) -> NamedStep | None:
    return NamedStep(step.number, describe(step, scene)) if step else None


def describe(step: Step, scene: Scene) -> str:
    """A step in one sentence, for the undo and redo buttons."""
    assert step.command
    happened = LABYRINTH.read_events(step.events)
    wordless: dict[type[Command], str] = {
        commands.Judge: _("The verdicts on the reports."),
        commands.DrawForAll: _("The drawing of missions."),
        commands.AssignTogether: _("The giving of a mission to do together."),
        commands.EndMove: _("The end of a move."),
        commands.KeepShield: _("The choice to keep a Shield."),
        commands.CloseShields: _("Going on without a Shield."),
    }
    if step.command["type"] == commands.CorrectVerdict.type_name():
        return fill(
            _("A corrected verdict: %(name)s."), {"name": scene.cast[step.command["seat"]].name}
        )
    for command_type, text in wordless.items():
        if command_type.type_name() == step.command["type"]:
            return text
    return narration.sentence(happened[0], scene.cast)
