"""A turn: lay a card, then draw or place a Master. Solo 2 adds its guide card and dice."""

from typing import Any

from msgspec.structs import replace

from rules.protocol import Event
from rules.rune import commands, events
from rules.rune.cards import COLOURS, Face
from rules.rune.placing import token_places
from rules.rune.scoring import LOSING_DIE, outcome, risen
from rules.rune.state import Guide, Half, State, Step, Variant
from rules.rune.survey import survey
from rules.rune.terms import read, terms_of


class Draft:
    """The next state while a command is being applied."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change_mover(self, **changes: Any) -> None:
        players = list(self.state.players)
        players[self.state.to_move - 1] = replace(self.state.mover, **changes)
        self.change(players=tuple(players))


def lay(game: Draft, command: commands.Lay) -> None:
    _take_from_hand(game, command.face)
    game.change(table=command.made_on(game.state.table))
    game.events.append(events.CardLaid(command.seat, command.card))
    _after_card(game)


def discard(game: Draft, command: commands.Discard) -> None:
    _take_from_hand(game, command.face)
    game.change(away=(*game.state.away, command.face))
    game.events.append(events.CardDiscarded(command.seat))
    _after_card(game)


def draw(game: Draft, command: commands.Draw) -> None:
    _draw_cards(game, 1)
    _pass_turn(game)


def place_master(game: Draft, command: commands.PlaceMaster) -> None:
    area = survey(game.state.table).area_at(command.cell)
    game.change(table=command.made_on(game.state.table))
    game.events.append(events.MasterPlaced(command.seat, command.cell, area.colour, area.points))
    _spend_master(game)
    if game.state.variant is Variant.SOLO_DICE:
        _offer_pieces(game)
    elif _can_place_token(game.state):
        game.change(step=Step.TOKEN)
    else:
        _pass_turn(game)


def place_token(game: Draft, command: commands.PlaceToken) -> None:
    game.change(table=command.made_on(game.state.table))
    game.change_mover(has_token=False)
    game.events.append(events.TokenPlaced(command.seat, command.cell, command.colour))
    if game.state.variant is Variant.SOLO_DICE:
        _offer_pieces(game)
    else:
        _pass_turn(game)


def end_turn(game: Draft, command: commands.EndTurn) -> None:
    game.events.append(events.PiecesKept(command.seat))
    if game.state.variant is Variant.SOLO_DICE:
        _end_guided_turn(game)
    else:
        _pass_turn(game)


def _take_from_hand(game: Draft, face: Face) -> None:
    hand = list(game.state.mover.hand)
    hand.remove(face)
    game.change_mover(hand=tuple(hand))


def _draw_cards(game: Draft, most: int) -> None:
    state = game.state
    if drawn := state.deck[:most]:
        game.change_mover(hand=state.mover.hand + drawn)
        game.change(deck=state.deck[most:])
        game.events.append(events.CardsDrawn(state.to_move, len(drawn)))


def _spend_master(game: Draft) -> None:
    could_draw = game.state.may_draw
    game.change_mover(masters=game.state.mover.masters - 1)
    if game.state.variant is Variant.DUEL and could_draw and not game.state.may_draw:
        game.events.append(events.DrawingStopped(game.state.to_move))


def _can_place_master(state: State) -> bool:
    return bool(state.mover.masters and survey(state.table).free)


def _can_place_token(state: State) -> bool:
    terms = terms_of(state.variant, state.guide)
    return state.mover.has_token and bool(token_places(survey(state.table), terms))


def _after_card(game: Draft) -> None:
    """Asks what follows the card, unless only one thing can."""
    state = game.state
    if state.variant is Variant.SOLO_DICE:
        _offer_pieces(game)
    elif _can_place_master(state):
        game.change(step=Step.DRAW_OR_MASTER)
    else:
        if state.may_draw:
            _draw_cards(game, 1)
        elif state.mover.masters:
            game.events.append(events.MasterSetAside(state.to_move))
            _spend_master(game)
        _pass_turn(game)


def _pass_turn(game: Draft) -> None:
    """To the next player with a card. Outside teams, a hand runs out with its last Master."""
    state = game.state
    if state.next_to_move or state.mover.hand:
        seat = state.next_to_move or state.to_move
        game.change(to_move=seat, step=Step.LAY, round=state.round + (seat <= state.to_move))
    else:
        _finish(game)


def _finish(game: Draft) -> None:
    game.change(step=Step.OVER)
    result = outcome(game.state)
    assert result is not None
    game.events.append(events.GameEnded(result))


# Solo 2


def begin_guided_turn(game: Draft) -> None:
    """Takes the previous guide card into the hand, and turns up a new one if there is one."""
    state = game.state
    game.change_mover(hand=(state.guide.face,) if state.guide else ())
    if not state.deck:
        game.change(guide=None, step=Step.LAY)
        return
    game.change(guide=Guide(state.deck[0]), deck=state.deck[1:], step=Step.READ)
    if not state.table.masters:
        read_guide(game, commands.ReadGuide(state.to_move, Half.UPPER))


def read_guide(game: Draft, command: commands.ReadGuide) -> None:
    assert game.state.guide is not None
    guide = Guide(game.state.guide.face, command.half)
    game.change(guide=guide, step=Step.LAY)
    game.events.append(events.GuideRead(command.seat, guide))
    _draw_cards(game, read(guide).draw)


def _offer_pieces(game: Draft) -> None:
    if _can_place_master(game.state) or _can_place_token(game.state):
        game.change(step=Step.PIECES)
    else:
        _end_guided_turn(game)


def _end_guided_turn(game: Draft) -> None:
    state = game.state
    dice = risen(state.dice, survey(state.table).runes)
    for colour, before, after in zip(COLOURS, state.dice, dice, strict=True):
        if after > before:
            game.events.append(events.DieRose(colour, after))
    game.change(dice=dice, deck=state.deck + state.mover.hand)
    game.change_mover(hand=())
    if LOSING_DIE in dice or state.guide is None:
        _finish(game)
    else:
        game.change(round=state.round + 1)
        begin_guided_turn(game)
