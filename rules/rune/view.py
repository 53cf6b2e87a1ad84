"""What one viewer may know, by allow-list. Hands, the deck and the cards put away are secret."""

from msgspec import Struct

from rules.protocol import HOST, Prompt, Seat, Viewer
from rules.rune.cards import Face
from rules.rune.prompts import prompts
from rules.rune.scoring import Outcome, outcome, scores
from rules.rune.state import Guide, State, Step, Table, Variant
from rules.rune.survey import survey
from rules.rune.terms import Terms, terms_of


class PlayerView(Struct, frozen=True):
    seat: Seat
    cards: int
    masters: int
    has_token: bool


class View(Struct, frozen=True):
    viewer: Viewer
    variant: Variant
    dark_master: bool
    table: Table
    players: tuple[PlayerView, ...]
    hand: tuple[Face, ...]
    """The viewer's own. The room can see the host's screen, so hers is only the mover's."""
    deck: int
    may_draw: bool
    to_move: Seat
    next_to_move: Seat | None
    step: Step
    round: int
    guide: Guide | None
    terms: Terms
    dice: tuple[int, ...]
    scores: tuple[int, ...]
    """By side."""
    outcome: Outcome | None
    prompts: tuple[Prompt, ...]

    @property
    def mover(self) -> PlayerView:
        return self.players[self.to_move - 1]


def view(state: State, viewer: Viewer) -> View:
    holder = state.to_move if viewer == HOST else viewer
    return View(
        viewer=viewer,
        variant=state.variant,
        dark_master=state.dark_master,
        table=state.table,
        players=tuple(
            PlayerView(player.seat, len(player.hand), player.masters, player.has_token)
            for player in state.players
        ),
        hand=next((player.hand for player in state.players if player.seat == holder), ()),
        deck=len(state.deck),
        may_draw=state.may_draw,
        to_move=state.to_move,
        next_to_move=state.next_to_move,
        step=state.step,
        round=state.round,
        guide=state.guide,
        terms=terms_of(state.variant, state.guide),
        dice=state.dice,
        scores=scores(survey(state.table), len(state.players), state.dice),
        outcome=outcome(state),
        prompts=prompts(state, viewer),
    )
