"""What a report could give away besides its own figures."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.evaluation.funder.content import Content
from campaigns.evaluation.funder.disclosure import Told, is_small
from campaigns.evaluation.models import FunderReport
from campaigns.evaluation.scope import Scope
from campaigns.people.models import Organisation


@dataclass(frozen=True)
class Overlap:
    report: FunderReport
    close_figures: list[str]
    """Those in which subtracting one report from the other leaves 1 to 4."""


def overlaps(scope: Scope, content: Content) -> list[Overlap]:
    """The submitted reports that may count some of the same rows."""
    earlier = scope.organisation.funder_reports.exclude(since__gt=scope.until)
    if scope.since:
        earlier = earlier.filter(until__gte=scope.since)
    if scope.group:
        earlier = earlier.exclude(group__in=scope.organisation.groups.exclude(pk=scope.group.pk))
    return [Overlap(report, _close_figures(content, report.content)) for report in earlier]


def _close_figures(ours: Content, theirs: Content) -> list[str]:
    earlier = {line.key: line for line in theirs.lines}
    names = [
        line.name
        for line in ours.lines
        if (same := earlier.get(line.key))
        and (_are_close(line.told, same.told) or _are_close(line.lower, same.lower))
    ]
    for mine, other in zip(_bars(ours), _bars(theirs), strict=False):
        if is_small(abs(mine[1] - other[1])):
            names.append(mine[0])
    return names


def _bars(content: Content) -> list[tuple[str, int]]:
    return [bar for section in content.sections for bar in section.bars]


def _are_close(one: Told, other: Told) -> bool:
    return any(
        first is not None and second is not None and is_small(abs(first - second))
        for first, second in zip(_known(one), _known(other), strict=True)
    )


def _known(told: Told) -> tuple[int | None, ...]:
    rest = None if told.part is None or told.whole is None else told.whole - told.part
    return told.part, told.whole, rest


def players_named(organisation: Organisation, texts: Iterable[str]) -> list[str]:
    """Names as they are stored. Capitals matter, so that Maja is not found in “5 maja”."""
    words = _spaced(" ".join(texts))
    names = organisation.players.values_list("name", flat=True)
    return sorted({name for name in names if _spaced(name).strip() and _spaced(name) in words})


def _spaced(text: str) -> str:
    words = re.findall(r"\w+", text)
    return f" {' '.join(words)} "
