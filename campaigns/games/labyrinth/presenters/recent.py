"""What has just happened at a table, as each viewer is told of it."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from itertools import count, islice, tee
from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct

from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.presenters import choices, narration
from campaigns.tables import history
from campaigns.tables.cast import Cast, Figure
from campaigns.tables.models import Step, Table
from rules.labyrinth import events
from rules.labyrinth.game import LABYRINTH
from rules.protocol import WALL, Event, Viewer

CLEARS_THE_CARD = (events.TileLaid, events.MovesEnded, events.BookOpened, events.GameEnded)
MOMENTS_SHOWN = 6


class Moment(Struct, frozen=True):
    """One step, as one viewer is told of it."""

    text: str
    card: content.CardFace | None = None


class Draw(Struct, frozen=True):
    figure: Figure
    card: content.CardFace


class _Happening:
    """One step of the log."""

    def __init__(self, entry: history.Entry, in_words: Callable[[Event], str]) -> None:
        self.entry, self._in_words = entry, in_words
        self.happened = happened = LABYRINTH.read_events(entry.events)
        self.draws = [each for each in happened if isinstance(each, narration.DRAWS)]
        is_public = all(each.is_visible_to(WALL) for each in happened)
        self._is_alike_for_all = is_public and len(self.draws) < 2
        self._told: dict[Viewer, Moment | None] = {}

    def told_to(self, viewer: Viewer) -> Moment | None:
        if self._is_alike_for_all:
            viewer = WALL
        if viewer not in self._told:
            seen = narration.on_show(self.happened, viewer)
            text = " ".join(map(self._in_words, seen))
            self._told[viewer] = Moment(text, narration.card_in(seen, viewer)) if seen else None
        return self._told[viewer]


class Recent:
    """A turn's steps, newest first, read once and only as far back as anyone looks."""

    def __init__(self, table: Table, turn: int, cast: Cast) -> None:
        self._table, self._turn, self._cast = table, turn, cast
        self._in_words = cache(partial(narration.sentence, cast=cast))
        self._newest: list[_Happening] = []
        self._unread = self._read()
        self._standing = self._read_standing()

    def continue_from(self, earlier: "Recent", step: Step) -> None:
        """Starts with `step` and the steps that `earlier` has read, which came just before it."""
        entry = history.Entry(step.number, step.kind, step.undone, step.events)
        # Version 0.1.0 could leave an undo between a command and its parent.
        if earlier._newest and earlier._newest[0].entry.number == step.number - 1:
            self._newest = [_Happening(entry, self._in_words), *earlier._newest[: 2 * history.PAGE]]
            self._unread = self._read(before=self._newest[-1].entry.number)

    def moments(self, viewer: Viewer) -> list[Moment]:
        """Cut for each viewer: private steps leave no gap."""
        told = []
        if self._has_seen_an_undo(viewer):
            told.append(Moment(_("The host has undone the last step.")))
        seen = filter(None, (step.told_to(viewer) for step in self._standing_steps()))
        return [*told, *islice(seen, MOMENTS_SHOWN - len(told))]

    def last_card(self, viewer: Viewer) -> content.CardFace | None:
        """The card of the latest tile that was laid, if it drew one."""
        for step in self._since_last_tile:
            if (moment := step.told_to(viewer)) and moment.card:
                return moment.card
        return None

    def last_draw(self, viewer: Viewer) -> Draw | None:
        """For cardboard, where no tile is laid to take the previous card off the screens."""
        for step in self._standing_steps():
            for event in narration.visible(step.happened, viewer):
                if isinstance(event, CLEARS_THE_CARD):
                    return None
                if isinstance(event, events.SpecialDrawn):
                    return Draw(self._cast[event.seat], choices.special_card())
                if isinstance(event, narration.DRAWS):
                    return Draw(self._cast[event.seat], narration.card_of(event))
        return None

    def public_steps(self) -> Iterator[tuple[int, list[Event]]]:
        """Yields each standing step's number, with the events that the whole room may know."""
        for step in self._standing_steps():
            yield step.entry.number, narration.visible(step.happened, WALL)

    def ends_with_command(self) -> bool:
        """Says whether the turn's newest step is a command, so that there is nothing to redo."""
        newest = next(self._all_steps(), None)
        return newest is not None and newest.entry.kind == Step.Kind.COMMAND

    def _all_steps(self) -> Iterator[_Happening]:
        for index in count():
            if index == len(self._newest):
                self._newest.extend(islice(self._unread, 1))
            if index == len(self._newest):
                return
            yield self._newest[index]

    def _standing_steps(self) -> Iterator[_Happening]:
        self._standing, steps = tee(self._standing)
        return steps

    def _read(self, **which: Any) -> Iterator[_Happening]:
        for entry in history.entries_newest_first(self._table, self._turn, **which):
            yield _Happening(entry, self._in_words)

    def _read_standing(self) -> Iterator[_Happening]:
        """Back to the newest undo, every step stands, so those need no query of their own."""
        for step in self._all_steps():
            if step.entry.kind != Step.Kind.COMMAND or step.entry.undone:
                yield from self._read(standing=True, before=step.entry.number)
                return
            yield step

    def _has_seen_an_undo(self, viewer: Viewer) -> bool:
        for step in self._all_steps():
            if narration.visible(step.happened, viewer):
                return step.entry.kind == Step.Kind.UNDO
        return False

    @cached_property
    def _since_last_tile(self) -> list[_Happening]:
        """The steps that drew a card, back to the one that laid a tile or ended the moves."""
        drawn = []
        for step in self._standing_steps():
            if step.draws:
                drawn.append(step)
            if any(isinstance(event, CLEARS_THE_CARD) for event in step.happened):
                break
        return drawn
