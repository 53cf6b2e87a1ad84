"""The planner's one sentence, and its one suggestion."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.games.labyrinth.presenters.announcements import in_words
from campaigns.games.planner.situation import Situation, Status
from rules.forecast.advice import Advice, Outlook
from rules.labyrinth import commands, sizes
from rules.labyrinth.announcements import first_turn_for


@dataclass(frozen=True)
class Suggestion:
    title: str
    """What its button says."""
    text: str


@dataclass(frozen=True)
class Note:
    sentence: str
    is_warning: bool = False
    """It is also shown where the host has not asked for it."""
    suggestion: Suggestion | None = None


def note_on(situation: Situation) -> Note:
    if situation.advice:
        return _advice_in_words(situation, situation.advice)
    match situation.status:
        case Status.NEEDS_PLAYERS:
            return Note(_("A campaign needs from 2 to 8 players."))
        case Status.IN_MEETING:
            return Note(_("The planner looks again when you close this meeting."))
        case Status.CARDBOARD:
            return Note(_("The planner cannot see a cardboard board, so there is no forecast."))
        case _:
            is_warning = bool(situation.table) and not situation.is_of_earlier_campaign
            return Note(_("The term has no meeting left."), is_warning)


def _advice_in_words(situation: Situation, advice: Advice) -> Note:
    assert situation.state
    is_helped = any(each.change.is_help for each in situation.state.announcements)
    sentence = _outlook_in_words(advice, situation.last_meeting, is_helped=is_helped)
    match advice.suggestion:
        case commands.SizeBoard(size=size):
            other_board = Suggestion(_("Use the board that fits"), board_in_words(size))
            return Note(_("Another board fits this term and these players."), True, other_board)
        case commands.AnnounceChange(change=change):
            title = _("Let Velen help at meeting %(meeting)d")
            title %= {"meeting": first_turn_for(situation.state) + 1}
            return Note(sentence, True, Suggestion(title, in_words(change)))
    is_warning = advice.outlook in (Outlook.SURELY_EARLY, Outlook.OUT_OF_TIME)
    return Note(sentence, is_warning and situation.table is not None)


def _outlook_in_words(advice: Advice, last: int, *, is_helped: bool) -> str:
    match advice.outlook:
        case Outlook.SURELY_EARLY:
            wording = _(
                "At this pace the finale comes early, at about meeting %(finale)d of %(last)d, "
                "so plan something for the weeks after it."
            )
        case Outlook.HELP_LATER:
            wording = _(
                "The finale is expected by meeting %(last)d, "
                "with help from Velen if it is needed nearer the time."
            )
        case Outlook.HELP_NOW:
            wording = _("Without help, the finale may not come by meeting %(last)d.")
        case Outlook.OUT_OF_TIME if is_helped:
            wording = _(
                "Velen's help is on its way, but meeting %(last)d may still be too soon "
                "for the finale, so be ready to add a meeting."
            )
        case Outlook.OUT_OF_TIME:
            wording = _(
                "The finale may not come by meeting %(last)d, "
                "so be ready to add a meeting or to finish with the rest of the story."
            )
        case _:
            wording = _("The finale is expected at about meeting %(finale)d of %(last)d.")
    return wording % {"finale": advice.finale, "last": last}


def board_in_words(size: int) -> str:
    if size == sizes.PRINTED:
        return _("The printed board: every start is 10 tiles from the Chamber.")
    return ngettext(
        "Every start is %(count)d tile from the Chamber.",
        "Every start is %(count)d tiles from the Chamber.",
        size,
    ) % {"count": size}


def count_meetings_left(situation: Situation) -> str:
    count = len(situation.days_left)
    return ngettext(
        "The term has %(count)d meeting left.", "The term has %(count)d meetings left.", count
    ) % {"count": count}
