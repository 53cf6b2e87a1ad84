"""What is happening and what comes next, in two short sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import Struct

from campaigns.circle.parts import Round
from campaigns.core.sentences import fill
from campaigns.tables.cast import Cast
from rules.labyrinth.dungeon import crystals_found
from rules.labyrinth.pieces import CRYSTALS
from rules.labyrinth.state import Ending, Phase, Presence, Standing, StoryPart
from rules.labyrinth.view import View

PLAN = (
    (gettext_lazy("Who is here"), (Phase.ATTENDANCE,)),
    (gettext_lazy("Reports"), (Phase.REPORTS,)),
    (gettext_lazy("New tiles"), (Phase.DEAL,)),
    (gettext_lazy("Moves"), (Phase.MOVES, Phase.LAST_CALL)),
    (gettext_lazy("New missions"), (Phase.MISSIONS,)),
)
IN_MEETING = tuple(phase for _label, phases in PLAN for phase in phases)
QUESTIONS = {
    "lay": (gettext_lazy("It is your move."), gettext_lazy("Choose a place for your tile.")),
    "no_place": (gettext_lazy("It is your move."), gettext_lazy("This tile fits nowhere.")),
    "bank_or_build": (
        gettext_lazy("It is your move."),
        gettext_lazy("Choose what to do with a tile."),
    ),
    "items": (
        gettext_lazy("You can use an item now."),
        gettext_lazy("You can also end your move."),
    ),
    "shield": (
        gettext_lazy("You can use your Spirit Shield."),
        gettext_lazy("It protects one mage from this card."),
    ),
    "sphinx": (gettext_lazy("You meet the Sphinx."), gettext_lazy("Choose what to do.")),
    "drop": (gettext_lazy("You have too many items."), gettext_lazy("Choose one to put away.")),
}
"""What a player is told while the table waits for them, by the kind of prompt."""
STEPS = {
    "review_threat": gettext_lazy("The host is drawing a threat card."),
    "offer_shields": gettext_lazy("A Spirit Shield can be used now."),
    "face_sphinx": gettext_lazy("%(name)s meets the Sphinx."),
    "hear_answer": gettext_lazy("The host is asking a riddle."),
}
ANY_STEP = gettext_lazy("%(name)s is moving.")
AFTER_MISSIONS = {
    Round.REHEARSAL: gettext_lazy("Next, anyone who wants can rehearse."),
    Round.CHECK_OUT: gettext_lazy("Next, you can say how you are."),
    None: gettext_lazy("Next, the meeting ends."),
}


class Status(Struct, frozen=True):
    now: str
    next: str = ""


def is_celebrating(view: View) -> bool:
    """A game that was finished early shows its finale only once the story has got there."""
    return view.ending is Ending.WON or StoryPart.FINALE in view.story_read


def goal(view: View) -> str:
    if view.ending is Ending.FINISHED_EARLY:
        return ""
    if view.cardboard and view.board.dungeon:
        return _("Find the four crystals together.")
    if view.cardboard:
        return _("Mana that the Book needs: %(price)d.") % {"price": view.book_price}
    if view.board.dungeon:
        found = {"found": len(crystals_found(view.board)), "all": len(CRYSTALS)}
        return _("Crystals found: %(found)d of %(all)d") % found
    return _("Mana: %(mana)d. The Book needs %(price)d.") % {
        "mana": view.mana,
        "price": view.book_price,
    }


def status(
    view: View, cast: Cast, *, paused: bool, practice: bool = False, closing: tuple[Round, ...] = ()
) -> Status:
    """`closing` is the parts of the circle that follow new missions."""
    own = view.own
    if paused:
        return Status(_("The game is paused."), _("The host will say when it goes on."))
    if view.story_showing:
        return Status(_("The host is reading the story."), _("You can listen or read along."))
    if view.ending and not is_celebrating(view):
        return Status(_("The game ends today."), _("The host will read the rest of the story."))
    if view.ending:
        return _ending(practice)
    if own and own.standing is not Standing.ACTIVE:
        return Status(_("Your mage is resting."), _("Tell the host when you want to play again."))
    if own and own.presence is Presence.ON_BREAK and view.phase in IN_MEETING:
        return Status(_("You have a break."), _("You keep your tiles. Come back when you want."))
    if practice and view.move and view.move.step == "hear_answer":
        return Status(_("In practice there is no riddle. The Sphinx lets you pass."))
    if view.move:
        return _move(view, cast)
    if practice:
        return Status(_("Everyone gets new tiles."), _("Then the moves go on."))
    return _phase(view, str(AFTER_MISSIONS[closing[0] if closing else None]))


def _ending(practice: bool) -> Status:
    if practice:
        return Status(_("You have opened the Book."), _("The practice game is over."))
    return Status(_("The game is over."), _("You have played it to the end together."))


def _phase(view: View, after_missions: str) -> Status:
    own = view.own
    match view.phase:
        case Phase.SETUP:
            return Status(_("The game has not begun yet."), _("It begins at the first meeting."))
        case Phase.ATTENDANCE:
            return Status(_("The host is checking who is here."), _("There is nothing to do now."))
        case Phase.REPORTS:
            return Status(
                _("The host is reading the reports."), _("Next, everyone here gets tiles.")
            )
        case Phase.DEAL:
            return Status(_("The host is dealing the tiles."), _("Next, the moves begin."))
        case Phase.MOVES:
            return Status(_("You all lay tiles on the table."), _("New missions come next."))
        case Phase.LAST_CALL if view.prompt("last_call_items"):
            return Status(
                _("You can still use an item."), _("You do not have to. New missions come next.")
            )
        case Phase.LAST_CALL:
            return Status(_("All the tiles are played."), _("Next, everyone gets a new mission."))
        case Phase.MISSIONS if view.prompt("mission"):
            return Status(_("Choose your mission."), _("You will do it before the next meeting."))
        case Phase.MISSIONS if own and own.has_chosen:
            return Status(_("You have your mission."), after_missions)
        case Phase.MISSIONS:
            return Status(_("It is time for new missions."), after_missions)
    return Status(_("The meeting is over."), _("The game goes on at the next meeting."))


def _move(view: View, cast: Cast) -> Status:
    assert view.move
    own = view.own
    if own and (asked := _asked_of_player(view)):
        return asked
    now = fill(STEPS.get(view.move.step, ANY_STEP), {"name": cast[view.move.seat].name})
    if own is None:
        return Status(now)
    if view.move.seat == own.seat:
        is_riddle = view.move.step == "hear_answer"
        return Status(now, _("Say or show your answer.") if is_riddle else _("Wait a moment."))
    if own.is_next:
        return Status(now, _("You are next."))
    if own.presence is not Presence.PRESENT:
        return Status(now, _("You can watch the game."))
    if view.mage(own.seat).stack_size:
        return Status(now, _("Your move comes later."))
    return Status(now, _("You have no more tiles today. You can suggest a place."))


def _asked_of_player(view: View) -> Status | None:
    for prompt in view.prompts:
        if prompt.kind in QUESTIONS:
            return Status(*map(str, QUESTIONS[prompt.kind]))
    return None
