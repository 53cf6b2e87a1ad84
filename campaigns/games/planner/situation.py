"""Where a term stands now: the meetings left, the group's moves, and the advice that follows."""

import hashlib
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cached_property
from zoneinfo import ZoneInfo

import msgspec
from django.db.models import Count
from django.utils import timezone

from campaigns.games.labyrinth.access import campaign_of, state_of
from campaigns.games.labyrinth.actions.campaign import preview_first_state
from campaigns.games.planner import access
from campaigns.games.planner.models import Term
from campaigns.meetings.access import DROPPED_DATES
from campaigns.meetings.models import MeetingDate
from campaigns.people.models import Group
from campaigns.tables.history import standing_steps
from campaigns.tables.models import Table
from rules.forecast.advice import Advice, advise
from rules.forecast.pace import MOVES, Course, meetings_held
from rules.labyrinth.state import Phase, State

WEEK = timedelta(weeks=1)


class Status(StrEnum):
    NEEDS_PLAYERS = "needs_players"
    CARDBOARD = "cardboard"
    IN_MEETING = "in_meeting"
    TERM_OVER = "term_over"
    READY = "ready"


def situation_of(group: Group | int) -> "Situation | None":
    """Returns the situation of the group's term, or None if it has no term."""
    term = access.term_of(group)
    return Situation(term, campaign_of(term.group)) if term else None


@dataclass(frozen=True)
class Situation:
    term: Term
    latest: Table | None
    """The group's latest campaign, running or finished."""

    @cached_property
    def table(self) -> Table | None:
        """The campaign under way."""
        return self.latest if self.latest and not state_of(self.latest).ending else None

    @cached_property
    def state(self) -> State | None:
        """That campaign's state, or else the one with which the next campaign would start."""
        return state_of(self.table) if self.table else preview_first_state(self.term.group)

    def _day(self, moment: datetime) -> date:
        return timezone.localdate(moment, ZoneInfo(self.term.group.organisation.time_zone))

    @property
    def is_of_earlier_campaign(self) -> bool:
        """Whether the term was over before the running campaign began."""
        return bool(self.table and self.term.last_day < self._day(self.table.created_at))

    @cached_property
    def _first_open_day(self) -> date:
        """The first day that can still hold a meeting: today, unless today's has been held."""
        today = self._day(timezone.now())
        last = self.latest.meetings.order_by("number").last() if self.latest else None
        return today + timedelta(days=1) if last and self._day(last.began_at) >= today else today

    @cached_property
    def _calendar(self) -> list[MeetingDate]:
        """The dates to come, with the cancelled ones."""
        planned = self.term.group.dates.exclude(DROPPED_DATES)
        dates = planned.filter(starts_at__gt=timezone.now() - timedelta(days=2))
        return [each for each in dates if self._day(each.starts_at) >= self._first_open_day]

    def _is_in_term(self, meeting: MeetingDate) -> bool:
        """A meeting that the host has put off beyond the term's last day still belongs to it."""
        return self._day(min(meeting.starts_at, meeting.series_time)) <= self.term.last_day

    @property
    def is_weekly_by_guess(self) -> bool:
        """Whether no dates are planned, so that weekly meetings are assumed."""
        return not self._calendar

    @property
    def calendar_ends_early(self) -> date | None:
        """The calendar's last day, if the term goes on for a week or more after it."""
        last = max((self._day(each.starts_at) for each in self._calendar), default=None)
        return last if last and self.term.last_day - last >= WEEK else None

    @cached_property
    def days_left(self) -> list[date]:
        """The days of the term's remaining meetings, in order."""
        last_day = self.term.last_day
        if self.is_weekly_by_guess:
            weeks = (last_day - self._first_open_day) // WEEK
            return [last_day - back * WEEK for back in range(weeks, -1, -1)]
        standing = [each for each in self._calendar if not each.cancelled]
        return [self._day(each.starts_at) for each in standing if self._is_in_term(each)]

    @property
    def meetings_held(self) -> int:
        return meetings_held(state_of(self.table)) if self.table else 0

    @property
    def last_meeting(self) -> int:
        return self.meetings_held + len(self.days_left)

    @cached_property
    def _moves(self) -> dict[int, int]:
        """How many moves were made in each turn of the latest campaign."""
        if self.latest is None:
            return {}
        kinds = [command.type_name() for command in MOVES]
        steps = standing_steps(self.latest).filter(command__type__in=kinds).order_by()
        return dict(steps.values_list("turn").annotate(Count("pk")))

    def course(self, state: State) -> Course:
        """Returns what the arithmetic needs to know, for the running campaign or for a new one."""
        moves = tuple(self._moves.get(turn, 0) for turn in range(meetings_held(state)))
        last_meeting = len(moves) + len(self.days_left)
        return Course(state, moves, self.term.minutes, last_meeting, self.term.known_pace)

    @property
    def basis(self) -> str:
        """A digest of what the advice depends on. Any step, undo or change of dates changes it."""
        facts = [self.table and self.table.current_id, self.last_meeting, self.term.minutes]
        return hashlib.blake2b(msgspec.json.encode(facts), digest_size=16).hexdigest()

    @cached_property
    def status(self) -> Status:
        if self.state is None:
            return Status.NEEDS_PLAYERS
        if self.state.cardboard:
            return Status.CARDBOARD
        if self.state.turn.phase not in (Phase.SETUP, Phase.BETWEEN):
            return Status.IN_MEETING
        if not self.days_left:
            return Status.TERM_OVER
        return Status.READY

    @cached_property
    def advice(self) -> Advice | None:
        if self.state is None or self.status is not Status.READY:
            return None
        return advise(self.course(self.state))
