"""What a mage can choose between when new missions are taken."""

from dataclasses import dataclass
from typing import TypeVar

from campaigns.games.labyrinth.presenters import choices
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.missions.cards import Card
from campaigns.tables.cast import Figure
from rules.labyrinth import commands
from rules.labyrinth.view import OwnView, View

Taking = TypeVar("Taking", commands.TakeSpecial, commands.PickMission)
CardChoice = tuple[Card, choices.Choice]


@dataclass(frozen=True)
class MissionChoice:
    held: Card | None
    has_chosen: bool
    partners: tuple[Figure, ...]
    specials: tuple[CardChoice, ...]
    turned: tuple[CardChoice, ...]
    own_level: int
    """Their level, while cards lie face up: a harder card says that it is."""
    turn_over: choices.Choice | None
    keep: choices.Choice | None


def mission_choice(scene: Scene, view: View, own: OwnView) -> MissionChoice:
    cards = scene.mission_cards(own.seat, (*own.special_offers, *own.turned_cards))
    buttons = [
        choices.choice(prompt, option, scene.cast)
        for prompt in view.prompts
        if (prompt.kind, prompt.seat) == ("mission", own.seat)
        for option in prompt.options
        # On a screen, drawing without a choice is what "Deal to all" is for.
        if not isinstance(option, commands.DrawMission)
    ]
    by_type = {type(button.command): button for button in buttons}
    evidence, enrolment = scene.evidence.get(own.seat), scene.seats[own.seat].enrolment
    return MissionChoice(
        held=evidence.assignment.card if evidence else None,
        has_chosen=own.has_chosen,
        partners=tuple(scene.cast[seat] for seat in own.partners),
        specials=_with_cards(buttons, commands.TakeSpecial, cards),
        turned=_with_cards(buttons, commands.PickMission, cards),
        own_level=scene.suiting_of(enrolment).level if enrolment and own.turned_cards else 0,
        turn_over=by_type.get(commands.TurnCards),
        keep=by_type.get(commands.KeepMission),
    )


def _with_cards(
    buttons: list[choices.Choice],
    kind: type[Taking],
    cards: dict[str, Card],
) -> tuple[CardChoice, ...]:
    offered = []
    for button in buttons:
        command = button.command
        # The last mage stays when their player is erased, and has nobody to read a card.
        if isinstance(command, kind) and command.mission in cards:
            offered.append((cards[command.mission], button))
    return tuple(offered)
