"""Prompts as buttons and as pickers on the board."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.core.sentences import fill
from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.presenters.board import corner_of, sides_in_words
from campaigns.meetings.models import Outcome
from campaigns.tables.cast import Cast, Figure, names_in_words
from rules.labyrinth import advice, commands
from rules.labyrinth.grid import BIT
from rules.labyrinth.pieces import ROTATIONS, SHAPE_OF, Item
from rules.labyrinth.placements import Placement
from rules.labyrinth.refusals import ITEM_NEEDED
from rules.labyrinth.view import View
from rules.protocol import Command, Prompt

BUTTONS: dict[type[Command], tuple[str, Any]] = {
    commands.Bank: ("droplet", _("Turn a tile into mana")),
    commands.Build: ("wall", _("Build with a tile")),
    commands.Discard: ("trash", _("Put the tile away")),
    commands.EndMove: ("check", _("End the move")),
    commands.RevealThreat: ("eye", _("Show the card")),
    commands.WaiveThreat: ("x", _("Waive it")),
    commands.UseShield: ("shield", _("Protect: %(target)s")),
    commands.KeepShield: ("backpack", _("Keep the Shield")),
    commands.CloseShields: ("arrow-right", _("Stop waiting for Shields")),
    commands.Bribe: ("square", _("Give a tile")),
    commands.AskRiddle: ("help", _("Hear the riddle")),
    commands.UseEye: ("eye", _("Swap the tile")),
    commands.UseElixir: ("plus", _("%(target)s gets a tile")),
    commands.UseBall: ("plus", _("%(target)s gets a tile")),
    commands.GiveItem: ("gift", _("Give it away: %(target)s")),
    commands.GiveSpecial: ("gift", _("Give it away: %(target)s")),
    commands.DropItem: ("trash", _("Put it away")),
    commands.BeginTurn: ("player-play", _("Begin the meeting")),
    commands.Deal: ("stack-2", _("Deal the tiles")),
    commands.EndMoves: ("arrow-right", _("Go on to new missions")),
    commands.TurnCards: ("cards", _("Turn the cards over")),
    commands.PickMission: ("check", _("Take this mission")),
    commands.DrawMissingMission: ("cards", _("Draw a new mission")),
    commands.KeepMission: ("repeat", _("Keep the same mission")),
    commands.TakeSpecial: ("star", _("Take this Special Mission")),
    commands.DrawForAll: ("cards", _("Deal to all")),
    commands.CloseTurn: ("flag", _("Close the meeting")),
    commands.OpenBook: ("book", _("Open the Book")),
    commands.ShowStory: ("devices", _("Show it on every screen")),
    commands.FinishStory: ("check", _("I have read it")),
    commands.ArriveLate: ("door-enter", _("Has just arrived")),
    commands.TakeBreak: ("coffee", _("Give a break")),
    commands.ComeBack: ("door-enter", _("Back at the table")),
    commands.LeaveEarly: ("door-exit", _("Leaves early")),
    commands.PauseMage: ("calendar-pause", _("Pause for a long absence")),
    commands.WithdrawMage: ("user-minus", _("Withdraw from the game")),
    commands.ResumeMage: ("user-plus", _("Return to the game")),
    commands.AttachMage: ("route", _("Attach to a path: %(target)s")),
}
ASKED_FIRST: dict[type[Command], Any] = {
    commands.PauseMage: _("This player will need a new path when they return. Pause them?"),
    commands.WithdrawMage: _("This player will leave the game and the group. Withdraw them?"),
}
ON_A_FIELD: dict[type[Command], Any] = {
    commands.UseGauntlet: _("Remove this tile"),
    commands.FreeGauntlet: _("Remove this tile"),
    commands.UseRing: _("Step onto this field"),
}


class Choice(msgspec.Struct, frozen=True):
    command: Command
    offer: str
    label: str
    icon: str

    @property
    def question(self) -> str:
        """What to ask before sending it. Empty for nearly all."""
        return str(ASKED_FIRST.get(type(self.command), ""))

    @property
    def key(self) -> str:
        """For the button's id, by which it keeps the focus when the page around it changes."""
        values = [
            str(value) for value in msgspec.structs.astuple(self.command) if value not in ((), None)
        ]
        return "-".join([self.command.type_name(), *values])


class Place(msgspec.Struct, frozen=True):
    """One option of a picker: a field and, for a tile, how it is turned."""

    field: str
    openings: str = ""
    rank: int = 0
    warning: str = ""

    @property
    def value(self) -> str:
        return f"{self.field} {self.openings}".strip()

    @property
    def label(self) -> str:
        return f"{self.field}: {sides_in_words(self.openings)}" if self.openings else self.field

    @property
    def window(self) -> str:
        """A viewBox on the board: this field and its neighbours."""
        x, y = corner_of(self.field)
        return f"{x - 50} {y - 50} 140 140"

    @property
    def corner(self) -> tuple[int, int]:
        return corner_of(self.field)


@dataclass(frozen=True)
class Picker:
    command_type: str
    prompt_id: str
    seat: int
    places: Sequence[Place]
    confirm: str


@dataclass
class CardOffer:
    """One card in a mage's hand, and what can be done with it."""

    face: content.CardFace
    choices: list[Choice] = field(default_factory=list)
    picker: Picker | None = None


@dataclass(frozen=True)
class Decision:
    prompt: Prompt
    figure: Figure | None
    choices: list[Choice]
    cards: list[CardOffer]


def choice(prompt: Prompt, command: Command, cast: Cast) -> Choice:
    offer = prompt.offer(command)
    match command:
        case commands.JudgeAnswer(right=True):
            return Choice(command, offer, gettext("Right answer"), "check")
        case commands.JudgeAnswer():
            return Choice(command, offer, gettext("Wrong answer"), "x")
        case commands.AttachMage(path=path) if path not in cast:
            return Choice(command, offer, gettext("A path that someone has left"), "route")
        case commands.ArriveLate(verdict=verdict) if verdict:
            label = gettext("Has just arrived (mission: %(verdict)s)") % {
                "verdict": Outcome(verdict).label
            }
            return Choice(command, offer, label, "door-enter")
    icon, label = BUTTONS[type(command)]
    target = cast.get(getattr(command, "target", getattr(command, "path", 0)))
    values = {"target": target.name if target else ""}
    return Choice(command, offer, str(label) % values, icon)


def field_picker(prompt: Prompt, options: Iterable[Command]) -> Picker | None:
    aimed: list[Any] = [option for option in options if type(option) in ON_A_FIELD]
    if not aimed:
        return None
    first = aimed[0]
    places = [Place(option.field) for option in aimed]
    return Picker(first.type_name(), prompt.id, first.seat, places, str(ON_A_FIELD[type(first)]))


def special_card() -> content.CardFace:
    text = gettext("At the end of the meeting you can choose a Special Mission.")
    return content.CardFace("special", gettext("Special Mission card"), text, "art/special.svg")


def _card_for(command: Command) -> content.CardFace | None:
    if isinstance(command, commands.GiveSpecial):
        return special_card()
    if isinstance(command, commands.UseShield):
        return None
    item: Item | None = ITEM_NEEDED.get(type(command), getattr(command, "item", None))
    return content.card_face(item) if item else None


def decision(prompt: Prompt, cast: Cast) -> Decision:
    """A prompt's options, with those that use a card gathered under that card."""
    plain = []
    by_card: dict[content.CardFace, list[Command]] = {}
    for option in prompt.options:
        if face := _card_for(option):
            by_card.setdefault(face, []).append(option)
        elif type(option) not in ON_A_FIELD and not isinstance(option, commands.Lay):
            plain.append(choice(prompt, option, cast))
    cards = [
        CardOffer(
            face,
            [choice(prompt, option, cast) for option in options if type(option) not in ON_A_FIELD],
            field_picker(prompt, options),
        )
        for face, options in by_card.items()
    ]
    return Decision(prompt, cast[prompt.seat] if prompt.seat else None, plain, cards)


def tile_places(view: View, cast: Cast) -> list[Place]:
    """Where the tile in hand may go, in reading order and a quarter turn at a time."""
    places = [
        Place(placement.field, placement.openings, rank, _warning(view, placement, cast))
        for rank, placement in enumerate(advice.ranked_placements(view))
    ]
    return sorted(places, key=_reading_order)


def _reading_order(place: Place) -> tuple[int, int]:
    return BIT[place.field], ROTATIONS[SHAPE_OF[place.openings]].index(place.openings)


def _warning(view: View, placement: Placement, cast: Cast) -> str:
    result = advice.consequences(view, placement)
    sentences = []
    if result.team:
        sentences.append(
            fill(
                gettext("This makes one team: %(names)s."),
                {"names": names_in_words(cast, result.team)},
            )
        )
    if result.arrivals:
        sentences.append(gettext("This reaches the Chamber."))
    if result.turns_altar:
        sentences.append(gettext("This turns over an altar."))
    return " ".join(sentences)
