"""The forms with which a host corrects a campaign. Each builds one command."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.presenters.board import sides_in_words
from campaigns.meetings.models import Outcome
from campaigns.missions.access import missions_in_use
from campaigns.missions.drawing import missions_for
from campaigns.missions.presenters import missions_by_level
from campaigns.tables.access import seats_at
from campaigns.tables.cast import cast_of
from campaigns.tables.models import NOTE_LENGTH, Table
from rules.labyrinth import commands
from rules.labyrinth.corrections import MOST_COUNTED
from rules.labyrinth.pieces import SHAPE_OF, Item
from rules.labyrinth.state import Mage, State, Verdict
from rules.protocol import Command


class CorrectionForm(forms.Form):
    """The base of every correction: whose mage it is about, and the host's reason."""

    title: Any
    seat = forms.TypedChoiceField(label=_("Player"), coerce=int)
    reason = forms.CharField(
        label=_("Reason"),
        max_length=NOTE_LENGTH,
        help_text=_("Only hosts see it, in the chronicle."),
    )

    def __init__(self, table: Table, state: State, data: Any, initial: Any) -> None:
        super().__init__(data, initial=initial)
        self.fields["reason"] = self.fields.pop("reason")
        if "seat" in self.fields:
            cast = cast_of(seats_at(table.pk))
            names = {
                mage.seat: cast[mage.seat].player or cast[mage.seat].name for mage in state.active
            }
            labels = [(seat, self.label(name, state.mage(seat))) for seat, name in names.items()]
            self.set_choices("seat", [("", "—"), *labels])

    def label(self, name: str, mage: Mage) -> str:
        return name

    def set_choices(self, name: str, choices: Any) -> None:
        field: Any = self.fields[name]
        field.choices = choices

    def command(self) -> Command:
        raise NotImplementedError


class FieldName(forms.CharField):
    """A square of the board, such as D4, typed in any case and with any spaces."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Field"), max_length=4, help_text=_("A letter and a number, such as D4.")
        )

    def to_python(self, value: Any) -> str:
        return "".join((super().to_python(value) or "").upper().split())


class PutTileForm(CorrectionForm):
    title = _("Lay or turn a tile")
    field = FieldName()
    openings = forms.ChoiceField(
        label=_("Open sides"), choices=lambda: [(each, sides_in_words(each)) for each in SHAPE_OF]
    )

    def command(self) -> Command:
        given = self.cleaned_data
        return commands.PutTile(given["field"], given["openings"], given["seat"])


class RemoveTileForm(CorrectionForm):
    title = _("Remove a tile")
    seat = None  # type: ignore[assignment]
    field = FieldName()

    def command(self) -> Command:
        return commands.RemoveTile(self.cleaned_data["field"])


class StackForm(CorrectionForm):
    title = _("Set a stack")
    size = forms.IntegerField(label=_("Tiles in the stack"), min_value=0, max_value=MOST_COUNTED)

    def command(self) -> Command:
        return commands.CorrectStack(self.cleaned_data["seat"], self.cleaned_data["size"])


class ManaForm(CorrectionForm):
    title = _("Set the mana")
    seat = None  # type: ignore[assignment]
    mana = forms.IntegerField(label=_("Mana"), min_value=0, max_value=MOST_COUNTED)

    def command(self) -> Command:
        return commands.CorrectMana(self.cleaned_data["mana"])


class ItemForm(CorrectionForm):
    title = _("Give or take an item")
    item = forms.ChoiceField(label=_("Item"))
    change = forms.ChoiceField(
        label=_("What to do"),
        choices=[("give", _("Give it")), ("take", _("Take it away"))],
        initial="give",
        widget=forms.RadioSelect,
    )

    def __init__(self, table: Table, state: State, data: Any, initial: Any) -> None:
        super().__init__(table, state, data, initial)
        deck = state.kit.supply.items
        self.set_choices("item", [(item.value, content.card_face(item).name) for item in deck])

    def command(self) -> Command:
        given = self.cleaned_data
        return commands.CorrectItem(given["seat"], Item(given["item"]), given["change"] == "give")


class VerdictForm(CorrectionForm):
    title = _("Change a verdict")
    verdict = forms.ChoiceField(
        label=_("The right verdict"),
        choices=Outcome.choices,
        widget=forms.RadioSelect,
        help_text=_("The difference in tiles is added or removed at the bottom of the stack."),
    )

    def label(self, name: str, mage: Mage) -> str:
        verdict = mage.judgement.verdict if mage.judgement else None
        return f"{name}: {Outcome(verdict).label}" if verdict else name

    def command(self) -> Command:
        given = self.cleaned_data
        return commands.CorrectVerdict(given["seat"], Verdict(given["verdict"]))


class MissionForm(CorrectionForm):
    title = _("Choose a mission")
    mission = forms.ChoiceField(label=_("Mission"))

    def __init__(self, table: Table, state: State, data: Any, initial: Any) -> None:
        super().__init__(table, state, data, initial)
        drawn = missions_for(table.group).filter(together=False)
        in_use = missions_in_use(table.group.organisation)
        others = in_use.filter(together=False).exclude(pk__in=drawn)
        groups = [*missions_by_level(drawn), (_("Outside this group's set"), others)]
        self.set_choices(
            "mission",
            [
                (heading, [(mission.key, mission.card.text.title) for mission in missions])
                for heading, missions in groups
                if missions
            ],
        )
        # Picking a mission by hand is often no correction at all.
        self.fields["reason"].required = False

    def command(self) -> Command:
        return commands.AssignMission(self.cleaned_data["seat"], self.cleaned_data["mission"])


CORRECTIONS: dict[str, type[CorrectionForm]] = {
    "verdict": VerdictForm,
    "mission": MissionForm,
    "item": ItemForm,
    "tile": PutTileForm,
    "removal": RemoveTileForm,
    "stack": StackForm,
    "mana": ManaForm,
}


def corrections_for(state: State) -> list[str]:
    """Returns the keys of the `CORRECTIONS` that make sense in this state."""
    if state.cardboard:
        return ["verdict", "mission", "item"]
    return [kind for kind in CORRECTIONS if not (kind == "mana" and state.board.dungeon)]
