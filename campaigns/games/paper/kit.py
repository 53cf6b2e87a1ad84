"""The parts of the print-and-play kit. Those that reveal the second stage are for the host."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.utils.translation import gettext as _

from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.story import Chapter, story_of
from campaigns.games.paper import boards, box, texts
from campaigns.games.paper.access import state_for_the_kit
from campaigns.games.paper.leaves import Leaf, Part, deal_onto_sheets
from campaigns.missions.drawing import missions_for
from campaigns.missions.models import Mission
from campaigns.people.models import Group
from rules.labyrinth.dungeon import ALTARS
from rules.labyrinth.state import State

TILES_ON_A_SHEET = 48
CARDS_ON_A_SHEET = 16


def parts_of(group: Group) -> list[Part]:
    """Returns the kit's parts, double-sided ones first so that one page range covers them."""
    missions = list(missions_for(group))
    telling = [each for each in missions if each.card.telling_words]
    plain = [each for each in missions if each not in telling]
    chapters = list(story_of(group).values())
    state = state_for_the_kit(group)
    parts = [
        *_open_parts(group, state, plain, chapters),
        *_host_parts(group, state, telling, chapters),
    ]
    listed = [part for part in parts if part.leaves and not part.host_only]
    contents = Part(
        "contents",
        _("What is in the kit"),
        _("A list of the parts, and how to set the table."),
        [Leaf("contents", listed)],
    )
    printed = [part for part in (contents, *parts) if part.leaves]
    return sorted(printed, key=lambda part: not part.two_sided)


def _with_backs(template: str, sheets: Sequence[Sequence[Any]]) -> list[Leaf]:
    sides = {template: _("fronts"), f"{template}_backs": _("backs")}
    return [Leaf(side, sheet, label) for sheet in sheets for side, label in sides.items()]


def _open_parts(
    group: Group, state: State, missions: list[Mission], chapters: list[Chapter]
) -> Iterator[Part]:
    yield Part(
        "tiles",
        _("Tiles"),
        _("212 tiles: 115 roads, 42 skulls, 35 chests and 20 knights."),
        _with_backs("tiles", deal_onto_sheets(box.tiles(), TILES_ON_A_SHEET)),
        on_card=True,
        two_sided=True,
    )
    sheets = [
        *deal_onto_sheets(box.item_cards(state.kit.supply), CARDS_ON_A_SHEET),
        box.threat_and_special_cards(state.kit.supply),
    ]
    yield Part(
        "cards",
        _("Item, threat and special cards"),
        _(
            "64 items, so that each of eight mages can hold any of them. "
            "8 threats, which go back at once. 8 special cards, more than a pool has knights."
        ),
        _with_backs("cards", sheets),
        on_card=True,
        two_sided=True,
    )
    yield Part(
        "board",
        _("The Labyrinth's board"),
        _("Six pieces that make a board of 54 × 36 cm."),
        boards.split_into_pages(boards.empty_board(state, dungeon=False)),
    )
    yield Part(
        "markers",
        _("Markers and the mana track"),
        _("Eight markers, small marks for each mage's path, and a track for counting mana."),
        [Leaf("markers", box.markers(group))],
        on_card=True,
    )
    yield Part(
        "missions",
        _("Mission cards"),
        _("Six to a page, sorted by level. Print only the levels that your group needs."),
        texts.mission_leaves(missions, group.library),
    )
    yield Part(
        "slips",
        _("Visit slips"),
        _("One goes home with each mission card, for the stamp and the report."),
        [Leaf("slips", range(texts.SLIPS_ON_A_SHEET))],
    )
    yield Part(
        "pools",
        _("The pool table"),
        _("What to put in the bag, and how many tiles to deal."),
        [texts.pool_table(state)],
    )
    yield Part("how-to-play", _("How to play"), _("The rules for players."), [texts.how_to_play()])
    yield Part(
        "story",
        _("The story"),
        _("The welcome and three parts to read aloud."),
        texts.story_leaves(each for each in chapters if not each.is_secret),
    )


def _host_parts(
    group: Group, state: State, missions: list[Mission], chapters: list[Chapter]
) -> Iterator[Part]:
    yield Part(
        "altars",
        _("Altars"),
        _("Four crystals and two empty altars."),
        _with_backs("altars", [ALTARS]),
        on_card=True,
        two_sided=True,
        host_only=True,
    )
    dungeon = boards.empty_board(state, dungeon=True)
    yield Part(
        "second-board",
        _("The Dungeon's board"),
        _("Six pieces, and four ready ways to place the altars."),
        [*boards.split_into_pages(dungeon), boards.altar_layouts(state.kit, dungeon)],
        host_only=True,
    )
    yield Part(
        "missions-to-check",
        _("Missions to read first"),
        _("Their words may give away the second stage, or why the group meets."),
        texts.mission_leaves(missions, group.library),
        host_only=True,
    )
    yield Part(
        "riddles",
        _("Riddles for the Sphinx"),
        _("With their answers, for when you have none of your own."),
        [
            Leaf("riddles", list(riddles))
            for _level, riddles in groupby(content.spare_riddles(), attrgetter("level"))
        ],
        host_only=True,
    )
    yield Part(
        "story-ending",
        _("The rest of the story"),
        _("From the opening of the Book to the finale."),
        texts.story_leaves(each for each in chapters if each.is_secret),
        host_only=True,
    )
    yield Part(
        "rules",
        _("The full rules"),
        _("Both stages, with every ruling."),
        [texts.full_rules()],
        host_only=True,
    )
