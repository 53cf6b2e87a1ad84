"""The end of a campaign, won or finished early."""

from rules.labyrinth import commands, events, story
from rules.labyrinth.draft import Draft
from rules.labyrinth.state import Ending, Phase


def end_game(game: Draft, ending: Ending) -> None:
    game.change(ending=ending, pending=(), announcements=())
    game.change_turn(phase=Phase.FINISHED)
    story.make_rest_due(game)
    game.emit(events.GameEnded(ending))


def finish_today(game: Draft, command: commands.FinishToday) -> None:
    """Term is over before the game is: the group hears the rest of the story."""
    end_game(game, Ending.FINISHED_EARLY)
