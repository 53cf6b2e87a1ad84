"""What each viewer may know. It is built by allow-list, and nothing else reaches a screen."""

from msgspec import Struct
from msgspec.structs import replace

from rules.labyrinth import book, decisions, items, missions, move, pool
from rules.labyrinth.board import Board
from rules.labyrinth.grid import Field
from rules.labyrinth.markers import marker_of
from rules.labyrinth.pieces import Item, Threat, Tile
from rules.labyrinth.prompts import offered_to, open_prompts
from rules.labyrinth.routes import Survey, Walker
from rules.labyrinth.state import (
    Announcement,
    Ending,
    Judgement,
    Mage,
    Mission,
    MissionId,
    Phase,
    Pool,
    Presence,
    Settings,
    Standing,
    State,
    StoryPart,
    Terms,
    Verdict,
)
from rules.protocol import HOST, Prompt, Seat, Viewer


class MageView(Struct, frozen=True):
    """What the whole table knows of a mage."""

    seat: Seat
    chair: int
    active: bool
    attending: bool
    at_table: bool
    start: Field | None
    marker: Field | None
    items: tuple[Item, ...]
    immune: bool
    stack_size: int | None
    """None where the viewer may not know it."""


class OwnView(Struct, frozen=True):
    """What a mage knows of themselves."""

    seat: Seat
    standing: Standing
    presence: Presence
    mission: Mission | None
    verdict: Verdict | None
    special_cards: int
    special_offers: tuple[MissionId, ...]
    turned_cards: tuple[MissionId, ...]
    partners: tuple[Seat, ...]
    """The other mages with whom they do their mission."""
    has_chosen: bool
    is_next: bool
    tiles_earned: int | None


class Dossier(Struct, frozen=True):
    """What the host knows of a mage."""

    own: OwnView
    judgement: Judgement | None
    terms: Terms


class HostView(Struct, frozen=True):
    mages: tuple[Dossier, ...]
    settings: Settings
    pool: Pool
    """Before the deal, what will go into the bag; after it, what is left there."""
    moves_left: int
    story_due: tuple[StoryPart, ...]
    short: bool


class MoveView(Struct, frozen=True):
    seat: Seat
    step: str
    tile: Tile | None = None
    threat: Threat | None = None
    may_use_items: bool = False
    """The mover has cards to use or give once their tile is played."""


class View(Struct, frozen=True):
    turn: int
    phase: Phase
    board: Board
    cardboard: bool
    mages: tuple[MageView, ...]
    safe_paths: bool
    mana: int
    book_price: int
    announcements: tuple[Announcement, ...]
    move: MoveView | None
    story_read: tuple[StoryPart, ...]
    story_showing: StoryPart | None
    ending: Ending | None
    prompts: tuple[Prompt, ...]
    own: OwnView | None
    host: HostView | None

    def mage(self, seat: Seat) -> MageView:
        return self.mages[seat - 1]

    def tiles_held(self, seat: Seat) -> int | None:
        """The stack with the tile in hand, or None if this viewer may not know the stack."""
        stack_size = self.mage(seat).stack_size
        has_one_in_hand = bool(self.move and self.move.seat == seat and self.move.tile)
        return None if stack_size is None else stack_size + has_one_in_hand

    def prompt(self, kind: str) -> Prompt | None:
        return next((prompt for prompt in self.prompts if prompt.kind == kind), None)

    def survey(self) -> Survey:
        active = sorted((mage for mage in self.mages if mage.active), key=lambda mage: mage.chair)
        walkers = tuple(Walker(mage.seat, mage.start, mage.attending) for mage in active)
        return Survey(self.board, walkers, self.safe_paths)


def view(state: State, viewer: Viewer) -> View:
    return Views(state).of(viewer)


class Views:
    """One state for any number of viewers. What they share is worked out once."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._mages = [_public(state, mage) for mage in state.mages]
        self.prompts = open_prompts(state)
        self._next_seat = _next_seat(state)
        self._book_price = book.price(state)

    def of(self, viewer: Viewer) -> View:
        state, own = self._state, None
        known: tuple[Mage, ...] = ()
        if isinstance(viewer, int) and state.has_seat(viewer):
            own, known = _own(state, state.mage(viewer), self._next_seat), (state.mage(viewer),)
        if viewer == HOST or state.settings.show_stacks:
            known = state.mages
        return View(
            turn=state.turn.number,
            phase=state.turn.phase,
            board=state.board,
            cardboard=state.cardboard,
            mages=self._with_stacks_of(() if state.cardboard else known),
            safe_paths=state.settings.safe_paths or state.board.dungeon,
            mana=state.mana,
            book_price=self._book_price,
            announcements=state.announcements,
            move=_move(state, viewer),
            story_read=state.story.read,
            story_showing=state.story.showing,
            ending=state.ending,
            prompts=tuple(offered_to(viewer, state, self.prompts)),
            own=own,
            host=_host(state, self._next_seat) if viewer == HOST else None,
        )

    def _with_stacks_of(self, known: tuple[Mage, ...]) -> tuple[MageView, ...]:
        mages = self._mages.copy()
        for mage in known:
            mages[mage.seat - 1] = replace(mages[mage.seat - 1], stack_size=len(mage.stack))
        return tuple(mages)


def _next_seat(state: State) -> Seat | None:
    mage = move.next_mover(state) if state.turn.phase is Phase.MOVES else None
    return mage.seat if mage else None


def _public(state: State, mage: Mage) -> MageView:
    return MageView(
        seat=mage.seat,
        chair=mage.chair,
        active=mage.is_active,
        attending=mage.has_attended,
        at_table=mage.is_present,
        start=mage.start,
        marker=marker_of(state, mage),
        items=mage.items,
        immune=mage.immune,
        stack_size=None,
    )


def _own(state: State, mage: Mage, next_seat: Seat | None) -> OwnView:
    return OwnView(
        seat=mage.seat,
        standing=mage.standing,
        presence=mage.presence,
        mission=mage.mission,
        verdict=mage.judgement.verdict if mage.judgement else None,
        special_cards=mage.special_cards,
        special_offers=mage.special_offers,
        turned_cards=mage.turned_cards,
        partners=missions.partners(state, mage),
        has_chosen=mage.holds_chosen_mission,
        is_next=mage.seat == next_seat,
        tiles_earned=mage.judgement.tiles if mage.judgement else None,
    )


def _host(state: State, next_seat: Seat | None) -> HostView:
    in_hand = sum(isinstance(decision, decisions.PlaceTile) for decision in state.pending)
    return HostView(
        mages=tuple(
            Dossier(_own(state, mage, next_seat), mage.judgement, mage.terms)
            for mage in state.mages
        ),
        settings=state.settings,
        pool=pool.pool_for_turn(state) if state.turn.phase is Phase.DEAL else state.turn.pool,
        moves_left=in_hand + sum(len(mage.stack) for mage in state.present),
        story_due=state.story.due,
        short=state.kit.short,
    )


def _move(state: State, viewer: Viewer) -> MoveView | None:
    if not state.pending:
        return None
    decision = state.pending[0]
    seat, step = decision.seat, decision.type_name()
    match decision:
        case decisions.PlaceTile() | decisions.BankOrBuild():
            tile = decision.tile if isinstance(decision, decisions.PlaceTile) else None
            may_use_items = viewer in (HOST, seat) and items.has_any_use(state, state.mage(seat))
            return MoveView(seat, step, tile, may_use_items=may_use_items)
        case decisions.ReviewThreat():
            return MoveView(seat, step, threat=decision.hit.threat if viewer == HOST else None)
        case decisions.OfferShields() | decisions.FaceSphinx() | decisions.HearAnswer():
            return MoveView(seat, step, threat=decision.hit.threat)
        case _:
            return MoveView(seat, step)
