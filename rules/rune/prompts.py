"""What may be done now. There is only ever one decision, and it is the mover's."""

from collections.abc import Iterator
from hashlib import blake2s

import msgspec

from rules.protocol import HOST, Actor, Command, Prompt, Viewer
from rules.rune import commands
from rules.rune.placing import places, token_places
from rules.rune.state import Half, State, Step
from rules.rune.survey import survey
from rules.rune.terms import terms_of


def waiting_for(state: State) -> tuple[Actor, ...]:
    return () if state.is_over else (state.to_move,)


def prompts(state: State, viewer: Viewer) -> tuple[Prompt, ...]:
    if state.is_over or viewer not in (HOST, state.to_move):
        return ()
    decision = (state.round, state.step, state.table, state.mover, state.guide)
    digest = blake2s(msgspec.json.encode(decision), digest_size=6).hexdigest()
    return (Prompt(digest, state.step.value, state.to_move, tuple(_options(state))),)


def _options(state: State) -> Iterator[Command]:
    seat, step = state.to_move, state.step
    table, terms = survey(state.table), terms_of(state.variant, state.guide)
    if step is Step.READ:
        yield from (commands.ReadGuide(seat, half) for half in Half)
    if step is Step.LAY:
        faces = dict.fromkeys(state.mover.hand)
        cards = [card for face in faces for card in places(table, face, terms)]
        lays = [commands.Lay(seat, card.face, card.x, card.y, card.turns) for card in cards]
        yield from lays or (commands.Discard(seat, face) for face in faces)
    if step is Step.DRAW_OR_MASTER and state.may_draw:
        yield commands.Draw(seat)
    if step in (Step.DRAW_OR_MASTER, Step.PIECES) and state.mover.masters:
        yield from (commands.PlaceMaster(seat, x, y) for x, y in table.cells(table.free))
    if step in (Step.TOKEN, Step.PIECES):
        if state.mover.has_token:
            for (x, y), colour in token_places(table, terms):
                yield commands.PlaceToken(seat, x, y, colour)
        yield commands.EndTurn(seat)
