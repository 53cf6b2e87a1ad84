from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from rules.chance import Chance
from rules.forecast import planner
from rules.forecast.habits import Beliefs
from rules.forecast.levers import Advice, Lever, Sizing
from rules.forecast.outlook import Outlook, Window
from rules.forecast.planner import Detail, Question, Risk, forecast
from rules.forecast.record import Record
from rules.forecast.redraw import redrawn
from rules.forecast.rollout import Rollout, meetings_held
from rules.labyrinth.commands import AnnounceChange
from rules.labyrinth.engine import apply
from rules.labyrinth.invariants import invariants
from rules.labyrinth.setup import new_game, shortened
from rules.labyrinth.simulation import play
from rules.labyrinth.state import Change, Ending, Phase, Settings
from rules.protocol import HOST
from tests.rules.forecast.catching_up import let_any_late_game_catch_up
from tests.rules.labyrinth.scenes import ROAD, SKULL

STRICT = Settings(safe_paths=False, preview_threats=True)


@pytest.fixture(autouse=True)
def _few_runs(monkeypatch):
    monkeypatch.setattr(planner, "RUNS", 6)


@cache
def between_meetings(dungeon):
    states = play(new_game(4, "secret"), Random(0))
    return next(s for s in states if s.turn.phase is Phase.BETWEEN and s.board.dungeon == dungeon)


def ask(state, left, *, minutes=120, started=True, **options):
    question = Question(state, started, Record(), minutes, meetings_held(state) + left, seed=1)
    return forecast(question, **options)


def with_secrets(state, secret, tile, turn_altars):
    face_down = state.board.face_down
    contents = [state.altars[field] for field in face_down]
    return replace(
        state,
        chance=Chance(secret, {"tile": len(secret)}),
        mages=tuple(replace(mage, stack=(tile,) * 3) for mage in state.mages),
        altars=state.altars | dict(zip(face_down, turn_altars(contents), strict=True)),
    )


@pytest.mark.parametrize("dungeon", [False, True])
def test_changing_only_what_is_hidden_changes_no_forecast(dungeon):
    one = with_secrets(between_meetings(dungeon), "one", ROAD, sorted)
    other = with_secrets(one, "another", SKULL, reversed)
    assert (one.altars != other.altars) == dungeon
    assert redrawn(one, Random(0)) == redrawn(other, Random(0)) != redrawn(one, Random(1))
    told = ask(one, 3)
    assert told.options
    assert told == ask(other, 3)


@pytest.mark.parametrize(
    "state", [new_game(2, ""), new_game(8, "", STRICT), shortened(new_game(5, ""))]
)
def test_a_rollout_plays_exactly_as_apply_does(state):
    def checked(before, command):
        after, _ = apply(before, HOST, command)
        assert invariants(after) == []
        return after

    habits = Beliefs(Record(), 45).draw([mage.seat for mage in state.mages], Random(0))
    quick, careful = Rollout(state, habits, "seed"), Rollout(state, habits, "seed", checked)
    assert quick.play(60) == careful.play(60)
    assert quick.state == careful.state
    assert quick.state.ending is Ending.WON


def test_fewer_minutes_make_a_longer_campaign():
    ample, scant = (ask(new_game(6, ""), 12, minutes=m, detail=Detail.OUTLOOK) for m in (120, 20))
    assert scant.outlook.median > ample.outlook.median + 3


def test_a_late_end_is_met_with_levers_that_bring_it_forward():
    told = ask(between_meetings(False), 7)
    assert told.risk is Risk.LATE
    (best,) = [option for option in told.options if option.recommended]
    assert best.outlook.late < told.outlook.late
    assert len(best.outlook.ends) == len(told.unchanged.outlook.ends)
    assert best.outlook.past(best.reach) < told.unchanged.outlook.past(told.unchanged.reach)
    assert not any(option.lever.short or option.lever.change.hint for option in told.options)


def test_an_early_end_is_met_with_fewer_tiles_or_a_dearer_book():
    told = ask(new_game(8, ""), 14, started=False)
    change = told.recommended.change
    assert told.risk is Risk.EARLY
    assert (change.basic or 5) < 5 or change.book_price > 3


def test_a_short_campaign_is_offered_before_the_start_and_a_hint_in_the_dungeon():
    assert any(each.lever.short for each in ask(new_game(3, ""), 6, started=False).options)
    changes = [each.lever.change for each in ask(between_meetings(True), 3).options]
    assert Change(hint=True) in changes
    assert not any(change.book_price for change in changes)


def test_nothing_is_said_when_the_end_is_on_time():
    state = between_meetings(True)
    rich = replace(state, mages=tuple(replace(mage, stack=(ROAD,) * 60) for mage in state.mages))
    told = ask(rich, 3, minutes=240)
    assert (told.outlook.on_time, told.risk, told.options) == (1, None, ())


def test_a_late_end_that_can_wait_is_no_alarm_but_has_levers_to_choose_from(monkeypatch):
    let_any_late_game_catch_up(monkeypatch)
    told = ask(new_game(3, ""), 8)
    assert told.outlook.late > 0.5
    assert (told.risk, told.recommended) == (None, None)
    assert told.options


def test_with_no_time_to_announce_a_change_she_is_only_warned():
    told = ask(between_meetings(False), 1)
    assert (told.risk, told.options) == (Risk.LATE, ())


def test_a_change_that_is_already_announced_is_played_and_not_second_guessed():
    state = between_meetings(False)
    announced, _ = apply(state, HOST, AnnounceChange(Change(12, 12)))
    told = ask(announced, 3)
    assert told.risk is None
    assert told.outlook.median < ask(state, 3, detail=Detail.OUTLOOK).outlook.median


def test_the_work_is_bounded(monkeypatch):
    monkeypatch.setattr(planner, "COMMANDS", 1)
    assert len(ask(new_game(8, ""), 12, detail=Detail.OUTLOOK).outlook.ends) == 1


def test_with_no_work_to_spare_every_lever_still_gets_the_same_few_games(monkeypatch):
    monkeypatch.setattr(planner, "COMMANDS_WITH_LEVERS", 1)
    monkeypatch.setattr(planner, "FEWEST_LEVER_RUNS", 2)
    told = ask(between_meetings(True), 3)
    assert {len(option.outlook.ends) for option in (*told.options, told.unchanged)} == {2}


def test_playing_the_levers_changes_no_advice():
    brief, full = (
        ask(between_meetings(True), 3, detail=d) for d in (Detail.ADVICE, Detail.CHOICES)
    )
    assert brief == replace(full, options=(), unchanged=None)
    assert [each.lever for each in full.options if each.recommended] == [brief.recommended]


def test_advice_that_no_future_bears_out_is_kept_back(monkeypatch):
    state = between_meetings(True)
    rich = replace(state, mages=tuple(replace(mage, stack=(ROAD,) * 60) for mage in state.mages))
    monkeypatch.setattr(Sizing, "advice", lambda _: Advice(Lever(Change(hint=True)), sooner=True))
    assert ask(rich, 3, minutes=240).recommended is None


def test_the_interval_leaves_out_a_tenth_on_each_side():
    outlook = Outlook.of(range(20, 0, -1), Window.ending_at(12))
    assert (outlook.interval, outlook.early, outlook.late) == ((3, 18), 0.45, 0.4)
    assert [Window.ending_at(last).first for last in (2, 12, 32)] == [1, 10, 25]
