"""What can never be true of a game."""

from rules.rune.bits import line_longer_than
from rules.rune.cards import DECK
from rules.rune.prompts import prompts
from rules.rune.scoring import LOSING_DIE
from rules.rune.setup import KITS
from rules.rune.state import Player, State, Variant
from rules.rune.survey import survey
from rules.rune.terms import LONGEST_LINES


def invariants(state: State) -> list[str]:
    """Names whatever is impossible in a state."""
    table = survey(state.table)
    pieces = len(state.table.masters) + len(state.table.tokens)
    long_lines = map(line_longer_than, LONGEST_LINES, table.runes)
    broken = {
        "cards_lost_or_copied": _all_cards(state) != sorted(DECK * KITS[state.variant].decks),
        "card_hidden": not all(table.showing),
        "piece_misplaced": ((table.masters | table.tokens) & table.filled).bit_count() != pieces,
        "too_many_pieces": any(_has_too_many(state, player) for player in state.players),
        "two_masters_in_an_area": bool(table.shared_area(table.runes)),
        "line_too_long": state.variant is Variant.SOLO_LINES and any(long_lines),
        "playing_on_after_a_six": LOSING_DIE in state.dice and not state.is_over,
        "nothing_to_do": any(not prompt.options for prompt in prompts(state, state.to_move)),
    }
    return [name for name, is_broken in broken.items() if is_broken]


def _all_cards(state: State) -> list[int]:
    laid = [card.face for card in state.table.cards[1:]]
    held = [face for player in state.players for face in player.hand]
    guide = [state.guide.face] if state.guide else []
    return sorted([*laid, *held, *guide, *state.deck, *state.away])


def _has_too_many(state: State, player: Player) -> bool:
    masters = player.masters + sum(each.seat == player.seat for each in state.table.masters)
    tokens = player.has_token + sum(each.seat == player.seat for each in state.table.tokens)
    return masters > KITS[state.variant].masters or tokens > state.dark_master
