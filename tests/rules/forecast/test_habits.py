from random import Random
from statistics import mean, stdev

import pytest

from rules.forecast.habits import ATTENDANCE, Beliefs
from rules.forecast.record import Laying, Meeting, Record, laying
from rules.labyrinth.commands import Lay
from tests.rules.labyrinth.scenes import CORNER, scene

EVERYONE = {1: True, 2: True, 3: True}


def meeting(came=EVERYONE, did=EVERYONE, moves=20, seconds_a_move=60):
    return Meeting(came, did, moves, moves * seconds_a_move, 600)


def beliefs(*meetings, layings=(), minutes=45):
    return Beliefs(Record(meetings, tuple(layings)), minutes)


def draws(believed):
    dice = Random(0)
    return [believed.draw([1, 2, 3], dice) for _ in range(300)]


def test_one_meeting_moves_a_rate_only_part_of_the_way():
    assert beliefs().usual.attendance == pytest.approx(ATTENDANCE.mean)
    assert ATTENDANCE.mean < beliefs(meeting()).usual.attendance < 0.9


def test_a_player_who_keeps_missing_meetings_is_expected_less():
    habits = draws(beliefs(*[meeting(came={1: True, 2: True, 3: False})] * 6))
    first, third = (mean(each.attendance[seat] for each in habits) for seat in (1, 3))
    assert first - third > 0.25


def test_recent_meetings_count_for_more():
    good, poor = [meeting()] * 3, [meeting(did=dict.fromkeys(EVERYONE, False))] * 3
    assert beliefs(*good, *poor).usual.missions < beliefs(*poor, *good).usual.missions - 0.1


def test_the_pace_follows_the_minutes_and_the_record_and_grows_surer():
    slow = beliefs(*[meeting(seconds_a_move=140)] * 8)
    assert beliefs().usual.moves == pytest.approx(33)
    assert beliefs(minutes=72).usual.moves == pytest.approx(60)
    assert 15 < slow.usual.moves < 16.5
    before, after = ([each.moves / b.usual.moves for each in draws(b)] for b in (beliefs(), slow))
    assert stdev(after) < stdev(before) / 2


def test_a_meeting_that_was_typed_in_afterwards_shows_no_pace():
    assert beliefs(meeting(seconds_a_move=1)).usual.moves == beliefs().usual.moves


def test_a_best_place_shows_purpose_only_if_there_were_worse_ones():
    assumed = beliefs().usual.purpose
    assert beliefs(layings=[Laying(True, 1)] * 60).usual.purpose == pytest.approx(assumed)
    assert beliefs(layings=[Laying(True, 0.2)] * 60).usual.purpose > 0.85
    assert beliefs(layings=[Laying(False, 0.2)] * 60).usual.purpose < 0.2


def test_a_tile_is_judged_against_the_other_places_for_it():
    state = scene(top=CORNER, paths={1: "D1:NS D2:NS"}).state
    assert laying(state, Lay(1, "D3", "NE")) == Laying(True, 0.5)
    assert laying(state, Lay(1, "D3", "NW")) == Laying(False, 0.5)
