"""The pictures that a mission's steps can have, and the portraits of the story's heroes."""

from dataclasses import dataclass

from django.utils.translation import pgettext_lazy

from campaigns.missions.cards import Card
from campaigns.missions.picture_words import guess_picture

DRAWINGS = {
    "library": pgettext_lazy("picture", "Library"),
    "enter": pgettext_lazy("picture", "Going in"),
    "exit": pgettext_lazy("picture", "Exit"),
    "desk": pgettext_lazy("picture", "Desk"),
    "queue": pgettext_lazy("picture", "Queue"),
    "ask": pgettext_lazy("picture", "Asking"),
    "listen": pgettext_lazy("picture", "Listening"),
    "talk": pgettext_lazy("picture", "Talking"),
    "show-card": pgettext_lazy("picture", "Showing your card"),
    "shelves": pgettext_lazy("picture", "Shelves"),
    "take-book": pgettext_lazy("picture", "Taking a book"),
    "put-back": pgettext_lazy("picture", "Putting a book back"),
    "borrow": pgettext_lazy("picture", "Borrowing"),
    "return-book": pgettext_lazy("picture", "Returning a book"),
    "library-card": pgettext_lazy("picture", "Library card"),
    "catalogue": pgettext_lazy("picture", "Catalogue"),
    "shelf-mark": pgettext_lazy("picture", "Shelf mark"),
    "noticeboard": pgettext_lazy("picture", "Noticeboard"),
    "opening-hours": pgettext_lazy("picture", "Opening hours"),
    "form": pgettext_lazy("picture", "Form"),
    "walk": pgettext_lazy("picture", "Walking"),
    "sit": pgettext_lazy("picture", "Sitting"),
    "read": pgettext_lazy("picture", "Reading"),
    "point": pgettext_lazy("picture", "Pointing"),
    "look-around": pgettext_lazy("picture", "Looking around"),
    "think": pgettext_lazy("picture", "Thinking"),
    "choose": pgettext_lazy("picture", "Choosing"),
    "break": pgettext_lazy("picture", "Break"),
    "pair": pgettext_lazy("picture", "Two people"),
    "group": pgettext_lazy("picture", "Group"),
    "yes": pgettext_lazy("picture", "Yes"),
    "no": pgettext_lazy("picture", "No"),
    "thanks": pgettext_lazy("picture", "Thanking"),
}
"""Our own, in static/art/steps."""

OBJECTS = {
    "book": pgettext_lazy("picture", "Book"),
    "books": pgettext_lazy("picture", "Books"),
    "open-book": pgettext_lazy("picture", "Open book"),
    "newspaper": pgettext_lazy("picture", "Newspaper"),
    "write": pgettext_lazy("picture", "Writing"),
    "pencil": pgettext_lazy("picture", "Pencil"),
    "draw": pgettext_lazy("picture", "Drawing"),
    "phone": pgettext_lazy("picture", "Phone"),
    "call": pgettext_lazy("picture", "Phone call"),
    "email": pgettext_lazy("picture", "E-mail"),
    "camera": pgettext_lazy("picture", "Camera"),
    "clock": pgettext_lazy("picture", "Clock"),
    "wait": pgettext_lazy("picture", "Waiting"),
    "calendar": pgettext_lazy("picture", "Calendar"),
    "map": pgettext_lazy("picture", "Map"),
    "bus": pgettext_lazy("picture", "Bus"),
    "home": pgettext_lazy("picture", "Home"),
    "backpack": pgettext_lazy("picture", "Backpack"),
    "headphones": pgettext_lazy("picture", "Headphones"),
    "printer": pgettext_lazy("picture", "Printer"),
    "computer": pgettext_lazy("picture", "Computer"),
    "wifi": pgettext_lazy("picture", "Wi-Fi"),
    "toilet": pgettext_lazy("picture", "Toilet"),
    "money": pgettext_lazy("picture", "Money"),
    "id": pgettext_lazy("picture", "Identity card"),
    "ticket": pgettext_lazy("picture", "Ticket"),
    "parcel": pgettext_lazy("picture", "Parcel"),
    "search": pgettext_lazy("picture", "Searching"),
    "question": pgettext_lazy("picture", "Question"),
    "wave": pgettext_lazy("picture", "Greeting"),
    "game": pgettext_lazy("picture", "Game"),
    "animal": pgettext_lazy("picture", "Animal"),
    "slow": pgettext_lazy("picture", "Slowly"),
    "star": pgettext_lazy("picture", "Star"),
}
"""From Fluent Emoji Flat, in static/vendor/fluent-emoji."""

PICTURES = DRAWINGS | OBJECTS
"""Each picture's name by its key. Stored missions hold the keys, so never remove one."""

HEROES = ("daniel", "idris", "miriam", "salma", "velen")


@dataclass(frozen=True)
class PicturedStep:
    text: str
    picture: str
    """A key of `PICTURES`."""


def picture_path(key: str) -> str:
    """Returns where the picture is under static/."""
    return f"art/steps/{key}.svg" if key in DRAWINGS else f"vendor/fluent-emoji/{key}.svg"


def emblem_path(card: Card) -> str:
    """Returns where the art that heads a card is under static/: its hero's portrait, if drawn."""
    hero = card.text.hero.lower()
    if hero in HEROES:
        return f"art/heroes/{hero}.svg"
    if card.special:
        return "art/special.svg"
    # The usual art is a library, which would send someone who cannot read to the wrong door.
    return picture_path("map") if card.text.place else "art/mission.svg"


def pictured_steps(card: Card) -> list[PicturedStep]:
    """Pairs each step with the picture that its mission names, or else one that fits its words."""
    keys = list(card.step_pictures)
    if card.longer_steps:
        # Nobody chooses a picture for the easier way.
        keys[0] = ""
    return [
        PicturedStep(text, key if key in PICTURES else guess_picture(text, card.language))
        for text, key in zip(card.steps, keys, strict=True)
    ]
