"""A set of missions as one JSON file. docs/mission-files.md describes the format."""

import hashlib
import json
import re
import unicodedata
from typing import Any, NamedTuple
from urllib.parse import quote

import msgspec
from django import forms
from django.conf import settings
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.missions.cards import Card, Wording
from campaigns.missions.editor import PICTURE_FIELDS, DetailsForm, Editor
from campaigns.missions.editor_fields import Line
from campaigns.missions.models import MOST_IN_A_SET, SET_NAME_LENGTH, MissionSet
from campaigns.uploads.text import read_text

FORMAT = "labirynt-missions"
VERSION = 2
READABLE_VERSIONS = ("1", "2")
"""Version 2 only adds optional fields, so one reader serves both."""
MOST_MEGABYTES = 2
MOST_BYTES = MOST_MEGABYTES * 1_000_000

_FILE = {"format": str, "version": int, "name": str, "missions": list}
_MISSION = {
    "special": bool,
    "strand": str,
    "icon": str,
    "minutes": int,
    "tags": tuple,
    "level": int,
    "together": bool,
    "skills": tuple,
    "pictures": tuple,
    "wording": dict,
}
_WORDING: dict[str, type] = dict.fromkeys(Wording.__struct_fields__, str)
_WORDING["steps"] = tuple


class SetFile(NamedTuple):
    name: str
    cards: list[Card]

    @property
    def fingerprint(self) -> str:
        parts = [self.name, *sorted({card.fingerprint for card in self.cards})]
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def write(contents: SetFile, indent: int | None = 2) -> str:
    missions = msgspec.to_builtins(contents.cards)
    document = {"format": FORMAT, "version": VERSION, "name": contents.name, "missions": missions}
    return json.dumps(document, ensure_ascii=False, indent=indent) + "\n"


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise _refusal(_("The file is larger than %(most)s MB.") % {"most": MOST_MEGABYTES})


def read(raw: bytes | str) -> SetFile:
    """Reads and checks a file. Raises `RefusedError`, naming the mission and field at fault."""
    check_size(len(raw))
    document = _parse_json(
        raw if isinstance(raw, str) else read_text(raw, "bad_mission_file").content
    )
    if not isinstance(document, dict) or _keyword(document.get("format")) != FORMAT:
        raise _refusal(_("This is not a file of Labirynt missions."))
    if _keyword(document.get("version")).removesuffix(".0") not in READABLE_VERSIONS:
        message = _("This Labirynt reads only files in which “version” is one of: %(version)s.")
        raise _refusal(message % {"version": ", ".join(READABLE_VERSIONS)})
    document = _checked_fields(document, _FILE, "", "")
    try:
        name = Line(max_length=SET_NAME_LENGTH).clean(document.get("name"))
    except forms.ValidationError as error:
        raise _field_refusal("", "name", error.messages[0]) from None
    entries = document.get("missions", [])
    if not entries:
        raise _refusal(_("The file holds no missions."))
    if len(entries) > MOST_IN_A_SET:
        raise _refusal(too_many(len(entries)))
    cards = [_read_card(number, entry) for number, entry in enumerate(entries, 1)]
    return SetFile(name, list({card.fingerprint: card for card in cards}.values()))


def too_many(count: int) -> str:
    message = _("A set holds at most %(most)s missions. This one would have %(count)s.")
    return message % {"most": MOST_IN_A_SET, "count": count}


def _parse_json(text: str) -> Any:
    if not text.strip():
        raise _refusal(_("The file is empty."))
    # Text copied from a chat keeps its code fence. The lines stay, for errors to count.
    text = re.sub(r"(?m)^```\w*", "", text)
    try:
        return json.loads(text, object_pairs_hook=_Object, strict=False)
    except json.JSONDecodeError as error:
        message = _(
            "The file is not valid JSON at line %(line)s, column %(column)s. "
            "Check the commas, brackets and quotation marks there."
        )
        raise _refusal(message % {"line": error.lineno, "column": error.colno}) from None
    except (ValueError, RecursionError):
        raise _refusal(_("This is not a file of Labirynt missions.")) from None


class _Object(dict[str, Any]):
    """Remembers a field that is written twice, of which JSON would silently keep the last."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        self.repeated: str | None = None
        for name, value in pairs:
            if name in self:
                self.repeated = name
            self[name] = value


def _checked_fields(given: Any, kinds: dict[str, type], mission: str, path: str) -> dict[str, Any]:
    """Checks an object's fields against `kinds`, and returns those that are not null.

    In `kinds`, `tuple` stands for a list of texts.
    """
    if given.repeated is not None:
        raise _field_refusal(mission, path + given.repeated, _("It is written twice."))
    expected = {
        str: _("It must be text in quotation marks."),
        int: _("It must be a whole number."),
        bool: _("It must be true or false."),
        list: _("It must be a list in square brackets."),
        tuple: _("It must be a list of texts in square brackets."),
        dict: _("It must be an object in curly brackets."),
    }
    for name, value in given.items():
        if name not in kinds:
            message = _("There is no such field. Use: %(names)s.") % {"names": ", ".join(kinds)}
            raise _field_refusal(mission, path + name, message)
        if value is not None and not _is_of_kind(value, kinds[name]):
            raise _field_refusal(mission, path + name, expected[kinds[name]])
    return {name: value for name, value in given.items() if value is not None}


def _is_of_kind(value: Any, kind: type) -> bool:
    if kind is tuple:
        return isinstance(value, list) and all(isinstance(each, str) for each in value)
    if kind is int:
        return type(value) in (int, float) or (isinstance(value, str) and value.strip().isdecimal())
    return isinstance(value, kind)


def _read_card(number: int, entry: Any) -> Card:
    mission = _name_of(number, entry)
    if not isinstance(entry, dict):
        raise _refusal(f"{mission}: " + _("It must be an object in curly brackets."))
    data = _checked_fields(entry, _MISSION, mission, "")
    data |= {name: _keyword(data.get(name, "")) for name in ("strand", "icon")}
    data["tags"] = [_keyword(tag) for tag in data.get("tags", ())]
    data["skills"] = [quote(skill, errors="ignore") for skill in data.get("skills", ())]
    # JSON may spell a whole number as 2.0 or "2".
    data["level"] = _keyword(data.get("level", "")).removesuffix(".0")
    pictures = [_keyword(key) for key in data.pop("pictures", ())]
    data |= dict(zip(PICTURE_FIELDS, pictures, strict=False))
    languages: dict[str, type] = {code: dict for code, _name in settings.LANGUAGES}
    wordings = _checked_fields(data.pop("wording", _Object([])), languages, mission, "wording.")
    for code, wording in wordings.items():
        fields = _checked_fields(wording, _WORDING, mission, f"wording.{code}.")
        data |= {f"{code}-{name}": value for name, value in fields.items()}
    editor = Editor(data)
    if not editor.is_valid():
        for form in (editor.details, *editor.languages.values()):
            path = "" if isinstance(form, DetailsForm) else f"wording.{form.prefix}."
            for name, errors in form.errors.items():
                field = "pictures" if name in PICTURE_FIELDS else path + name
                raise _field_refusal(mission, field, str(errors[0]))
    card = editor.card()
    if pictures and len(pictures) != len(card.steps):
        raise _field_refusal(mission, "pictures", _("Give one picture for each step, or none."))
    return card


def _keyword(value: Any) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip().lower()


def _name_of(number: int, entry: Any) -> str:
    wordings = entry.get("wording") if isinstance(entry, dict) else None
    for wording in wordings.values() if isinstance(wordings, dict) else ():
        if isinstance(wording, dict) and isinstance(title := wording.get("title"), str) and title:
            return _("Mission %(number)s (“%(title)s”)") % {"number": number, "title": title[:80]}
    return _("Mission %(number)s") % {"number": number}


def _field_refusal(mission: str, field: str, problem: str) -> RefusedError:
    message = (
        _("%(mission)s, field “%(field)s”: %(problem)s")
        if mission
        else _("Field “%(field)s”: %(problem)s")
    )
    return _refusal(message % {"mission": mission, "field": field[:80], "problem": problem[:300]})


def _refusal(message: str) -> RefusedError:
    # The message quotes the file, which may hold half of a surrogate pair.
    return RefusedError("bad_mission_file", message.encode(errors="replace").decode(), 400)


def contents_of(mission_set: MissionSet) -> SetFile:
    missions = mission_set.missions.filter(retired=False)
    return SetFile(mission_set.name, [mission.card for mission in missions])
