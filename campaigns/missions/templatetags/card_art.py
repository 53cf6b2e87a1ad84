"""Template tags for the pictures on a mission's card."""

from collections.abc import Mapping
from dataclasses import dataclass

from django import template
from django.templatetags.static import static

from campaigns.missions.answers import board_answers
from campaigns.missions.cards import Card
from campaigns.missions.pictures import emblem_path, picture_path, pictured_steps

register = template.Library()
register.simple_tag(board_answers)


@dataclass(frozen=True)
class ShownStep:
    text: str
    address: str
    is_photo: bool


@register.simple_tag
def shown_steps(card: Card, photos: Mapping[str, str] | None = None) -> list[ShownStep]:
    """Pairs each step with its drawing, or with the address that `photos` has for that drawing.

    The photos are of a library, so a mission that is done elsewhere keeps its drawings.
    """
    usable = photos if photos and not card.text.place else {}
    return [
        ShownStep(
            step.text,
            usable.get(step.picture) or static(picture_path(step.picture)),
            step.picture in usable,
        )
        for step in pictured_steps(card)
    ]


@register.filter
def emblem(card: Card) -> str:
    return static(emblem_path(card))
