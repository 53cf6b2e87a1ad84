"""Nobody is sent what they may not know."""

import re
from random import Random

import msgspec
import pytest
from hypothesis import given
from msgspec.structs import replace

from rules.chance import Chance
from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.decisions import ReviewThreat
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.pieces import Kind, Shape, Threat, Tile
from rules.labyrinth.state import Judgement, Mission, Phase, Terms, Verdict
from rules.protocol import HOST, WALL
from tests.rules import checks
from tests.rules.labyrinth.games import any_pay, examples, plans, play
from tests.rules.labyrinth.scenes import SKULL, meeting, only, scene

SECOND_STAGE = re.compile(rb"dungeon|altar|crystal|stage|face_down", re.IGNORECASE)


def sent(state, viewer):
    return checks.sent(LABYRINTH, state, viewer)


def _shows_as_partner(state, mage, viewer):
    """A player may know whether their partner still holds the mission, but not a fresh verdict."""
    in_meeting = state.turn.phase is not Phase.BETWEEN
    is_freshly_judged = mage.judgement and mage.judgement.mission and in_meeting
    return viewer in mage.company and not is_freshly_judged


def _other_secrets(state, mage, viewer, dice):
    size = len(mage.stack)
    if size and mage.seat != viewer and not state.settings.show_stacks:
        size = dice.randint(1, 9)
    stack = tuple(Tile(dice.choice(list(Kind)), dice.choice(list(Shape))) for _ in range(size))
    mage = replace(mage, stack=stack, terms=Terms(dice.random() < 0.5, any_pay(dice)))
    if mage.seat == viewer or _shows_as_partner(state, mage, viewer):
        return mage
    mission = Mission("another", dice.random() < 0.5, 9)
    return replace(
        mage,
        mission=dice.choice([None, mission]),
        judgement=Judgement(mission, dice.choice(list(Verdict)), dice.randint(1, 7)),
        completed=("another",),
        special_offers=("an offer",),
    )


def with_other_secrets(state, viewer, dice):
    """The same game as far as the viewer may know, and a different one in every other way."""
    contents = dice.sample(list(state.altars.values()), len(state.altars))
    pending = tuple(
        replace(decision, hit=replace(decision.hit, threat=dice.choice(list(Threat)), victims=()))
        if isinstance(decision, ReviewThreat)
        else decision
        for decision in state.pending
    )
    return replace(
        state,
        chance=Chance("another secret", {"tile": 99}),
        mages=tuple(_other_secrets(state, mage, viewer, dice) for mage in state.mages),
        altars=dict(zip(state.altars, contents, strict=True)),
        pending=pending,
        turn=replace(state.turn, pool={kind: dice.randint(0, 9) for kind in Kind}),
        settings=replace(state.settings, pay=any_pay(dice), minimum_deal=dice.randint(1, 5)),
    )


def can_run_out_of_missions(state):
    """Whether a draw is offered has to depend on who holds what, once a deck is nearly used up."""
    return any(len(deck.basic) < 20 for deck in state.turn.decks)


def check_non_interference(plan):
    dice = Random(plan.seed)
    for _, state, _ in play(plan):
        seats = [dice.choice(state.mages).seat, *(each.seat for each in state.pending[:1])]
        for viewer in (WALL, *(() if can_run_out_of_missions(state) else seats)):
            other = with_other_secrets(state, viewer, dice)
            checks.check_non_interference(LABYRINTH, state, viewer, other)


def check_the_second_stage_is_secret(plan):
    for _, state, events in play(plan):
        if only(events, e.BookOpened):
            return
        for viewer in (WALL, *(mage.seat for mage in state.mages)):
            seen = [event for event in events if event.is_visible_to(viewer)]
            data = sent(state, viewer) + msgspec.json.encode(seen)
            assert not SECOND_STAGE.search(data)
            assert not any(row.encode() in data for row in state.kit.dungeon)


@examples(4)
@given(plans)
def test_a_view_does_not_change_with_what_its_viewer_may_not_know(plan):
    check_non_interference(plan)


@examples(3)
@given(plans)
def test_rule_20_nothing_sent_to_players_mentions_the_second_stage(plan):
    check_the_second_stage_is_secret(plan)
    check_the_second_stage_is_secret(plan._replace(cardboard=True))


@pytest.mark.long
@examples(12)
@given(plans)
def test_many_games_keep_their_secrets(plan):
    check_non_interference(plan)
    check_the_second_stage_is_secret(plan)


def test_a_threat_under_review_is_hidden_from_everyone_but_the_host():
    table = scene(top=SKULL, threat=Threat.TERROR, preview_threats=True)
    assert not only(table.lay(), e.ThreatDrawn)
    assert table.view(HOST).move.threat is Threat.TERROR
    for viewer in (1, 2, WALL):
        assert b"terror" not in sent(table.state, viewer)


def test_rule_9_a_stack_is_hidden_even_from_its_owner_and_the_host():
    table = scene(stacks={2: [SKULL]})
    for viewer in (2, HOST):
        assert b'"threat","shape"' not in sent(table.state, viewer)


@pytest.mark.parametrize(
    ("viewer", "shown", "sizes"),
    [
        (2, False, [None, 3, None]),
        (WALL, False, [None, None, None]),
        (HOST, False, [2, 3, 3]),
        (WALL, True, [2, 3, 3]),
    ],
)
def test_rule_9_stack_sizes_are_private_unless_the_host_shows_them(viewer, shown, sizes):
    assert [mage.stack_size for mage in scene(show_stacks=shown).view(viewer).mages] == sizes


def test_a_verdict_and_its_pay_are_told_to_their_mage_and_the_host_alone():
    table = meeting(2)
    events = table.do(c.Judge({1: Verdict.NOT_DONE, 2: Verdict.DONE})) + table.do(c.Deal())
    seen = {v: [each for each in events if each.is_visible_to(v)] for v in (2, WALL, HOST)}
    assert seen[2] == [e.Judged(2, Verdict.DONE), e.TilesDealt(), e.TilesReceived(2, 5)]
    assert seen[WALL] == [e.TilesDealt()]
    assert seen[HOST] == list(events)


def test_not_even_its_own_mage_is_told_of_private_terms():
    (event,) = scene().do(c.ChangeTerms(2, Terms(spared=True)))
    assert not event.is_visible_to(2)


@pytest.mark.parametrize("seat", [0, -1, 4, None])
def test_a_seat_that_does_not_exist_sees_what_the_wall_sees(seat):
    state = meeting(3).state
    assert sent(state, seat) == sent(state, WALL)
