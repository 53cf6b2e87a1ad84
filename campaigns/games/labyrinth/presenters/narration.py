"""Events as sentences.

They are in the present tense, with names only as subjects or in lists, because Polish would
otherwise need a person's gender and the cases of their name.
"""

from collections.abc import Iterable
from typing import Any, assert_never

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaigns.core.sentences import fill
from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.presenters import announcements
from campaigns.games.labyrinth.presenters.board import altar_in_words
from campaigns.meetings.models import Outcome
from campaigns.tables.cast import Cast, names_in_words
from rules.labyrinth import events
from rules.labyrinth.pieces import Altar, Item
from rules.labyrinth.state import Ending, Presence, Standing
from rules.protocol import HOST, Event, Viewer

SENTENCES: dict[Any, Any] = {
    events.TurnBegan: _("Meeting %(meeting)d begins."),
    events.AttendanceTaken: _("Here today: %(names)s."),
    events.Judged: _("%(name)s: the mission's result is “%(verdict)s”."),
    events.TilesDealt: _("The tiles are dealt."),
    events.LastCallBegan: _("All the tiles are played."),
    events.MovesEnded: _("It is time for new missions."),
    events.CardsTurned: _("%(name)s turns over the mission cards."),
    (events.MissionTaken, False): _("%(name)s has a new mission."),
    (events.MissionTaken, True): _("%(name)s keeps the same mission."),
    events.TurnClosed: _("Meeting %(meeting)d is over."),
    events.StoryShown: _("The story is on every screen."),
    events.StoryRead: _("The host has read a part of the story."),
    events.BuildChosen: _("%(name)s turns over a tile to build with."),
    events.TileLaid: _("%(name)s lays a tile on %(field)s."),
    events.TileBanked: _("%(name)s turns a tile into mana."),
    events.TileDiscarded: _("%(name)s puts away a tile that fits nowhere."),
    events.TileWidened: _("The tile becomes a crossing, so that no route is closed."),
    events.TileRemoved: _("The tile on %(field)s is removed."),
    events.TeamJoined: _("These mages are now one team: %(names)s."),
    events.MagesArrived: _("Now in the Chamber: %(names)s."),
    events.ThreatDrawn: _("A threat card: %(threat)s."),
    events.ThreatPassed: _("This time nothing happens."),
    events.PotionProtected: _("%(name)s is safe, thanks to the Potion of Power."),
    events.SphinxBribed: _("%(name)s gives the Sphinx a tile."),
    events.RiddleAsked: _("%(name)s chooses the riddle."),
    (events.RiddleAnswered, True): _("The Sphinx accepts the answer."),
    (events.RiddleAnswered, False): _("The Sphinx wanted a different answer."),
    events.StackTileLost: _("%(name)s loses one tile from the stack."),
    events.ItemLost: _("%(name)s loses an item: %(item)s."),
    events.ItemDrawn: _("%(name)s finds an item: %(item)s."),
    (events.ItemReturned, "duplicate"): _(
        "%(name)s already has this item, so it goes back: %(item)s."
    ),
    (events.ItemReturned, "full"): _("%(name)s has no room, so this item goes back: %(item)s."),
    events.ItemGiven: _("%(name)s gives away an item: %(item)s. %(target)s has it now."),
    events.ItemDropped: _("%(name)s puts away an item: %(item)s."),
    events.StackWasFull: _("That stack is full. %(name)s keeps the item: %(item)s."),
    events.SpecialDrawn: _("%(name)s gets a Special Mission card."),
    events.SpecialGiven: _("%(name)s gives away a Special Mission card. %(target)s has it now."),
    events.BookOpened: _("The Book opens."),
    events.AltarTurned: _("On the altar on %(field)s lies %(altar)s."),
    (events.AltarTurned, Altar.EMPTY): _("The altar on %(field)s is empty."),
    events.EmptyAltarsRemoved: _("These fields are now free: %(fields)s."),
    events.CorridorsLaid: _("New corridors lie on these fields: %(fields)s."),
    (events.GameEnded, Ending.WON): _("The game is won, by all of you together."),
    (events.GameEnded, Ending.FINISHED_EARLY): _(
        "The game ends today, with the rest of the story."
    ),
    (events.PresenceChanged, Presence.PRESENT): _("%(name)s is at the table."),
    (events.PresenceChanged, Presence.ON_BREAK): _("%(name)s has a break."),
    (events.PresenceChanged, Presence.LEFT_EARLY): _("%(name)s leaves early."),
    (events.StandingChanged, Standing.PAUSED): _("%(name)s takes a longer pause from the game."),
    (events.StandingChanged, Standing.WITHDRAWN): _("%(name)s leaves the game."),
    events.MageJoined: _("%(name)s joins the game."),
    events.MageAttached: _("%(name)s joins a path on the board."),
    events.BoardCorrected: _("The host corrects field %(field)s."),
    events.StackCorrected: _("A correction to a stack: %(name)s."),
    events.ManaCorrected: _("A correction: the mana is now %(mana)d."),
    (events.ItemCorrected, True): _("A correction: %(name)s gets an item: %(item)s."),
    (events.ItemCorrected, False): _("A correction: %(name)s gives back an item: %(item)s."),
    (events.BoardChosen, True): _("From now on the board is on the table."),
    (events.BoardChosen, False): _("From now on the board is on the screens."),
    events.StoryCued: _("A part of the story is due."),
    events.SettingsChanged: _("The campaign's settings are changed."),
    events.TermsChanged: _("A private setting is changed."),
    events.BoardSized: _("The host has chosen another board."),
    events.ChangeWithdrawn: _("The change planned for meeting %(meeting)d is cancelled."),
}
"""By an event's type, or by its type and the value of the field that tells its variants apart."""
DRAWS = (events.ThreatDrawn, events.ItemDrawn)
VARIANT_FIELDS = (
    "kept",
    "cardboard",
    "right",
    "reason",
    "held",
    "ending",
    "presence",
    "standing",
    "altar",
)


def sentence(event: Event, cast: Cast) -> str:
    values = _values(event, cast)
    if isinstance(event, events.TilesReceived):
        wording = ngettext(
            "%(name)s gets %(count)d tile.", "%(name)s gets %(count)d tiles.", event.count
        )
        return wording % values
    if isinstance(event, events.ChangeAnnounced | events.ChangeBegan):
        return f"{announcements.heading(event.change, values.get('meeting'))} {values['change']}"
    if isinstance(event, events.ItemUsed):
        return fill(_wording_of_use(event.item), values)
    variant = next((getattr(event, name) for name in VARIANT_FIELDS if hasattr(event, name)), None)
    return fill(SENTENCES.get((type(event), variant)) or SENTENCES[type(event)], values)


def _wording_of_use(item: Item) -> Any:
    match item:
        case Item.ELIXIR:
            return _("%(name)s uses the Mana Elixir. %(target)s gets a tile.")
        case Item.BALL:
            return _("%(name)s uses the Crystal Ball. %(target)s gets a tile.")
        case Item.SHIELD:
            return _("%(name)s uses the Spirit Shield. %(target)s is safe.")
        case Item.GAUNTLET | Item.RING | Item.EYE | Item.POTION | Item.BAG:
            return _("%(name)s uses an item: %(item)s.")
        case _:
            assert_never(item)


def _values(event: Event, cast: Cast) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for field in event.__struct_fields__:
        value = getattr(event, field)
        match field:
            case "seat":
                values["name"] = cast[value].name
            case "target" if value:
                values["target"] = cast[value].name
            case "seats" | "present":
                values["names"] = names_in_words(cast, value)
            case "item" | "threat":
                values[field] = content.card_face(value).name
            case "verdict":
                values[field] = Outcome(value).label
            case "altar":
                values[field] = altar_in_words(value)
            case "change":
                values[field] = announcements.in_words(value)
            case "fields":
                values[field] = ", ".join(value)
            case "number":
                values["meeting"] = value + 1
            case _:
                values[field] = value
    return values


def visible(happened: Iterable[Event], viewer: Viewer) -> list[Event]:
    return [event for event in happened if event.is_visible_to(viewer)]


def on_show(happened: Iterable[Event], viewer: Viewer) -> list[Event]:
    """Returns the events for a live screen. The host's omits what players must not glimpse."""
    private = (events.Judged, events.TilesReceived, events.TermsChanged) if viewer == HOST else ()
    return [event for event in visible(happened, viewer) if not isinstance(event, private)]


def card_in(happened: Iterable[Event], viewer: Viewer) -> content.CardFace | None:
    """Returns the card to show for a step: the one that the viewer drew, or else the first."""
    drawn = [event for event in happened if isinstance(event, DRAWS)]
    own = [event for event in drawn if event.seat == viewer]
    return card_of((own or drawn)[0]) if drawn else None


def card_of(event: events.ThreatDrawn | events.ItemDrawn) -> content.CardFace:
    return content.card_face(event.threat if isinstance(event, events.ThreatDrawn) else event.item)
