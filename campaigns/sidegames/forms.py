from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.people.access import members
from campaigns.people.models import Enrolment, Group
from campaigns.sidegames.games import Game, Variant
from campaigns.sidegames.shelf import switches_in

BOT = "bot"


class OfferForm(forms.Form):
    enabled = forms.BooleanField(
        label=gettext_lazy("Offer short games in this group"),
        help_text=gettext_lazy("They change nothing in the campaign or its evaluation."),
        required=False,
    )
    at_home = forms.BooleanField(
        label=gettext_lazy("Players may start games at home"),
        help_text=gettext_lazy(
            "Alone or against bots. Nobody else sees those games, not even you."
        ),
        required=False,
    )


class SetUpForm(forms.Form):
    """Ends with the switches that the variant has."""

    def add_switches(self, game: Game, variant: Variant) -> None:
        self._switches = switches_in(game, variant)
        for each in self._switches:
            field = forms.BooleanField(label=each.label, initial=each.default, required=False)
            self.fields[each.key] = field

    @property
    def switches(self) -> list[str]:
        return [each.key for each in self._switches if self.cleaned_data[each.key]]


class SeatingForm(SetUpForm):
    def __init__(self, group: Group, game: Game, variant: Variant, data: Any = None) -> None:
        super().__init__(data)
        self._variant = variant
        self._members = {str(each.pk): each for each in members(group)}
        people = [(key, each.player.name) for key, each in self._members.items()]
        self._seats = [f"seat_{number}" for number in range(1, variant.seats[-1] + 1)]
        for index, name in enumerate(self._seats):
            is_needed = index < variant.seats[0]
            spare = [] if is_needed else [("", _("Nobody"))]
            self.fields[name] = forms.ChoiceField(
                label=_("Seat %(number)d") % {"number": index + 1},
                choices=[*spare, *people, (BOT, _("A bot"))],
                initial=people[index][0] if index < len(people) else BOT if is_needed else "",
                required=is_needed,
            )
        self.add_switches(game, variant)

    def clean(self) -> None:
        seated = set()
        for name in self._seats:
            chosen = self.cleaned_data.get(name)
            if chosen in seated and chosen in self._members:
                self.add_error(name, _("This player already has a seat."))
            seated.add(chosen)

    @property
    def players(self) -> list[Enrolment | None]:
        chosen = (self.cleaned_data[name] for name in self._seats)
        return [self._members.get(each) for each in chosen if each]


class HomeForm(SetUpForm):
    def __init__(self, game: Game, variant: Variant, data: Any = None) -> None:
        super().__init__(data)
        self._counts = [seats - 1 for seats in variant.seats]
        if len(self._counts) > 1:
            self.fields["bots"] = forms.TypedChoiceField(
                label=_("How many bots play with you?"),
                help_text=_("A bot is a computer player. With 0 you play alone."),
                choices=[(count, count) for count in self._counts],
                initial=self._counts[0],
                coerce=int,
                widget=forms.RadioSelect,
            )
        self.add_switches(game, variant)

    @property
    def bots(self) -> int:
        count: int = self.cleaned_data.get("bots", self._counts[0])
        return count
