"""A copy of a campaign in which all that is hidden has been drawn anew."""

from random import Random

from rules.chance import Chance
from rules.labyrinth import pool
from rules.labyrinth.draft import Draft
from rules.labyrinth.state import Phase, State, Story, StoryPart


def redrawn(state: State, dice: Random) -> State:
    """For a state between meetings, when there is no pool and no card is in play.

    Altars that are not laid out yet follow from the new secret.
    """
    assert state.turn.phase in (Phase.SETUP, Phase.BETWEEN)
    face_down = state.board.face_down
    contents = sorted(state.altars[field] for field in face_down)
    dice.shuffle(contents)
    game = Draft(state)
    game.change(
        chance=Chance(f"{dice.getrandbits(128):x}"),
        altars=state.altars | dict(zip(face_down, contents, strict=True)),
        # The story never holds a game up, and watching for its cues takes time.
        story=Story(read=tuple(StoryPart)),
    )
    for mage in state.mages:
        game.change_mage(mage.seat, stack=tuple(pool.draw_tile(game) for _ in mage.stack))
    return game.state
