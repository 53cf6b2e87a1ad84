from collections import Counter

import pytest
from msgspec.structs import replace

from rules.chance import Chance
from rules.labyrinth import commands as c
from rules.labyrinth import events as e
from rules.labyrinth.engine import apply
from rules.labyrinth.pieces import Item, Kind, Threat
from rules.labyrinth.state import Terms
from rules.protocol import HOST
from tests.rules.labyrinth.scenes import ROAD, SKULL, only, scene

SPARED = {"terms": Terms(spared=True)}
ALONE_AND_IN_A_TEAM = pytest.mark.parametrize(("team", "mates_tiles"), [((), 3), ((1, 2), 2)])


def facing(threat, **details):
    """Mage 1 has laid a skull on D1 and has two tiles left. The others have three."""
    table = scene(top=SKULL, threat=threat, **details)
    table.events = table.lay("D1")
    return table


def suffer(table):
    """Goes through with the threat in the worst way."""
    if table.options("close_shields"):
        table.do(c.CloseShields())
    if table.options("sphinx"):
        table.do(c.AskRiddle(1))
        table.do(c.JudgeAnswer(right=False))


def outcomes(state, event_type, tries=400):
    for secret in map(str, range(tries)):
        _, events = apply(replace(state, chance=Chance(secret)), 1, c.Lay(1, "D1", "NESW"))
        yield from only(events, event_type)


def test_the_four_threats_are_equally_likely():
    drawn = Counter(each.threat for each in outcomes(scene(top=SKULL).state, e.ThreatDrawn))
    assert all(70 < drawn[threat] < 130 for threat in Threat)


@pytest.mark.parametrize("team", [(), (1, 2)])
def test_quicksand_removes_the_tile_just_laid_and_nothing_else(team):
    table = facing(Threat.QUICKSAND, team=team, paths={2: "O12"})
    assert (list(table.board.tile_at), table.tiles) == (["O12"], [2, 3, 3])


@ALONE_AND_IN_A_TEAM
def test_terror_takes_a_tile_from_each_members_stack(team, mates_tiles):
    table = facing(Threat.TERROR, team=team)
    assert (list(table.board.tile_at), table.tiles) == (["D1"], [1, mates_tiles, 3])


@pytest.mark.parametrize("threat", [Threat.TERROR, Threat.KOBOLD])
def test_terror_and_the_kobold_take_nothing_from_a_mage_who_has_nothing(threat):
    table = facing(threat, stacks={1: [SKULL]})
    assert table.events[1:] == (e.ThreatDrawn(1, threat),)


@ALONE_AND_IN_A_TEAM
def test_bribing_the_sphinx_costs_each_member_a_tile(team, mates_tiles):
    table = facing(Threat.SPHINX, team=team)
    assert (table.kinds(1), table.kinds(2)) == (["sphinx"], [])
    table.do(c.Bribe(1))
    assert (list(table.board.tile_at), table.tiles) == (["D1"], [1, mates_tiles, 3])


@pytest.mark.parametrize("team", [(), (1, 2)])
def test_a_right_answer_to_the_sphinx_costs_nothing(team):
    table = facing(Threat.SPHINX, team=team)
    table.do(c.AskRiddle(1))
    assert table.refusal(c.JudgeAnswer(right=True), actor=1) == "host_only"
    table.do(c.JudgeAnswer(right=True))
    assert (list(table.board.tile_at), table.tiles, table.mover) == (["D1"], [2, 3, 3], 2)


@ALONE_AND_IN_A_TEAM
def test_a_wrong_answer_costs_each_member_a_tile_and_the_tile_just_laid(team, mates_tiles):
    table = facing(Threat.SPHINX, team=team)
    suffer(table)
    assert (table.board.tiles, table.tiles, table.mover) == ((), [1, mates_tiles, 3], 2)


def test_a_mage_with_an_empty_stack_cannot_bribe_but_gets_the_riddle():
    table = facing(Threat.SPHINX, stacks={1: [SKULL]}, team=(1, 2))
    assert table.options("sphinx") == [c.AskRiddle(1)]
    suffer(table)
    assert (table.board.tiles, table.tiles) == ((), [0, 2, 3])


def test_the_kobold_takes_an_item_before_a_tile():
    table = facing(Threat.KOBOLD, items={1: [Item.RING]})
    assert (table.mage(1).items, table.tiles) == ((), [2, 3, 3])


def test_the_kobold_visits_each_member():
    table = facing(Threat.KOBOLD, team=(1, 2), items={2: [Item.RING], 3: [Item.RING]})
    assert [mage.items for mage in table.state.mages] == [(), (), (Item.RING,)]
    assert table.tiles == [1, 3, 3]


def test_the_kobold_takes_one_item_at_random():
    held = [Item.RING, Item.EYE, Item.BALL]
    state = scene(top=SKULL, items={1: held}).state
    assert {each.item for each in outcomes(state, e.ItemLost, tries=100)} == set(held)


@pytest.mark.parametrize("threat", Threat)
@pytest.mark.parametrize("holder", [1, 2])
def test_a_shield_lets_its_owner_or_a_team_mate_ignore_the_card(threat, holder):
    table = facing(threat, team=(1, 2), items={holder: [Item.SHIELD]})
    assert table.view(holder).move.threat is threat
    table.do(c.UseShield(holder, 1))
    assert (table.tiles[0], list(table.board.tile_at), table.mover) == (2, ["D1"], 2)
    assert table.mage(holder).items == ()


def test_a_shield_protects_one_mage():
    table = facing(Threat.TERROR, team=(1, 2, 3), items={1: [Item.SHIELD], 2: [Item.SHIELD]})
    table.do(c.UseShield(1, 3))
    assert table.refusal(c.UseShield(2, 3)) == "not_now"
    table.do(c.UseShield(2, 1))
    assert table.tiles == [2, 2, 3]


def test_shields_come_before_the_sphinxs_choice_and_a_shielded_member_pays_nothing():
    table = facing(Threat.SPHINX, team=(1, 2), items={2: [Item.SHIELD]})
    assert table.refusal(c.Bribe(1)) == "not_now"
    table.do(c.UseShield(2, 2))
    table.do(c.Bribe(1))
    assert table.tiles == [1, 3, 3]


def test_nobody_pays_the_sphinx_when_the_mage_who_laid_the_tile_is_protected():
    table = facing(Threat.SPHINX, team=(1, 2), items={2: [Item.SHIELD]})
    table.do(c.UseShield(2, 1))
    assert table.tiles == [2, 3, 3]


@pytest.mark.parametrize("answer", [c.KeepShield(1), c.CloseShields()])
def test_a_shield_is_kept_when_its_owner_declines_or_the_host_closes_the_offer(answer):
    table = facing(Threat.TERROR, items={1: [Item.SHIELD]})
    table.do(answer)
    assert (table.tiles[0], table.mage(1).items) == (1, (Item.SHIELD,))


def test_no_shield_comes_from_outside_the_team_or_from_an_absent_member():
    shields = {2: [Item.SHIELD], 3: [Item.SHIELD]}
    assert facing(Threat.TERROR, team=(1, 3), absent=(3,), items=shields).tiles[0] == 1


@pytest.mark.parametrize("threat", Threat)
def test_the_potion_stops_every_threat_and_saves_the_shield(threat):
    table = facing(threat, mages={1: {"immune": True}}, items={1: [Item.SHIELD]})
    assert table.events[1:] == (e.ThreatDrawn(1, threat), e.PotionProtected(1))
    assert (table.mover, table.mage(1).items) == (2, (Item.SHIELD,))


def test_the_potion_does_not_protect_team_mates():
    assert facing(Threat.TERROR, team=(1, 2), mages={1: {"immune": True}}).tiles == [2, 2, 3]


def test_a_spared_mages_skulls_turn_up_as_roads():
    table = scene(top=SKULL, mages={1: SPARED})
    assert table.in_hand == ROAD
    assert table.lay() == (e.TileLaid(1, "D1", "NESW", Kind.ROAD),)


def test_a_spared_mages_eye_brings_no_skull():
    table = scene(mages={1: SPARED}, items={1: [Item.EYE]}, pool={Kind.THREAT: 1})
    table.do(c.UseEye(1))
    assert table.in_hand.kind is Kind.ROAD


@pytest.mark.parametrize("threat", Threat)
def test_no_threat_takes_anything_from_a_spared_team_mate(threat):
    table = facing(threat, team=(1, 2), mages={2: SPARED}, items={2: [Item.RING]})
    suffer(table)
    assert (table.tiles[1], table.mage(2).items) == (3, (Item.RING,))


def test_a_previewed_threat_waits_for_the_host_and_then_strikes():
    table = facing(Threat.TERROR, preview_threats=True)
    assert (table.kinds(1), table.kinds(HOST)[0], table.tiles[0]) == ([], "review", 2)
    assert e.ThreatDrawn(1, Threat.TERROR) in table.do(c.RevealThreat())
    assert table.tiles[0] == 1


@pytest.mark.parametrize("threat", Threat)
def test_a_waived_threat_is_never_named_and_its_tile_is_settled(threat):
    table = facing(threat, preview_threats=True, paths={2: "E1"})
    assert table.do(c.WaiveThreat()) == (e.ThreatPassed(), e.TeamJoined((1, 2)))
    assert table.tiles == [2, 3, 3]
