"""What a mission lets a player practise, named as a player would name it.

An organisation's own skill has no row. Its key is its name, and it exists while a mission has it.
"""

from collections.abc import Iterable

from django.utils.translation import pgettext_lazy

LONGEST_SKILL = 60
MOST_SKILLS = 4

SKILLS = {
    "finding": pgettext_lazy("skill", "Finding places and information"),
    "asking": pgettext_lazy("skill", "Asking for help"),
    "talking": pgettext_lazy("skill", "Talking with someone"),
    "needs": pgettext_lazy("skill", "Choosing what suits me"),
    "company": pgettext_lazy("skill", "Being among people"),
    "errands": pgettext_lazy("skill", "Running my own errands"),
    "surprises": pgettext_lazy("skill", "Handling a no or a change"),
    "planning": pgettext_lazy("skill", "Planning ahead"),
}


def skill_name(key: str) -> str:
    return str(SKILLS.get(key, key))


def skill_key(name: str, own: Iterable[str] = ()) -> str:
    """Returns the key of the skill with this name in any case, or else the name as a new key."""
    wanted = name.casefold()
    known = (
        key for key in (*SKILLS, *own) if wanted in (key.casefold(), skill_name(key).casefold())
    )
    return next(known, name)
