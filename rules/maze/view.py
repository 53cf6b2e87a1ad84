"""What one viewer may know. Which spells a seeker holds is for that seat and the host."""

from msgspec import Struct

from rules.maze.pieces import Spell
from rules.maze.prompts import prompts
from rules.maze.state import Decision, Pile, Scene, Seeker, State
from rules.protocol import HOST, Prompt, Seat, Viewer


class View(Struct, frozen=True):
    viewer: Viewer
    prompts: tuple[Prompt, ...]
    players: int
    attacks: bool
    round: int
    active: Seat
    winner: Seat | None
    decisions: tuple[Decision, ...]
    seekers: dict[Seat, Seeker]
    spell_counts: dict[Seat, int]
    hands: dict[Seat, tuple[Spell, ...]]
    piles: tuple[Pile, ...]
    scenes: dict[Seat, Scene]
    latest: Seat | None


def view(state: State, viewer: Viewer) -> View:
    return View(
        viewer=viewer,
        prompts=prompts(state, viewer),
        players=state.players,
        attacks=state.attacks,
        round=state.round,
        active=state.active,
        winner=state.winner,
        decisions=state.open_decisions,
        seekers=state.seekers,
        spell_counts={seat: len(hand) for seat, hand in state.hands.items()},
        hands={seat: hand for seat, hand in state.hands.items() if viewer in (HOST, seat)},
        piles=state.piles,
        scenes=state.scenes,
        latest=state.latest,
    )
