"""One revision of a table, loaded once and shared by every viewer's screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import tee
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from msgspec import Struct

from campaigns.missions.cards import Card
from campaigns.missions.drawing import card_for
from campaigns.missions.models import Mission
from campaigns.people.access import coming_dates
from campaigns.people.models import MeetingDate
from campaigns.play import content
from campaigns.play.access import state_of
from campaigns.play.models import Signal, Suggestion
from campaigns.play.presenters import board, choices, narration
from campaigns.play.presenters.cast import Cast, Figure, cast_of
from campaigns.prepared import Prepared
from campaigns.reports.evidence import Evidence
from campaigns.reports.held import evidence_at
from campaigns.tables import bots, history
from campaigns.tables.access import seats_at
from campaigns.tables.games import adapter_for
from campaigns.tables.models import Seat, Step, Table
from rules.labyrinth import events
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.prompts import next_step
from rules.labyrinth.state import StoryPart
from rules.labyrinth.view import View
from rules.protocol import HOST, WALL, Event, Viewer

T = TypeVar("T")
CLEARS_THE_CARD = (events.TileLaid, events.MovesEnded, events.BookOpened, events.GameEnded)
MOMENTS_SHOWN = 6
Happening = tuple[str, Sequence[Event]]
"""A step's kind and its events."""


class Moment(Struct, frozen=True):
    """One step, as one viewer is told of it."""

    text: str
    card: content.CardFace | None = None


@Prepared
def _suggested(table_id: int, prompt_id: str) -> QuerySet[Suggestion]:
    open_now = Suggestion.objects.filter(seat__table=table_id, prompt_id=prompt_id)
    return open_now.select_related("seat").order_by("seat__number")


@Prepared
def _raised(table_id: int) -> QuerySet[Signal, tuple[int, str]]:
    raised = Signal.objects.filter(seat__table=table_id, seat__in_game=True)
    return raised.values_list("seat__number", "kind")


@Prepared
def _mission(organisation_id: int, key: str) -> QuerySet[Mission]:
    return Mission.objects.filter(organisation=organisation_id, key=key)


class Scene:
    """The state stays in here. Presenters get views, and rows that they filter by seat."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._state = state_of(table)
        self._by_language: dict[tuple[str, str], Any] = {}
        self._logs: dict[bool, Iterator[Happening]] = {}
        self._offered: dict[tuple[int, str], Card] = {}

    def view(self, viewer: Viewer) -> View:
        if isinstance(viewer, int) and not self._state.has_seat(viewer):
            return self.public
        return LABYRINTH.view(self._state, viewer)

    @cached_property
    def public(self) -> View:
        return LABYRINTH.view(self._state, WALL)

    def once_a_language(self, name: str, make: Callable[[], T]) -> T:
        key = (name, get_language())
        if key not in self._by_language:
            self._by_language[key] = make()
        made: T = self._by_language[key]
        return made

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return {seat.number: seat for seat in seats_at(self.table.pk)}

    @property
    def cast(self) -> Cast:
        return self.once_a_language("cast", lambda: cast_of(self.seats.values()))

    @property
    def heroes(self) -> list[Figure]:
        """Everyone who is still in the group, a paused player too."""
        seats = [seat for seat in self.seats.values() if seat.in_game]
        return [
            self.cast[seat.number]
            for seat in seats
            if seat.enrolment and not seat.enrolment.left_at
        ]

    @property
    def picture(self) -> board.BoardPicture:
        return self.once_a_language("picture", lambda: board.picture(self.public, self.cast))

    @property
    def places(self) -> list[choices.Place]:
        return self.once_a_language("places", lambda: choices.tile_places(self.public, self.cast))

    @property
    def story(self) -> dict[StoryPart, content.Chapter]:
        return self.once_a_language("story", lambda: content.story_of(self.table.group))

    @cached_property
    def lay_prompt_id(self) -> str:
        """The id of the open prompt to lay a tile. Prompt ids are public."""
        return next((each.id for each in next_step(self._state) if each.kind == "lay"), "")

    @cached_property
    def _suggestions(self) -> list[Suggestion]:
        return _suggested(self.table.pk, self.lay_prompt_id) if self.lay_prompt_id else []

    def suggestions(self) -> list[tuple[Figure, choices.Place]]:
        if not self._suggestions:
            return []
        places = {(place.field, place.openings): place for place in self.places}
        return [
            (self.cast[each.seat.number], places[each.field, each.openings])
            for each in self._suggestions
            if (each.field, each.openings) in places
        ]

    @cached_property
    def signals(self) -> list[tuple[int, str]]:
        return _raised(self.table.pk)

    @cached_property
    def evidence(self) -> dict[int, Evidence]:
        """For the mission that each seat holds."""
        held = {each.assignment.enrolment_id: each for each in evidence_at(self.table)}
        return {
            number: held[seat.enrolment_id]
            for number, seat in self.seats.items()
            if seat.enrolment_id in held
        }

    def mission_cards(self, seat: int, keys: Sequence[str]) -> dict[str, Card]:
        """The host and the seat's own phone are offered the same ones."""
        enrolment = self.seats[seat].enrolment
        if not enrolment:
            return {}
        for key in keys:
            if (seat, key) not in self._offered:
                for mission in _mission(self.table.group.organisation_id, key):
                    self._offered[seat, key] = card_for(enrolment.player, mission)
        return {key: card for (holder, key), card in self._offered.items() if holder == seat}

    @cached_property
    def next_date(self) -> MeetingDate | None:
        """After a meeting has closed, its own day no longer counts as the next."""
        dates = coming_dates().filter(group=self.table.group_id)
        last = self.table.meetings.exclude(closed_at=None).order_by("number").last()
        if last and last.closed_at:
            dates = dates.filter(starts_at__date__gt=timezone.localdate(last.closed_at))
        return dates.first()

    @cached_property
    def latest_step(self) -> Step:
        return history.latest_step(self.table)

    @property
    def shared_seat(self) -> int | None:
        return adapter_for(self.table).shared_seat(self._state)

    @cached_property
    def bot_is_awaited(self) -> bool:
        return bots.awaited_bot(self.table, self._state, self.seats.values()) is not None

    def _steps(self, *, standing: bool) -> Iterator[Happening]:
        """This turn's steps, newest first, read once and only as far back as anyone looks."""
        if standing not in self._logs:
            stored = history.backwards(self.table, self.public.turn, standing=standing)
            self._logs[standing] = ((kind, LABYRINTH.read_events(data)) for kind, data in stored)
        self._logs[standing], steps = tee(self._logs[standing])
        return steps

    def _has_seen_an_undo(self, viewer: Viewer) -> bool:
        steps = self._steps(standing=False)
        seen = (kind for kind, happened in steps if narration.visible(happened, viewer))
        return next(seen, None) == Step.Kind.UNDO

    def moments(self, viewer: Viewer) -> list[Moment]:
        """What has just happened, newest first. Cut for each viewer: private steps leave no gap."""
        told = []
        if self._has_seen_an_undo(viewer):
            told.append(Moment(_("The host has undone the last step.")))
        sentence = self.once_a_language(
            "sentence", lambda: cache(partial(narration.sentence, cast=self.cast))
        )
        for _kind, happened in self._steps(standing=True):
            if seen := narration.on_show(happened, viewer):
                told.append(Moment(" ".join(map(sentence, seen)), narration.card_in(seen, viewer)))
            if len(told) == MOMENTS_SHOWN:
                break
        return told

    def last_card(self, viewer: Viewer) -> content.CardFace | None:
        """The card of the latest tile that was laid, if it drew one."""
        for happened in self._since_last_tile:
            if card := narration.card_in(narration.visible(happened, viewer), viewer):
                return card
        return None

    def last_drawer(self, viewer: Viewer) -> Figure | None:
        """Whose card that is."""
        for happened in self._since_last_tile:
            for event in narration.visible(happened, viewer):
                if isinstance(event, events.ThreatDrawn | events.ItemDrawn):
                    return self.cast[event.seat]
        return None

    @cached_property
    def _since_last_tile(self) -> list[Sequence[Event]]:
        """The steps that drew a card, back to the one that laid a tile or ended the moves."""
        drawn = []
        for _kind, happened in self._steps(standing=True):
            if narration.card_in(happened, HOST):
                drawn.append(happened)
            if any(isinstance(event, CLEARS_THE_CARD) for event in happened):
                break
        return drawn
