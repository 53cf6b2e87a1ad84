"""The two steps of an import.

The list itself stays in the browser, which sends it again with each answer. So the server keeps
nothing between the steps, and sends back only the names.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from django import forms
from django.core import signing
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import tokens
from campaigns.errors import RefusedError
from campaigns.rosters.reading.limits import check_size, refusal
from campaigns.rosters.reading.questions import AmbiguousError, Answers

Listed = TypeVar("Listed")
_TOPICS = ("sheet", "column", "order")


class SourceForm(forms.Form):
    file = forms.FileField(label=_("A CSV or XLSX file"), required=False)
    text = forms.CharField(
        label=_("Or paste the list"), required=False, widget=forms.Textarea({"rows": 6})
    )


class Source:
    """A posted file or text, and the answers given about it."""

    def __init__(self, data: Any, files: Any) -> None:
        upload, text = files.get("file"), data.get("text", "")
        if bool(upload) == bool(text.strip()):
            raise refusal(gettext("Choose a file or paste a list, but only one of the two."))
        if upload:
            check_size(upload.size)
        self.raw: bytes = upload.read() if upload else text.encode()
        self.digest = tokens.signature("roster-source", self.raw.hex()).hex()
        # Answers about one list must not be taken for answers about the next.
        is_same = data.get("answers_for") == self.digest
        self.answers = {topic: data.get(topic, "") if is_same else "" for topic in _TOPICS}

    def read(
        self, reader: Callable[[bytes, Answers], Listed]
    ) -> tuple[Listed | None, "QuestionsForm"]:
        """Reads again for each answer, so that answered questions stay on the page to change."""
        form = QuestionsForm(initial={"answers_for": self.digest})
        given: dict[str, str] = {}
        while True:
            try:
                return reader(self.raw, Answers(**given)), form
            except AmbiguousError as doubt:
                answer = self.answers[doubt.topic]
                form.ask(doubt, answer)
                if not answer or answer not in doubt.choices:
                    return None, form
                given[doubt.topic] = answer
            except RefusedError as refused:
                form.refusal = refused.message
                return None, form


class QuestionsForm(forms.Form):
    use_required_attribute = False
    refusal = ""
    answers_for = forms.CharField(widget=forms.HiddenInput)

    def ask(self, doubt: AmbiguousError, answer: str) -> None:
        self.fields[doubt.topic] = forms.ChoiceField(
            label=doubt.question,
            choices=list(doubt.choices.items()),
            initial=answer,
            widget=forms.RadioSelect,
        )


def seal(listed: object, purpose: str) -> str:
    return signing.dumps(msgspec.to_builtins(listed), salt=purpose, compress=True)


def unseal(sealed: str, kind: type[Listed], purpose: str) -> Listed:
    try:
        return msgspec.convert(signing.loads(sealed, salt=purpose), kind)
    except signing.BadSignature:
        raise refusal(gettext("This preview is no longer valid. Give the list again.")) from None
