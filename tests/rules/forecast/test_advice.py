"""Which boards fit a term, and when Velen's help is suggested."""

import pytest
from msgspec.structs import replace

from rules.forecast.advice import Outlook, Timing, advise, timing_of
from rules.forecast.fitting import fitting_dungeon, fitting_labyrinth
from rules.forecast.pace import Course, pace_of
from rules.labyrinth.commands import AnnounceChange, SizeBoard
from rules.labyrinth.setup import new_game
from rules.labyrinth.sizes import with_labyrinth
from rules.labyrinth.state import Announcement, Change, Phase, Turn
from tests.rules.labyrinth.scenes import scene


def before_the_start(players, meetings, minutes=45):
    return Course(new_game(players, ""), (), minutes, meetings)


def after(meetings, *, pace=9, last=12, announced=(), **details):
    state = replace(
        scene(**details).state,
        turn=Turn(meetings - 1, Phase.BETWEEN),
        pending=(),
        announcements=announced,
    )
    return Course(state, (pace,) * meetings, 45, last)


def in_the_dungeon(meetings, **details):
    return after(meetings, dungeon=True, paths={1: "I5", 2: "J8", 3: "H6"}, **details)


@pytest.mark.parametrize(("last", "first"), [(8, 6), (12, 10), (20, 16)])
def test_on_time_is_the_last_three_meetings_or_the_last_quarter(last, first):
    timings = [timing_of(meeting, last) for meeting in (first - 1, first, last, last + 1)]
    assert timings == [Timing.EARLY, Timing.ON_TIME, Timing.ON_TIME, Timing.LATE]


@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_a_longer_term_never_gets_a_smaller_board(players):
    sizes = [fitting_labyrinth(before_the_start(players, meetings)) for meetings in range(1, 30)]
    assert sizes == sorted(sizes)
    assert (sizes[0], sizes[-1]) == (3, 19)
    # Eight paths need as many moves on the printed board as on those with rock, which they get.
    assert (10 in sizes) == (players < 8)


def test_few_minutes_make_the_board_smaller():
    assert fitting_labyrinth(before_the_start(8, 12, 25)) < fitting_labyrinth(
        before_the_start(8, 12)
    )


def test_the_dungeon_grows_with_the_pace_and_with_the_meetings_left():
    slow, brisk = (fitting_dungeon(after(6, pace=pace)) for pace in (5, 20))
    assert slow < brisk
    assert slow < fitting_dungeon(after(6, pace=5, last=24))


def test_on_cardboard_the_dungeon_keeps_the_printed_rock():
    course = after(2, last=40)
    on_cardboard = replace(course, state=replace(course.state, cardboard=True))
    assert (fitting_dungeon(course), fitting_dungeon(on_cardboard)) == (19, 9)


def test_the_record_outweighs_the_guess_and_an_earlier_journey_replaces_it():
    assert 18 < pace_of(after(8, pace=20)) < 20
    assert pace_of(replace(before_the_start(3, 12), known_pace=20)) == 20


@pytest.mark.parametrize("players", [3, 5, 8])
@pytest.mark.parametrize("meetings", [8, 12, 20])
def test_a_board_that_was_suggested_needs_no_further_change(players, meetings):
    course = before_the_start(players, meetings)
    size = fitting_labyrinth(course)
    assert advise(course).suggestion == (None if size == 10 else SizeBoard(size))
    advice = advise(replace(course, state=with_labyrinth(course.state, size)))
    assert advice.suggestion is None
    assert advice.finale <= meetings


def test_help_waits_for_the_terms_last_meetings_and_is_not_offered_after_them():
    outlooks = [advise(in_the_dungeon(meetings)).outlook for meetings in range(6, 12)]
    assert outlooks == [Outlook.HELP_LATER] * 2 + [Outlook.HELP_NOW] * 3 + [Outlook.OUT_OF_TIME]


def test_the_last_chance_of_help_is_offered_however_near_the_end_seems():
    assert advise(in_the_dungeon(9, pace=500)).suggestion is None
    assert advise(in_the_dungeon(10, pace=500)).outlook is Outlook.HELP_NOW


def test_in_a_long_term_help_brings_the_book_before_the_last_quarter():
    assert advise(after(13, last=20)).outlook is Outlook.HELP_NOW


def test_help_in_the_labyrinth_leaves_time_for_the_dungeon_and_does_not_name_it():
    assert advise(after(5)).suggestion is None
    assert advise(after(7)).suggestion == AnnounceChange(Change(way=1))


def test_help_that_is_on_its_way_is_counted_and_not_suggested_again():
    change = advise(in_the_dungeon(9)).suggestion.change
    advice = advise(in_the_dungeon(9, announced=(Announcement(10, change),)))
    assert (advice.outlook, advice.finale, advice.suggestion) == (Outlook.EXPECTED, 11, None)


def test_help_keeps_what_the_host_announced_for_the_same_meeting():
    advice = advise(in_the_dungeon(9, announced=(Announcement(10, Change(basic=6)),)))
    assert advice.suggestion == AnnounceChange(Change(basic=6, hint=True, way=1))


def test_an_end_is_called_early_only_if_bad_luck_would_still_fit():
    assert advise(in_the_dungeon(4, pace=30, last=20)).outlook is Outlook.SURELY_EARLY
    unsure = advise(in_the_dungeon(4, pace=9, last=15))
    assert (unsure.outlook, timing_of(unsure.finale, 15)) == (Outlook.EXPECTED, Timing.EARLY)


def test_advice_does_not_depend_on_where_the_crystals_lie():
    course = in_the_dungeon(9)
    altars = dict(zip(course.state.altars, reversed(course.state.altars.values()), strict=True))
    assert advise(replace(course, state=replace(course.state, altars=altars))) == advise(course)
