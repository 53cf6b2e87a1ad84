"""Narrowing the hosts' list of missions."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.missions.models import Mission


class CatalogueFilter(forms.Form):
    level = forms.TypedChoiceField(
        label=_("Level"),
        choices=[("", _("Every level")), *Mission.Level.choices],
        coerce=int,
        required=False,
    )
    skill = forms.ChoiceField(label=_("Skill"), required=False)

    def __init__(self, data: Any, skills: dict[str, str]) -> None:
        super().__init__(data)
        skill: Any = self.fields["skill"]
        skill.choices = [("", _("Every skill")), *skills.items()]

    def narrow(self, missions: Iterable[Mission]) -> list[Mission]:
        """Returns the missions that match. A choice that is not on offer shows its error."""
        self.is_valid()
        level, skill = self.cleaned_data.get("level"), self.cleaned_data.get("skill")
        return [
            mission
            for mission in missions
            if (not level or mission.level == level) and (not skill or skill in mission.skills)
        ]
