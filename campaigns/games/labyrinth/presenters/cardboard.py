"""The host's side of a meeting on cardboard: the bag, the cards, and what she can report."""

from collections import defaultdict
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.access import unasked_riddles
from campaigns.games.labyrinth.presenters.choices import Choice
from campaigns.games.labyrinth.presenters.scene import Scene
from rules.labyrinth import commands, story
from rules.labyrinth.pieces import Kind
from rules.labyrinth.state import StoryPart
from rules.labyrinth.view import View
from rules.protocol import Command, Prompt

SYMBOLS = {Kind.THREAT: _("Skull"), Kind.ITEM: _("Chest"), Kind.SPECIAL: _("Knight")}
BUTTONS: dict[Any, tuple[str, Any]] = {
    StoryPart.WATER: ("book", _("The first crystal: water")),
    StoryPart.EARTH: ("book", _("The first crystal: earth")),
    StoryPart.FIRE: ("book", _("The first crystal: fire")),
    StoryPart.AIR: ("book", _("The first crystal: air")),
    commands.OpenBook: ("lock-open", _("The Book opens")),
    commands.DeclareWin: ("flag", _("All four crystals are found")),
}
COUNTED_CUES = {
    StoryPart.TWO: (
        story.TILES_FOR_PART_TWO,
        ngettext_lazy(
            "Over half of the mages have laid %d tile", "Over half of the mages have laid %d tiles"
        ),
    ),
    StoryPart.THREE: (
        story.TILES_IN_A_TURN,
        ngettext_lazy(
            "Someone is within %d tile of the Chamber", "Someone is within %d tiles of the Chamber"
        ),
    ),
}
IN_THE_BAG = {
    Kind.ROAD: _("Roads"),
    Kind.THREAT: _("Skulls"),
    Kind.ITEM: _("Chests"),
    Kind.SPECIAL: _("Knights"),
}


def context(scene: Scene, view: View) -> dict[str, Any]:
    assert view.host
    draws: dict[int, list[Choice]] = defaultdict(list)
    returns: dict[int, list[Choice]] = defaultdict(list)
    milestones = []
    for prompt in view.prompts:
        for option in prompt.options if prompt.kind in ("cards", "milestone") else ():
            match option:
                case commands.DrawCard(seat=seat, kind=kind):
                    label = str(SYMBOLS[kind])
                    draws[seat].append(Choice(option, prompt.offer(option), label, kind))
                case commands.ReturnItem(seat=seat, item=item):
                    name = content.card_face(item).name
                    returns[seat].append(Choice(option, prompt.offer(option), name, "x"))
                case commands.CueStory(part=part) if part in COUNTED_CUES:
                    tiles, sentence = COUNTED_CUES[part]
                    label = sentence % story.scaled(tiles, short=view.host.short)
                    milestones.append(Choice(option, prompt.offer(option), label, "book"))
                case commands.CueStory(part=part):
                    milestones.append(_button(prompt, option, part))
                case _:
                    milestones.append(_button(prompt, option, type(option)))
    earned = sum(each.judgement.tiles for each in view.host.mages if each.judgement)
    return {
        "bag": [(kind, name, view.host.pool.get(kind, 0)) for kind, name in IN_THE_BAG.items()],
        "bag_lacks": max(earned - sum(view.host.pool.values()), 0),
        "hands": [(scene.cast[seat], choices, returns[seat]) for seat, choices in draws.items()],
        "milestones": milestones,
        "riddles": _riddles(scene, view.turn) if draws else [],
    }


def _riddles(scene: Scene, turn: int) -> list[Any]:
    """The host's own, then spares. Nobody says which were asked, so each meeting has new spares."""
    return [*unasked_riddles(scene.table.group), *content.riddle_of_each_level(turn)]


def _button(prompt: Prompt, command: Command, key: Any) -> Choice:
    icon, label = BUTTONS[key]
    return Choice(command, prompt.offer(command), str(label), icon)
