"""The mission editor's forms, which also check each mission that is read from a file."""

from collections.abc import Iterable
from typing import Any

import msgspec
from django import forms
from django.conf import settings
from django.utils.functional import cached_property
from django.utils.text import format_lazy
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaigns.core.components import PictureChoice
from campaigns.core.merging import MergingForm
from campaigns.missions.cards import Card, Wording
from campaigns.missions.editor_fields import LONGEST_LINE, MOST_STEPS, Line, Skills, Steps
from campaigns.missions.icons import ICONS
from campaigns.missions.models import Mission
from campaigns.missions.pictures import PICTURES
from campaigns.missions.skills import LONGEST_SKILL, MOST_SKILLS, skill_key

MOST_MINUTES = 180
NEW_CARD = Card(False, Mission.Strand.WAYFINDING, "books", 10, (), {})
PICTURE_FIELDS = tuple(f"picture_{number}" for number in range(1, MOST_STEPS + 1))

MAIN_LINES = ("title", "aim", "steps", "say", "done", "desk")
FOLDED_LINES = (
    (_("Rehearsal and a way out"), ("answer", "other_answer", "say_next", "silent", "if_wrong")),
    (_("An easier way"), ("easier", "easier_say", "easier_if_wrong")),
    (_("Place, things to bring and a question"), ("place", "bring", "afterwards")),
    (_("A hero of the story"), ("hero", "intro")),
)
# With one of these in a single language, two readers would be told different tasks.
IN_BOTH_OR_NEITHER = {
    "easier": _("Write the easier way in both languages, or in neither."),
    "place": _("Write the place in both languages, or in neither."),
}


def _sentence(label: Any, help_text: Any = "", *, required: bool = True) -> Line:
    return Line(
        label=label,
        help_text=help_text,
        required=required,
        max_length=LONGEST_LINE,
        widget=forms.Textarea({"rows": 2}),
    )


def _optional(label: Any, help_text: Any = "") -> Line:
    return _sentence(label, help_text, required=False)


class WordingForm(MergingForm):
    """A mission in one language."""

    title = Line(label=_("Title"), max_length=80)
    aim = _optional(_("Aim"), _("Optional. One sentence on what the player gains."))
    steps = Steps(
        label=_("Steps"),
        help_text=_("One on each line, without numbers. The last can offer showing the card."),
    )
    say = _sentence(_("Say or show this"), _("What the player says or shows at the desk."))
    done = _sentence(_("How you know that it is done"))
    desk = _sentence(_("What the librarian reads"), _("One line: the task to confirm."))
    answer = _optional(_("The likely answer"))
    other_answer = _optional(_("A different answer"), _("A no, or a question back."))
    say_next = _optional(_("What the player says to that"))
    silent = _optional(_("How to do it without speaking"))
    if_wrong = _optional(_("What may go wrong, and a way out"))
    easier = _optional(
        _("The easier task"),
        _("Some players get it instead of the steps, so it must make sense alone."),
    )
    easier_say = _optional(
        _("What to say with the easier way"), _("Only if the usual sentence does not fit.")
    )
    easier_if_wrong = _optional(
        _("A way out of the easier way"), _("Only if the usual one does not fit.")
    )
    place = Line(
        label=_("Place, if not a library"),
        help_text=_("For example: the post office."),
        max_length=80,
        required=False,
    )
    bring = _optional(_("What to bring"))
    afterwards = _optional(_("A question for afterwards"))
    hero = Line(
        label=_("Who sets the mission"),
        help_text=_("Daniel, Idris, Miriam, Salma and Velen have portraits."),
        max_length=40,
        required=False,
    )
    intro = _optional(_("What the hero says"))

    @cached_property
    def typed(self) -> dict[str, Any]:
        return {name: field.to_python(self[name].data) for name, field in self.fields.items()}

    @property
    def is_begun(self) -> bool:
        return any(self.typed.values())

    @property
    def main_lines(self) -> list[forms.BoundField]:
        return [self[name] for name in MAIN_LINES]

    @property
    def folds(self) -> list[tuple[str, list[forms.BoundField], bool]]:
        """Each group of optional lines: its heading, its fields, and whether it starts open."""
        return [
            (
                str(heading),
                [self[name] for name in names],
                any(self[name].value() or self[name].errors for name in names),
            )
            for heading, names in FOLDED_LINES
        ]

    def clean(self) -> None:
        if self.typed["say_next"] and not self.typed["other_answer"]:
            self.add_error("other_answer", _("Write the answer that the player replies to."))


class DetailsForm(MergingForm):
    level = forms.TypedChoiceField(
        label=_("Level"),
        choices=Mission.Level.choices,
        coerce=int,
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
    )
    skills = Skills(label=_("Skills that it practises"), required=False)
    new_skill = Line(
        label=_("A skill of your own"),
        help_text=_("Optional. Players see its name."),
        max_length=LONGEST_SKILL,
        required=False,
    )
    together = forms.BooleanField(label=_("Done by two players, or by the group"), required=False)
    special = forms.BooleanField(
        label=_("Special Mission"),
        required=False,
        help_text=_("Longer, and worth more tiles. You cannot change this after saving."),
    )
    strand = forms.ChoiceField(label=_("Strand"), choices=Mission.Strand.choices)
    minutes = forms.IntegerField(label=_("Minutes"), min_value=1, max_value=MOST_MINUTES)
    tags = forms.MultipleChoiceField(
        label=_("What it needs"),
        choices=Mission.Tag.choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("A host can leave such missions out for a player."),
    )
    icon = forms.ChoiceField(
        label=_("Icon"), choices=list(ICONS.items()), widget=PictureChoice(list(ICONS))
    )

    def __init__(self, data: Any, start: Card, known_skills: Iterable[str]) -> None:
        pictures = dict(zip(PICTURE_FIELDS, start.pictures, strict=False))
        super().__init__(data, initial=msgspec.structs.asdict(start) | pictures)
        self.known_skills = [*known_skills, *start.skills]
        skills: Any = self.fields["skills"]
        skills.offer(self.known_skills)
        by_name = sorted(PICTURES.items(), key=lambda picture: str(picture[1]))
        for number, name in enumerate(PICTURE_FIELDS, 1):
            self.fields[name] = forms.ChoiceField(
                label=format_lazy(_("Picture for step {number}"), number=number),
                choices=[("", _("Chosen from the step's words")), *by_name],
                required=False,
            )

    @property
    def pictures(self) -> list[forms.BoundField]:
        return [self[name] for name in PICTURE_FIELDS]

    def clean(self) -> None:
        skills = self.cleaned_data.get("skills", [])
        if typed := self.cleaned_data.pop("new_skill", ""):
            skills.append(skill_key(typed, self.known_skills))
        self.cleaned_data["skills"] = skills = tuple(dict.fromkeys(skills))
        if len(skills) > MOST_SKILLS:
            self.add_error("skills", _("Choose at most %(most)s skills.") % {"most": MOST_SKILLS})


class Editor:
    """A mission's details, and its wording in each language. One language is enough."""

    def __init__(
        self,
        data: Any,
        start: Card = NEW_CARD,
        known_skills: Iterable[str] = (),
        *,
        is_edit: bool = False,
    ) -> None:
        self.start = start
        self.details = DetailsForm(data, start, known_skills)
        self.details.merges = is_edit
        # A game has already paid, or promised, tiles for the kind that it had.
        self.details.fields["special"].disabled = is_edit
        self.languages: dict[str, WordingForm] = {}
        for code, _name in settings.LANGUAGES:
            initial = msgspec.structs.asdict(start.wording[code]) if code in start.wording else {}
            form = WordingForm(data, prefix=code, initial=initial, use_required_attribute=False)
            form.merges = is_edit
            for field in form.fields.values():
                field.widget.attrs["lang"] = code
                field.required = field.required and form.is_begun
            self.languages[code] = form

    @property
    def main(self) -> WordingForm:
        """The language in sight: the writer's own, unless the mission is only in another."""
        return self.languages[self.start.language if self.start.wording else get_language()]

    @property
    def translations(self) -> list[tuple[str, WordingForm, bool]]:
        """Each other language: its name, its form, and whether it starts open."""
        return [
            (name, form, bool(form.initial) or form.is_begun)
            for code, name in settings.LANGUAGES
            if (form := self.languages[code]) is not self.main
        ]

    def _written(self) -> dict[str, WordingForm]:
        return {code: form for code, form in self.languages.items() if form.is_begun}

    def is_valid(self) -> bool:
        if not self.details.is_bound:
            return False
        written = list(self._written().values())
        if not written:
            self.main.add_error("title", _("Write the mission in at least one language."))
        for name, message in IN_BOTH_OR_NEITHER.items():
            lacking = [form for form in written if not form.typed[name]]
            for form in lacking if len(lacking) < len(written) else ():
                form.add_error(name, message)
        if self.card().pictures and len({len(form.typed["steps"]) for form in written}) > 1:
            message = _("The languages share their pictures, so give both as many steps.")
            written[-1].add_error("steps", message)
        return not any(form.errors for form in (self.details, *self.languages.values()))

    def card(self) -> Card:
        """Returns the card as typed so far, so that it can be previewed before it is valid."""
        if not self.details.is_bound:
            return self.start
        self.details.is_valid()
        details = dict(self.details.cleaned_data)
        details["level"] = details.get("level") or self.start.level
        details["tags"] = tuple(tag for tag in Mission.Tag.values if tag in details.get("tags", ()))
        wording = {code: Wording(**form.typed) for code, form in self._written().items()}
        step_count = max((len(each.steps) for each in wording.values()), default=0)
        pictures = tuple(details.pop(name, "") for name in PICTURE_FIELDS)[:step_count]
        details["pictures"] = pictures if any(pictures) else ()
        return msgspec.structs.replace(self.start, **details, wording=wording)
