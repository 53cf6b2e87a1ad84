"""Which lever the arithmetic picks, and when."""

import pytest
from msgspec.structs import replace

from rules.forecast.habits import Usual
from rules.forecast.levers import Lever, Sizing
from rules.forecast.outlook import Window
from rules.forecast.pacing import Pacing
from rules.labyrinth.setup import new_game
from rules.labyrinth.state import Announcement, Change, Pay, Phase, Settings, Turn
from tests.rules.labyrinth.scenes import scene

TERM = Window.ending_at(12)
USUAL = Usual(attendance=0.8, missions=0.7, purpose=0.5, moves=30)
SPRINT = Change(12, 12)


def in_the_dungeon(held, players=4):
    state = scene(players, dungeon=True, paths={1: "I5"}).state
    mages = tuple(replace(mage, stack=()) for mage in state.mages)
    return replace(state, mages=mages, pending=(), turn=Turn(held - 1, Phase.BETWEEN))


def advice(state, *, started=True):
    return Sizing(state, started, USUAL, TERM).advice()


def test_a_small_group_is_advised_a_short_campaign():
    assert advice(new_game(3, ""), started=False) == (Lever(short=True), True)


def test_a_group_that_is_far_ahead_is_slowed_down():
    lever, sooner = advice(in_the_dungeon(held=4, players=8))
    assert not sooner
    assert lever.change.basic < Pay().basic


def test_a_sprint_is_kept_for_the_first_meeting_at_which_a_win_is_on_time():
    assert advice(in_the_dungeon(held=7)) is None
    assert advice(in_the_dungeon(held=8)) == (Lever(replace(SPRINT, hint=True)), True)


def test_a_sprint_that_is_announced_is_not_advised_again():
    coming = (Announcement(9, replace(SPRINT, hint=True)),)
    assert advice(replace(in_the_dungeon(held=9), announcements=coming)) is None


def test_nothing_is_advised_that_could_not_hold_within_the_term():
    sizing = Sizing(in_the_dungeon(held=11), True, USUAL, TERM)
    assert (sizing.advice(), sizing.levers(sooner=True)) == (None, [])
    assert sizing.is_past_mending()


def test_more_tiles_are_no_use_without_the_minutes_to_lay_them():
    state = in_the_dungeon(held=8)
    ample, scant = (Pacing(state, replace(USUAL, moves=moves), TERM) for moves in (60, 5))
    assert ample.odds({9: SPRINT}).late < ample.odds({}).late
    assert scant.odds({9: SPRINT}) == scant.odds({})
    assert scant.odds({9: Change(hint=True)}).late < scant.odds({}).late


def test_a_dearer_book_makes_an_early_end_rarer():
    cheap, dear = (
        Pacing(new_game(8, "", Settings(book_price=price)), USUAL, TERM) for price in (3, 12)
    )
    assert dear.odds({}).early < cheap.odds({}).early


def test_a_hint_counts_for_nothing_until_it_could_be_announced():
    pacing = Pacing(new_game(4, ""), USUAL, TERM)
    assert pacing.odds({2: Change(hint=True)}) == pytest.approx(pacing.odds({}))
