"""Puts announced changes into words. They give no reason, so that nobody feels hurried."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.labyrinth.commands import WithdrawChange
from rules.labyrinth.state import Change
from rules.labyrinth.view import View


@dataclass(frozen=True)
class Notice:
    meeting: int
    heading: str
    text: str
    withdrawal: str
    """The offer that calls it off. Only the host has one."""


def notices(view: View) -> list[Notice]:
    prompt = view.prompt("announce")
    found = []
    for each in view.announcements:
        withdrawal = prompt.offer(WithdrawChange(each.turn)) if prompt else ""
        meeting = each.turn + 1
        found.append(
            Notice(meeting, heading(each.change, meeting), in_words(each.change), withdrawal)
        )
    return found


def heading(change: Change, meeting: int | None = None) -> str:
    """Says when a change comes: at this meeting or, given none, today."""
    if change.way and meeting:
        return _("Velen's spirit will show a way at meeting %(meeting)d.") % {"meeting": meeting}
    if change.way:
        return _("Velen's spirit shows a way.")
    if meeting:
        return _("The rules change at meeting %(meeting)d.") % {"meeting": meeting}
    return _("The rules change today.")


def in_words(change: Change) -> str:
    return " ".join(_sentences(change))


def _sentences(change: Change) -> Iterator[str]:
    if count := change.basic:
        yield ngettext(
            "A Basic Mission will give %(count)d tile.",
            "A Basic Mission will give %(count)d tiles.",
            count,
        ) % {"count": count}
    if count := change.special:
        yield ngettext(
            "A Special Mission will give %(count)d tile.",
            "A Special Mission will give %(count)d tiles.",
            count,
        ) % {"count": count}
    if count := change.book_price:
        yield ngettext(
            "The Book will need %(count)d point of mana for each mage.",
            "The Book will need %(count)d points of mana for each mage.",
            count,
        ) % {"count": count}
    if change.hint:
        yield _("Any empty altars leave the board. Every face-down altar then holds a crystal.")
        yield _("All paths join into one team.")
    elif change.way:
        yield _("The mages outside the Chamber join into one team.")
    if change.is_help:
        yield _corridors(change)


def _corridors(change: Change) -> str:
    if change.way is None:
        return _("Corridors appear, halfway to each face-down altar.")
    if change.hint:
        return ngettext(
            "Corridors appear, and stop %(count)d tile before each face-down altar.",
            "Corridors appear, and stop %(count)d tiles before each face-down altar.",
            change.way,
        ) % {"count": change.way}
    return ngettext(
        "Corridors appear on each path, and stop %(count)d tile before the Chamber.",
        "Corridors appear on each path, and stop %(count)d tiles before the Chamber.",
        change.way,
    ) % {"count": change.way}
