"""Bots play whole games, and what came of them."""

from collections.abc import Iterator, Sequence
from random import Random

from rules.rune.bots import Bot, random_bot, sensible_bot
from rules.rune.engine import apply
from rules.rune.scoring import outcome
from rules.rune.setup import KITS, new_game
from rules.rune.state import State, Variant
from rules.rune.view import view

BOTS: dict[str, Bot] = {"sensible": sensible_bot, "random": random_bot}
WITH_DARK_MASTER = {
    "dark-master": Variant.DUEL,
    "solo-1-dark-master": Variant.SOLO_LINES,
    "solo-1.5-dark-master": Variant.SOLO_GOALS,
}
_PLAYED = {**{variant.value: variant for variant in Variant}, **WITH_DARK_MASTER}
VARIANTS = {key: range(KITS[v].players, KITS[v].players + 1) for key, v in _PLAYED.items()}
"""How many seats each has."""


def start(variant: str, secret: str) -> State:
    return new_game(_PLAYED[variant], secret, dark_master=variant in WITH_DARK_MASTER)


def play(state: State, dice: Random, bots: Sequence[str]) -> Iterator[State]:
    """The state after each command, with one bot's name for each seat."""
    while not state.is_over:
        seat = state.to_move
        state, _ = apply(state, seat, BOTS[bots[seat - 1]](view(state, seat), dice))
        yield state


def play_one(variant: str, seed: str, bots: Sequence[str]) -> Iterator[State]:
    return play(start(variant, seed), Random(seed), bots)


def figures(last_states: Sequence[State]) -> dict[str, float | int | None]:
    """Of the finished games. A shared win counts as a tie, and for nobody's seat."""
    outcomes = [result for state in last_states if (result := outcome(state))]
    if not outcomes:
        return {}
    scores = sorted(score for result in outcomes for score in result.scores)
    spread = {
        "score_min": scores[0],
        "score_p10": scores[len(scores) // 10],
        "score_median": scores[len(scores) // 2],
        "score_p90": scores[len(scores) * 9 // 10],
        "score_max": scores[-1],
    }
    seats = range(1, len(last_states[0].players) + 1)
    if len(seats) == 1:
        won = sum(bool(result.winners) for result in outcomes)
        return {"share_won": round(won / len(outcomes), 3), **spread}
    decided = [result.winners for result in outcomes if len(result.winners) < len(seats)]
    wins = {f"wins_seat_{seat}": sum(seat in winners for winners in decided) for seat in seats}
    return {**wins, "ties": len(outcomes) - len(decided), **spread}
