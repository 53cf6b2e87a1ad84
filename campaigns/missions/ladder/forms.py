"""The form in which a host and a player set the ladder."""

from typing import Any
from urllib.parse import quote, unquote

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.merging import MergingForm
from campaigns.missions.access import skills_of
from campaigns.missions.drawing import suiting_of
from campaigns.missions.ladder.standing import goals_of
from campaigns.missions.models import MOST_CHOSEN_SKILLS, Mission
from campaigns.missions.skills import skill_name
from campaigns.people.models import Enrolment


def skill_value(key: str) -> str:
    """Returns a skill as its tick is sent. An organisation's own has spaces; a tick cannot."""
    return quote(key)


class LadderForm(MergingForm):
    level = forms.TypedChoiceField(
        label=_("Level"),
        coerce=int,
        choices=lambda: [(level.value, f"{level.value}. {level.label}") for level in Mission.Level],
        widget=forms.RadioSelect,
        help_text=_("No other player sees it, and every level earns the same tiles."),
    )
    goal = forms.TypedChoiceField(
        label=_("The goal to work toward"),
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    skills = forms.MultipleChoiceField(
        label=_("Skills to practise"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Choose one or two together. Missions that practise them come first."),
    )
    left_out_tags = forms.MultipleChoiceField(
        label=_("Leave out missions with these tags"),
        choices=Mission.Tag.choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    easier = forms.BooleanField(
        label=_("Prefer the easier way"),
        required=False,
        help_text=_(
            "It becomes the mission itself, for the same tiles. The card does not call it easier, "
            "and the librarian reads only what the player was asked."
        ),
    )

    def __init__(self, enrolment: Enrolment, data: Any) -> None:
        self.suiting = suiting = suiting_of(enrolment.player)
        self.goals = goals_of(enrolment)
        initial = {
            "level": suiting.level,
            "goal": suiting.goal if suiting.goal in self.goals else "",
            "skills": [skill_value(key) for key in suiting.skills],
            "left_out_tags": suiting.left_out_tags,
            "easier": suiting.easier,
        }
        super().__init__(data, initial=initial)
        fields: Any = self.fields
        keys = dict.fromkeys([*skills_of(enrolment.group.organisation), *suiting.skills])
        fields["skills"].choices = [(skill_value(key), skill_name(key)) for key in keys]
        fields["goal"].choices = [*self.goals.items(), ("", _("No particular goal"))]
        if not self.goals:
            del fields["goal"]

    def clean_skills(self) -> list[str]:
        skills = list(dict.fromkeys(map(unquote, self.cleaned_data["skills"])))
        if len(skills) > MOST_CHOSEN_SKILLS:
            raise forms.ValidationError(_("Choose two skills at most."))
        return skills

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if not given.get("goal"):
            # A goal that only another group's hosts can see is not this form's to untie.
            given["goal"] = None if self.suiting.goal in self.goals else self.suiting.goal
        return given
