"""The form with which a host gives several players one mission."""

from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.missions.access import missions_in_use
from campaigns.missions.drawing import missions_for, suitings_of
from campaigns.missions.models import Mission
from campaigns.tables.access import seats_at
from campaigns.tables.models import Table
from rules.labyrinth.commands import AssignTogether
from rules.labyrinth.state import State


class MissionRow(NamedTuple):
    radio: Any
    mission: Mission
    left_out_for: list[str]
    done_by: list[str]


class TogetherForm(forms.Form):
    seats = forms.TypedMultipleChoiceField(
        label=_("Who goes together"),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Two players, or the whole group. Ask them first."),
        error_messages={
            "required": _("Tick at least two players."),
            "invalid_choice": _("A player that you ticked is no longer in the game."),
        },
    )
    mission = forms.ChoiceField(label=_("Mission"), widget=forms.RadioSelect)

    def __init__(self, table: Table, state: State, data: Any) -> None:
        super().__init__(data)
        self.players = {
            seat.number: seat.enrolment.player
            for seat in seats_at(table.pk)
            if seat.in_game and seat.enrolment and state.mage(seat.number).is_active
        }
        self.completed = {seat: state.mage(seat).completed for seat in self.players}
        self.missions = _missions_to_share(table)
        fields: Any = self.fields
        fields["seats"].choices = [(seat, player.name) for seat, player in self.players.items()]
        fields["mission"].choices = [(each.key, each.card.text.title) for each in self.missions]

    def rows(self) -> list[MissionRow]:
        """Returns the missions, each with the players whom it may not suit."""
        suitings = suitings_of([player.pk for player in self.players.values()])
        rows = []
        for radio, mission in zip(self["mission"], self.missions, strict=True):
            row = MissionRow(radio, mission, [], [])
            for seat, player in self.players.items():
                if set(mission.tags) & set(suitings[player.pk].left_out_tags):
                    row.left_out_for.append(player.name)
                if mission.key in self.completed[seat]:
                    row.done_by.append(player.name)
            rows.append(row)
        return rows

    def command(self) -> AssignTogether:
        return AssignTogether(tuple(self.cleaned_data["seats"]), self.cleaned_data["mission"])


def _missions_to_share(table: Table) -> list[Mission]:
    """Returns those of the group's set or, if it has none, all of the organisation's."""
    in_set = missions_for(table.group).filter(together=True)
    found = in_set if in_set.exists() else missions_in_use(table.group.organisation)
    return list(found.filter(together=True).order_by("level", "pk"))
