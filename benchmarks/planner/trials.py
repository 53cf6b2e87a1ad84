"""One invented group's term, with a host who takes every suggestion of the product's planner."""

from time import process_time

from msgspec import Struct

from benchmarks.planner.groups import Group
from rules.forecast.advice import Outlook, advise, first_on_time
from rules.forecast.fitting import SHORTEST_JOURNEY, fitting_dungeon, fitting_labyrinth
from rules.forecast.pace import Course, pace_of
from rules.labyrinth.commands import OpenBook
from rules.labyrinth.setup import new_game
from rules.labyrinth.sizes import with_labyrinth
from rules.labyrinth.state import Ending


class Journey(Struct):
    """One campaign, played until it is won or the meetings run out."""

    finale: int | None = None
    helps: int = 0
    rule_changes: int = 0
    """Meetings that began with another pay or price than the one before."""
    was_told_early: bool = False
    was_told_late: bool = False
    slowest_advice: float = 0


class Term(Struct, frozen=True):
    meetings: int
    first: Journey
    second: Journey | None

    @property
    def is_on_time(self) -> bool:
        """By the first finale alone."""
        return (self.first.finale or 0) >= first_on_time(self.meetings)

    @property
    def ends_with_a_finale(self) -> bool:
        """Whether either journey's finale came in the term's last meetings."""
        if not (self.first.finale and self.second and self.second.finale):
            return self.is_on_time
        return self.first.finale + self.second.finale >= first_on_time(self.meetings)


def play_term(seed: int, meetings: int) -> Term:
    group = Group(seed)
    first, second = _play_journey(group, meetings), None
    if first.finale and meetings - first.finale >= SHORTEST_JOURNEY:
        pace = pace_of(Course(group.state, tuple(group.moves), group.minutes, meetings))
        group.state, group.moves = new_game(len(group.players), f"second/{seed}"), []
        second = _play_journey(group, meetings - first.finale, pace)
    return Term(meetings, first, second)


def _play_journey(group: Group, meetings: int, known_pace: float | None = None) -> Journey:
    def course() -> Course:
        return Course(group.state, tuple(group.moves), group.minutes, meetings, known_pace)

    journey = Journey()
    group.state = with_labyrinth(group.state, fitting_labyrinth(course()))
    for meeting in range(1, meetings + 1):
        began = process_time()
        advice = advise(course())
        journey.slowest_advice = max(journey.slowest_advice, process_time() - began)
        journey.was_told_early |= advice.outlook is Outlook.SURELY_EARLY
        journey.was_told_late |= advice.outlook is Outlook.OUT_OF_TIME
        settings = group.state.settings
        if advice.suggestion:
            group.do(advice.suggestion)
            journey.helps += 1
        group.meet(lambda: OpenBook(fitting_dungeon(course())))
        journey.rule_changes += group.state.settings != settings
        if group.state.ending is Ending.WON:
            journey.finale = meeting
            break
    return journey
