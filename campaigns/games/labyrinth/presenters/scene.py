"""One revision of a table, loaded once and shared by every viewer's screen."""

from collections.abc import Sequence
from functools import cached_property

from campaigns.circle.gathering import Gathering
from campaigns.games.labyrinth import bookmarks
from campaigns.games.labyrinth.access import state_of
from campaigns.games.labyrinth.actions.sync_rows import changes_meeting, changes_missions
from campaigns.games.labyrinth.models import Suggestion
from campaigns.games.labyrinth.presenters import board, choices
from campaigns.games.labyrinth.presenters.gathering import gathering_at
from campaigns.games.labyrinth.presenters.highlights import Highlights, highlights_of
from campaigns.games.labyrinth.presenters.recent import Recent
from campaigns.games.labyrinth.story import Chapter, story_of
from campaigns.meetings.access import next_dates
from campaigns.meetings.models import MeetingDate
from campaigns.missions.cards import Card
from campaigns.missions.drawing import card_for, suitings_of
from campaigns.missions.ladder.offers import Offer, offers_for
from campaigns.missions.models import Mission, Suiting
from campaigns.people.models import Enrolment
from campaigns.reports.evidence import Evidence
from campaigns.reports.held import evidence_at
from campaigns.tables import bots, history
from campaigns.tables.access import seats_at
from campaigns.tables.cast import Cast, Figure, cast_of
from campaigns.tables.games import adapter_for
from campaigns.tables.live.presence import connected_seats
from campaigns.tables.models import Seat, Signal, Step, Table
from rules.labyrinth.announcements import settings_before
from rules.labyrinth.state import Phase, StoryPart
from rules.labyrinth.view import View, Views
from rules.protocol import WALL, Viewer

CARRIED_OVER = ("seats", "cast", "signals", "connected_seats", "_suitings", "offers")
"""The cached properties of a scene that no move changes, nor the taking of a mission."""


class Scene:
    """The state stays in here. Presenters get views, and rows that they filter by seat.

    Its words are kept in the language that was active when they were first asked for.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self._state = state_of(table)
        self._offered: dict[tuple[int, str], Card] = {}

    def carry_over(self, earlier: "Scene") -> None:
        """Takes the rows that `earlier` has read, if only one player's move lies between them.

        Any other change to what a screen shows raises the revision too, and so is read afresh.
        """
        step = self.table.current
        assert step
        if (
            self.table.revision == earlier.table.revision + 1
            and (step.kind, step.parent_id) == (Step.Kind.COMMAND, earlier.table.current_id)
            and not changes_meeting(earlier._state, self._state)
        ):
            read = vars(earlier)
            evidence = () if changes_missions(earlier._state, self._state) else ("evidence",)
            names = (*CARRIED_OVER, *evidence)
            vars(self).update({name: read[name] for name in names if name in read})
            self.recent.continue_from(earlier.recent, step)

    def view(self, viewer: Viewer) -> View:
        return self.public if viewer == WALL else self._views.of(viewer)

    @cached_property
    def _views(self) -> Views:
        return Views(self._state)

    @cached_property
    def public(self) -> View:
        return self._views.of(WALL)

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return {seat.number: seat for seat in seats_at(self.table.pk)}

    @cached_property
    def cast(self) -> Cast:
        return cast_of(self.seats.values())

    @property
    def heroes(self) -> list[Figure]:
        """Everyone who is still in the group, a paused player too."""
        seats = [seat for seat in self.seats.values() if seat.in_game]
        return [
            self.cast[seat.number]
            for seat in seats
            if seat.enrolment and not seat.enrolment.left_at
        ]

    @cached_property
    def picture(self) -> board.BoardPicture:
        return board.picture(self.public, self.cast)

    @cached_property
    def places(self) -> list[choices.Place]:
        return choices.tile_places(self.public, self.cast)

    @cached_property
    def story(self) -> dict[StoryPart, Chapter]:
        return story_of(self.table.group)

    def open_chapter(self, part: StoryPart) -> Chapter:
        return bookmarks.opened_at_bookmark(self.table, self.story[part])

    @cached_property
    def highlights(self) -> Highlights | None:
        seen = bookmarks.last_step_seen(self.table)
        return highlights_of(self.recent.public_steps(), self.public, self.cast, after=seen)

    @cached_property
    def lay_prompt_id(self) -> str:
        """The id of the open prompt to lay a tile. Prompt ids are public."""
        return next((each.id for each in self._views.prompts if each.kind == "lay"), "")

    @cached_property
    def _suggested(self) -> list[tuple[int, str, str]]:
        if not self.lay_prompt_id:
            return []
        open_now = Suggestion.objects.filter(
            seat__table=self.table.pk, prompt_id=self.lay_prompt_id
        )
        return sorted(open_now.values_list("seat__number", "field", "openings"))

    def suggestions(self) -> list[tuple[Figure, choices.Place]]:
        """Who suggests which place for the tile in hand, by seat."""
        return [
            (self.cast[seat], place)
            for seat, field, openings in self._suggested
            for place in self.places
            if (place.field, place.openings) == (field, openings)
        ]

    @cached_property
    def signals(self) -> list[tuple[int, str]]:
        """The seat and kind of each request for a break or for help."""
        raised = Signal.objects.filter(seat__table=self.table.pk, seat__in_game=True)
        return list(raised.values_list("seat__number", "kind"))

    @cached_property
    def connected_seats(self) -> set[int]:
        return connected_seats(self.table.pk)

    @cached_property
    def evidence(self) -> dict[int, Evidence]:
        """For the mission that each seat holds."""
        held = {each.assignment.enrolment_id: each for each in evidence_at(self.table)}
        return {
            number: held[seat.enrolment_id]
            for number, seat in self.seats.items()
            if seat.enrolment_id in held
        }

    @cached_property
    def gathering(self) -> Gathering | None:
        return gathering_at(self.table, self.public, self.seats, lambda: self.evidence)

    @property
    def _enrolments(self) -> list[Enrolment]:
        return [seat.enrolment for seat in self.seats.values() if seat.enrolment]

    @cached_property
    def _suitings(self) -> dict[int, Suiting]:
        return suitings_of([each.player_id for each in self._enrolments])

    def suiting_of(self, enrolment: Enrolment) -> Suiting:
        return self._suitings[enrolment.player_id]

    @cached_property
    def offers(self) -> dict[Enrolment, Offer | None]:
        """The step up or down that the host is offered for each player."""
        return offers_for(self._enrolments)

    def mission_cards(self, seat: int, keys: Sequence[str]) -> dict[str, Card]:
        """The host and the seat's own phone are offered the same ones."""
        enrolment = self.seats[seat].enrolment
        if not enrolment:
            return {}
        if new := [key for key in keys if (seat, key) not in self._offered]:
            catalogue = Mission.objects.filter(organisation=self.table.group.organisation_id)
            for mission in catalogue.filter(key__in=new):
                self._offered[seat, mission.key] = card_for(self.suiting_of(enrolment), mission)
        return {key: card for (holder, key), card in self._offered.items() if holder == seat}

    def usual_tiles(self, *, special: bool) -> int:
        """What a finished mission gives at its verdict by the group's rules, not anyone's own."""
        turn = self._state.turn
        is_judged_today = turn.phase in (Phase.ATTENDANCE, Phase.REPORTS)
        judged_in = turn.number if is_judged_today else turn.number + 1
        settings = settings_before(self._state, judged_in + 1)
        pay = settings.pay.special if special else settings.pay.basic
        return max(pay, settings.minimum_deal)

    @cached_property
    def next_date(self) -> MeetingDate | None:
        return next_dates().filter(group=self.table.group_id).first()

    @cached_property
    def latest_step(self) -> Step:
        return history.latest_step(self.table)

    @property
    def shared_seats(self) -> list[int]:
        return adapter_for(self.table).shared_seats(self._state)

    @cached_property
    def bot_is_awaited(self) -> bool:
        return bots.awaited_bot(self.table, self._state, self.seats.values()) is not None

    @cached_property
    def recent(self) -> Recent:
        return Recent(self.table, self.public.turn, self.cast)
