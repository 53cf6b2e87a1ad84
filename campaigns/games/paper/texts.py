"""The kit's pages of words: missions, the story, the rules and the pool table."""

import re
from collections.abc import Iterable
from math import ceil
from typing import Any

from django.conf import settings
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt

from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.story import Chapter
from campaigns.games.paper.leaves import Leaf, count_lines, deal_onto_sheets, text_leaves
from campaigns.libraries.access import step_photos
from campaigns.missions.models import Mission
from campaigns.missions.presenters import missions_by_level
from campaigns.people.models import Library
from rules.labyrinth.pool import pool_for
from rules.labyrinth.setup import MIN_PLAYERS
from rules.labyrinth.state import CHAIRS, State

# What fits at the sizes in paper.css, rounded down.
STORY_LINE, STORY_LINES_ON_A_PAGE = 90, 50
RULES_CHARACTERS_ON_A_PAGE = 4400
MISSIONS_ON_A_SHEET, SLIPS_ON_A_SHEET = 6, 4


def mission_leaves(missions: Iterable[Mission], library: Library | None) -> list[Leaf]:
    """Puts small cards on sheets, with the library's photos, one pile after another.

    Only a sheet's margin names its pile, so that a card tells nobody its holder's level.
    """
    photos = {picture: photo.address for picture, photo in step_photos(library).items()}
    return [
        Leaf("missions", {"cards": [each.card for each in sheet], "photos": photos}, label)
        for label, pile in missions_by_level(missions)
        for sheet in deal_onto_sheets(pile, MISSIONS_ON_A_SHEET)
    ]


def _share_of_chapter(chapter: Chapter) -> float:
    lines = chapter.text.strip().splitlines()
    gaps, heading = lines.count("") / 2, 6
    return (count_lines(lines, STORY_LINE) + gaps + heading) / STORY_LINES_ON_A_PAGE


def story_leaves(chapters: Iterable[Chapter]) -> list[Leaf]:
    return list(text_leaves("story", [(each, _share_of_chapter(each)) for each in chapters]))


def full_rules() -> Leaf:
    source = (settings.ASSETS_DIR / f"docs/guides/rules.{get_language()}.md").read_text("utf-8")
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(source)
    # A link to another guide leads nowhere from paper.
    html = re.sub(r"</?a\b[^>]*>", "", html)
    return Leaf("rules", mark_safe(html), pages=ceil(len(source) / RULES_CHARACTERS_ON_A_PAGE))


def how_to_play() -> Leaf:
    """Returns the players' help, reworded where it speaks of buttons."""
    at_a_table = {
        "art/how-tile.svg": [
            _("In your move, you turn over the top tile of your stack."),
            _("Your first tile goes on your start field."),
            _("Each later tile goes on an empty field, at an open end of your path."),
            _("Turn the tile so that its corridor meets that end."),
            _("Move your marker onto it. Leave a small mark on the tile before."),
        ],
        "art/how-break.svg": [
            _("There are no timers, so you can take the time you need."),
            _("Tell or show the host if you need a break or help."),
            _("During your break, no card affects you and you keep your tiles."),
        ],
    }
    sections = [
        section | {"text": at_a_table.get(section["art"], section["text"])}
        for section in content.how_to_play()
    ]
    return Leaf("how_to_play", sections)


def pool_table(state: State) -> Leaf:
    sizes = range(MIN_PLAYERS, CHAIRS + 1)
    rows: list[tuple[int | None, list[Any]]] = [
        (
            specials,
            [
                pool_for(state.kit, players, specials) if (specials or 0) <= players else None
                for players in sizes
            ],
        )
        for specials in (None, *range(CHAIRS + 1))
    ]
    return Leaf("pools", {"sizes": sizes, "rows": rows, "settings": state.settings})
