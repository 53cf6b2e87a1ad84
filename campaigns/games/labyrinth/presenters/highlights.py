"""The moments that fill the wall: what the latest move brought, read from its public events."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _
from msgspec import Struct

from campaigns.core.sentences import fill
from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.presenters import announcements, choices, narration
from campaigns.games.labyrinth.presenters.board import altar_in_words
from campaigns.games.labyrinth.story import Picture
from campaigns.tables.cast import Cast, Figure
from rules.labyrinth import events
from rules.labyrinth.pieces import CRYSTALS, Item
from rules.labyrinth.view import View
from rules.protocol import Event

PublicStep = tuple[int, list[Event]]
"""A step's number, and those of its events that the whole room may know."""

CARDS = (events.ThreatDrawn, events.ItemDrawn, events.SpecialDrawn)
OUTCOMES = (
    events.ThreatPassed,
    events.PotionProtected,
    events.SphinxBribed,
    events.RiddleAnswered,
    events.TileRemoved,
    events.ItemLost,
    events.ItemReturned,
)
SEQUELS = (
    *CARDS,
    *OUTCOMES,
    events.RiddleAsked,
    events.ItemDropped,
    events.TeamJoined,
    events.MagesArrived,
    events.AltarTurned,
    events.LastCallBegan,
    events.GameEnded,
)
"""What can follow from a tile in a later step. Any other event begins something new."""


class Highlight(Struct, frozen=True):
    """One moment. It has a card's face or a picture."""

    kind: str
    sentence: str
    figures: tuple[Figure, ...]
    card: content.CardFace | None = None
    picture: Picture | None = None


class Highlights(Struct, frozen=True):
    moments: tuple[Highlight, ...]
    outcome: str
    """What has come of the cards so far."""
    step: int
    """The newest step that brought one of the moments."""


def highlights_of(
    steps: Iterable[PublicStep], view: View, cast: Cast, *, after: int
) -> Highlights | None:
    """Returns the latest move's moments from steps later than `after`. `steps` run newest first."""
    move = _latest_move(steps, on_cardboard=view.cardboard)
    happened = [event for _number, each in move for event in each]
    actor = next((each.seat for each in happened if isinstance(each, events.MageEvent)), None)
    found = [
        (number, moment)
        for number, each in move
        for event in each
        if number > after and (moment := _moment(event, actor, view, cast))
    ]
    if not found:
        return None
    outcome = (narration.sentence(each, cast) for each in happened if _is_outcome(each))
    return Highlights(tuple(moment for _number, moment in found), " ".join(outcome), found[-1][0])


def _latest_move(steps: Iterable[PublicStep], *, on_cardboard: bool) -> list[PublicStep]:
    """Returns the steps back to the one that began the move, oldest first."""
    move: list[PublicStep] = []
    for number, happened in steps:
        move.insert(0, (number, happened))
        if happened and (on_cardboard or not all(map(_is_sequel, happened))):
            break
    return move


def _is_shield(event: Event) -> bool:
    return isinstance(event, events.ItemUsed) and event.item is Item.SHIELD


def _is_sequel(event: Event) -> bool:
    return isinstance(event, SEQUELS) or _is_shield(event)


def _is_outcome(event: Event) -> bool:
    return isinstance(event, OUTCOMES) or _is_shield(event)


def _moment(event: Event, actor: int | None, view: View, cast: Cast) -> Highlight | None:
    def faces(seats: Iterable[int]) -> tuple[Figure, ...]:
        return tuple(cast[seat] for seat in seats)

    def pictured(kind: str, seats: Iterable[int], picture: str) -> Highlight:
        sentence = narration.sentence(event, cast)
        return Highlight(kind, sentence, faces(seats), picture=Picture(picture))

    match event:
        case events.ThreatDrawn(seat=seat):
            card = narration.card_of(event)
            values = {"name": cast[seat].name, "threat": card.name}
            sentence = fill(_("%(name)s meets a threat: %(threat)s."), values)
            return Highlight("threat", sentence, faces([seat]), card)
        case events.ItemDrawn(seat=seat):
            card = narration.card_of(event)
            return Highlight("item", narration.sentence(event, cast), faces([seat]), card)
        case events.SpecialDrawn(seat=seat):
            card = choices.special_card()
            return Highlight("special", narration.sentence(event, cast), faces([seat]), card)
        case events.ChangeBegan(change=change) if change.way:
            sentence = announcements.heading(change)
            return Highlight("wonder", sentence, (), picture=Picture("one-tent"))
        case events.TeamJoined(seats=seats):
            return pictured("team", seats, "welcome-paths")
        case events.MagesArrived(seats=seats):
            return pictured("arrival", seats, "three-arrival")
        case events.BookOpened():
            return pictured("wonder", _active_seats(view), "four-gems")
        case events.AltarTurned(altar=altar) if altar in CRYSTALS:
            if actor is None:
                return pictured("wonder", _active_seats(view), altar)
            values = {"name": cast[actor].name, "altar": altar_in_words(altar)}
            sentence = fill(_("%(name)s finds %(altar)s."), values)
            return Highlight("wonder", sentence, faces([actor]), picture=Picture(altar))
    return None


def _active_seats(view: View) -> Iterator[int]:
    return (mage.seat for mage in view.mages if mage.active)
