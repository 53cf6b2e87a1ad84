"""A tally as the dashboard shows it."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.core.charts import Chart, Series, ticks_up_to
from campaigns.evaluation.figures import breakdowns, numbers
from campaigns.evaluation.figures import definitions as counts
from campaigns.evaluation.figures.counting import Count, Figure, Tally
from campaigns.evaluation.scope import Ending
from campaigns.missions.models import Mission

HARDEST_SHOWN = 5


@dataclass(frozen=True)
class Number:
    """A number that opens its rows."""

    name: Any
    value: float
    address: str

    def __str__(self) -> str:
        return numbers.decimal(self.value)


@dataclass(frozen=True)
class Tile:
    figure: Figure
    numerator: Number
    denominator: Number
    opposite: Number | None

    @property
    def terms(self) -> list[Number]:
        return [each for each in (self.numerator, self.opposite, self.denominator) if each]

    @property
    def _share(self) -> str:
        return numbers.percent(self.numerator.value, self.denominator.value)

    @property
    def headline(self) -> str:
        return self._share if self.figure.leads_with_share or self.opposite else str(self.numerator)

    @property
    def aside(self) -> str:
        if self.figure.leads_with_share or not self.denominator.value:
            return ""
        if self.opposite:
            lower = numbers.percent(self.opposite.value, self.denominator.value)
            return _("higher, and %(share)s lower") % {"share": lower}
        if self.figure.is_share:
            return _("of %(whole)s (%(share)s)") % {"whole": self.denominator, "share": self._share}
        rate = numbers.ratio(self.numerator.value, self.denominator.value)
        is_for_groups = self.figure.denominator is counts.GROUPS
        words = _("%(rate)s a group") if is_for_groups else _("%(rate)s a person")
        return words % {"rate": rate}


class Dashboard:
    def __init__(self, tally: Tally, query: dict[str, str]) -> None:
        self._tally, self._query = tally, query
        self._missions = breakdowns.by_mission(tally)
        self.left_out = self._total(counts.LEFT_OUT)
        tiles = [self._tile(figure) for figure in counts.FIGURES.values()]
        self.is_empty = not any(tile.numerator.value or tile.denominator.value for tile in tiles)
        # Goals are an extra, out of sight until a host uses them.
        self.tiles = [
            tile for tile in tiles if tile.figure.key != "goals" or tile.denominator.value
        ]

    def _tile(self, figure: Figure) -> Tile:
        opposite = self._total(figure.opposite) if figure.opposite else None
        return Tile(
            figure, self._total(figure.numerator), self._total(figure.denominator), opposite
        )

    def _total(self, count: Count) -> Number:
        return self._number(count, self._tally.amount(count))

    def _number(self, count: Count, value: float, **narrowed: Any) -> Number:
        return Number(count.name, value, self._address(count, **narrowed))

    def _address(self, count: Count, **narrowed: Any) -> str:
        return reverse("figure_rows", args=[count.key], query=self._query | narrowed)

    @property
    def query(self) -> str:
        return urlencode(self._query)

    def attendance(self) -> Chart | None:
        expected = self._tally.by(counts.EXPECTED, "number")
        present = self._tally.by(counts.PRESENT, "number")
        meetings = sorted(expected)
        series = Series(
            counts.PRESENT.name,
            [100 * present[number] / expected[number] for number in meetings],
            [_out_of(present[number], expected[number]) for number in meetings],
        )
        title, across = _("Attendance, meeting by meeting"), _("Meeting of the campaign")
        return Chart(title, across, meetings, [series], ticks_up_to(100, "%")) if meetings else None

    def strands(self) -> list[tuple[Any, int, int, str, str]]:
        done, tries = (breakdowns.by_strand(self._missions, each) for each in ("done", "tries"))
        return [
            (
                strand.label,
                part,
                whole,
                _out_of(part, whole),
                self._address(counts.TRIES, strand=strand.value),
            )
            for strand, part, whole in zip(Mission.Strand, done, tries, strict=True)
            if whole
        ]

    def hardest(self) -> list[dict[str, Any]]:
        """Every mission that is too hard, and the next hardest if those are few."""
        tried = [each for each in self._missions if each.tries >= breakdowns.FEWEST_TRIES]
        shown = max(HARDEST_SHOWN, sum(each.is_too_hard for each in tried))
        return [
            {
                "result": each,
                "share": numbers.percent(each.done, each.tries),
                "numbers": [
                    self._number(counts.TRIES, each.tries, mission=each.mission.pk),
                    self._number(counts.DONE, each.done, mission=each.mission.pk),
                    self._number(counts.HELPED, each.helped, mission=each.mission.pk),
                ],
            }
            for each in tried[:shown]
        ]

    def endings(self) -> list[tuple[Any, Number]]:
        found = self._tally.by(counts.ENROLLED, "ending")
        return [
            (ending.label, self._number(counts.ENROLLED, found[ending], ending=ending.value))
            for ending in Ending
        ]

    def questions(self) -> list[tuple[breakdowns.QuestionResult, list[Number]]]:
        return [(each, self._answers(each)) for each in breakdowns.by_question(self._tally)]

    def _answers(self, result: breakdowns.QuestionResult) -> list[Number]:
        which = {"question": result.question.pk, "version": result.version}
        return [
            self._number(counts.PAIRS, result.pairs, **which),
            self._number(counts.RISES, result.higher, **which),
            self._number(counts.UNCHANGED, result.same, **which),
            self._number(counts.FALLS, result.lower, **which),
        ]


def _out_of(part: int, whole: int) -> str:
    amounts = {"part": numbers.whole(part), "whole": numbers.whole(whole)}
    words = _("%(part)s of %(whole)s") % amounts
    return f"{words} ({numbers.percent(part, whole)})"
