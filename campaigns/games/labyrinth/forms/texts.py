"""The forms for a group's own riddles and story."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.core.merging import MergingModelForm
from campaigns.games.labyrinth.models import Riddle, StoryText


class RiddleForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Riddle
        fields = ["question", "answer"]


class StoryForm(MergingModelForm):
    class Meta:
        model = StoryText
        fields = ["title", "text"]
        widgets = {"text": forms.Textarea({"rows": 16})}
        help_texts = {"text": _("Each paragraph is one scene. Leave an empty line between them.")}
