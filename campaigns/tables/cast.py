"""How seats are shown: each as a figure with a name, a face, a colour and a mark."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.tables.models import Seat

# Each is drawn around the origin, inside a circle of radius 8.
MARKS = {
    "star": "M0-8 2.2-2.7 7.8-2.4 3.5 1.3 4.9 6.8 0 3.8-4.9 6.8-3.5 1.3-7.8-2.4-2.2-2.7Z",
    "moon": "M2-7A7.2 7.2 0 1 0 7 2.5 5.6 5.6 0 0 1 2-7Z",
    "triangle": "M0-7.5 7 5H-7Z",
    "diamond": "M0-8 6 0 0 8-6 0Z",
    "square": "M-5.5-5.5h11v11h-11Z",
    "ring": "M0-7a7 7 0 1 0 .01 0ZM0-3.5a3.5 3.5 0 1 1-.01 0Z",
    "bolt": "M2-8-5.5 1.5H-1L-2 8 5.5-1.5H1Z",
    "leaf": "M6-6C-3-7-8-1-5 4L-7 6l1 1 2-2C1 8 7 3 6-6Z",
    "heart": "M0 7C-11-1-5-9.5 0-3.5 5-9.5 11-1 0 7Z",
    "crown": "M-7-4-3.5-.5 0-6.5 3.5-.5 7-4 5.5 5h-11Z",
    "plus": "M-2.3-7h4.6v4.7H7v4.6H2.3V7h-4.6V2.3H-7v-4.6h4.7Z",
    "tower": "M-5.5-6.5H-3V-4h1.7v-2.5h2.6V-4H3v-2.5h2.5V-2l-2 1.5 1 7h-9l1-7-2-1.5Z",
}


@cache
def _token(colour: int, mark: str) -> SafeString:
    drawing = '<g class="token mage-{}"><circle r="13.4"/><circle r="11.4"/><path d="{}"/></g>'
    return format_html(drawing, colour, MARKS[mark])


@cache
def _marker(colour: int, mark: str) -> SafeString:
    frame = '<svg class="badge" viewBox="-14 -14 28 28" aria-hidden="true">{}</svg>'
    return format_html(frame, _token(colour, mark))


def portrait_url(portrait: int) -> str:
    return static(f"art/maze/seeker-{portrait}.svg")


@dataclass(frozen=True)
class Figure:
    seat: int
    name: str
    player: str
    """The player's own name, where the mage has another."""
    colour: int
    mark: str
    is_bot: bool = False
    portrait: int = 0
    """One of `PORTRAITS`, or 0 for a figure that stands for nobody."""

    @property
    def portrait_url(self) -> str:
        """The square picture. `tables/portrait.html` shows it large, with the colour and mark."""
        return portrait_url(self.portrait)

    @property
    def token(self) -> SafeString:
        """The round marker as an SVG group of radius 14, to be placed on a board."""
        return _token(self.colour, self.mark)

    @property
    def marker(self) -> SafeString:
        """The marker as an image of its own."""
        return _marker(self.colour, self.mark)

    @cached_property
    def badge(self) -> SafeString:
        """The face in a ring of the mage's colour, with the marker at its corner."""
        if not self.portrait:
            return self.marker
        return format_html(
            '<span class="badge faced mage-{}"><span><img src="{}" alt=""></span>'
            '<svg viewBox="-14 -14 28 28" aria-hidden="true">{}</svg></span>',
            self.colour,
            self.portrait_url,
            self.token,
        )

    @cached_property
    def chip(self) -> SafeString:
        """The badge with the name beside it."""
        aside = _("bot") if self.is_bot and not self.player else self.player
        return format_html(
            '<span class="chip">{}<span>{}{}</span></span>',
            self.badge,
            self.name,
            format_html(" <small>({})</small>", aside) if aside else "",
        )


Cast = dict[int, Figure]


def figure_of(seat: Seat) -> Figure:
    player = seat.enrolment.player.name if seat.enrolment else ""
    name = seat.mage_name or player or _("Mage %(number)d") % {"number": seat.number}
    aside = "" if player == name else player
    return Figure(seat.number, name, aside, seat.colour, seat.mark, seat.is_bot, seat.portrait)


def cast_of(seats: Iterable[Seat]) -> Cast:
    """Returns each seat's figure, by the seat's number.

    Namesakes get their mark added to their name, since a sentence shows no colour or shape.
    """
    seats = list(seats)
    cast = {seat.number: figure_of(seat) for seat in seats}
    figures = [cast[seat.number] for seat in seats if seat.in_game]
    uses = Counter(figure.name.casefold() for figure in figures)
    for figure in figures:
        if uses[figure.name.casefold()] > 1:
            name = f"{figure.name} ({Seat.Mark(figure.mark).label})"
            cast[figure.seat] = replace(figure, name=name)
    return cast


def names_in_words(cast: Cast, seats: Iterable[int]) -> str:
    return ", ".join(cast[seat].name for seat in seats)
