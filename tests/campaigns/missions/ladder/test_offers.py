import pytest
from django.urls import reverse

from campaigns.missions.ladder.actions import set_ladder
from campaigns.missions.ladder.offers import Week, offer_after, offer_for, offers_for
from campaigns.missions.models import Suiting
from campaigns.reports.actions import write_report
from rules.labyrinth import commands
from rules.labyrinth.state import Verdict
from tests.campaigns.missions.ladder.climbing import begin, ladder_url, level, meet, turned
from tests.campaigns.tables.driving import address, undo

WEEKS = {
    "+": Week(Verdict.DONE, 2, felt_hard=False),
    "l": Week(Verdict.DONE, 1, felt_hard=False),
    "3": Week(Verdict.DONE, 3, felt_hard=False),
    "h": Week(Verdict.DONE_WITH_HELP, 2, felt_hard=False),
    "f": Week(Verdict.DONE, 2, felt_hard=True),
    "-": Week(Verdict.NOT_DONE, 2, felt_hard=False),
    "e": Week(Verdict.EXCUSED, 2, felt_hard=False),
}
REASON = "The last three missions at this level were done without help."


@pytest.mark.parametrize(
    ("weeks", "ladder", "key"),
    [
        ("++", {"level": 2}, None),
        ("-+e+l+", {"level": 2}, "up-3"),
        ("++l", {"level": 2}, None),
        ("++h+", {"level": 2}, None),
        ("++f", {"level": 2}, None),
        ("333", {"level": 3}, None),
        ("-", {"level": 2}, None),
        ("+-ef", {"level": 2}, "down-1"),
        ("--l", {"level": 2}, None),
        ("--", {}, "easier-1"),
        ("--", {"easier": True}, None),
    ],
)
def test_what_the_weeks_call_for(weeks, ladder, key):
    offer = offer_after([WEEKS[each] for each in weeks], Suiting(**ladder))
    assert (offer and offer.key) == key


def succeed_three_times(world):
    begin(world)
    for _meeting in range(3):
        meet(world)


def test_an_offer_is_the_host_s_alone_and_follows_the_verdict(world):
    succeed_three_times(world)
    host = world.as_host()
    player_page = reverse("player", args=[world.enrolments[0].pk])
    for url in (address(world, "host"), ladder_url(world), player_page):
        assert host.get(url).text.count(REASON) == 1
    others = [(world.as_player(seat), "board") for seat in (1, 2)]
    for client, surface in (*others, *((world.as_screen(k), k) for k in ("wall", "tablet"))):
        response = client.get(address(world, surface))
        assert response.status_code == 200
        assert not any(word in response.text for word in (REASON, "Being there", "Asking and"))
    assert level(world) == 1
    world.act(commands.CorrectVerdict(1, Verdict.DONE_WITH_HELP))
    assert REASON not in host.get(address(world, "host")).text
    undo(world)
    assert REASON in host.get(address(world, "host")).text


def test_a_whole_group_s_offers_are_each_player_s_own(world, django_assert_num_queries):
    succeed_three_times(world)
    with django_assert_num_queries(3):
        offers = offers_for(world.enrolments)
    assert offers == {each: offer_for(each) for each in world.enrolments}
    assert [bool(offer) for offer in offers.values()] == [True, False, False]


def test_a_step_accepted_at_the_meeting_counts_for_that_day_s_draw_and_only_once(world):
    succeed_three_times(world)
    answer = {"player": world.enrolments[0].pk, "key": "up-2", "accept": "1"}
    url = address(world, "host", "step")
    assert [world.as_host().post(url, answer).status_code for _time in range(2)] == [204, 409]
    world.act(commands.TurnCards(1))
    assert (level(world), [mission.level for mission in turned(world)]) == (2, [2, 2])


def test_not_now_waits_for_new_weeks_and_a_hard_one_can_be_the_player_s_word(world):
    set_ladder(world.players[0], level=2)
    begin(world)
    url = reverse("answer_step", args=[world.enrolments[0].pk])
    meet(world, Verdict.NOT_DONE)
    meet(world, Verdict.NOT_DONE)
    world.as_host().post(url, {"key": "down-1"})
    meet(world, Verdict.NOT_DONE)
    assert (level(world), offer_for(world.enrolments[0])) == (2, None)
    world.act(commands.CloseTurn())
    write_report(world.assignment(), {"done": True, "help": "none", "feeling": "hard"})
    meet(world)
    stale = world.as_host().post(url, {"key": "up-3", "accept": "1"}, follow=True)
    assert "no longer open" in stale.text
    world.as_host().post(url, {"key": "down-1", "accept": "1"})
    assert level(world) == 1


@pytest.mark.parametrize(("has_gone_home", "is_eased"), [(False, True), (True, False)])
@pytest.mark.parametrize("taking", [commands.KeepMission(1), commands.DrawMission(1)])
def test_the_easier_way_reaches_a_mission_that_has_not_gone_home(
    world, taking, has_gone_home, is_eased
):
    begin(world)
    meet(world, Verdict.NOT_DONE)
    meet(world, Verdict.NOT_DONE)
    world.act(taking)
    if has_gone_home:
        world.act(commands.CloseTurn())
    url = reverse("answer_step", args=[world.enrolments[0].pk])
    world.as_host().post(url, {"key": "easier-1", "accept": "1"})
    assert world.assignment().card.easier is is_eased


def test_the_players_tab_shows_that_a_step_is_on_offer(world):
    url, host = reverse("players", args=[world.group.pk]), world.as_host()
    assert "A suggestion for you" not in host.get(url).text
    succeed_three_times(world)
    assert "A suggestion for you" in host.get(url).text


def test_a_step_down_from_the_first_level_is_the_easier_way(world):
    begin(world)
    meet(world, Verdict.NOT_DONE)
    meet(world, Verdict.NOT_DONE)
    url = reverse("answer_step", args=[world.enrolments[0].pk])
    world.as_host().post(url, {"key": "easier-1", "accept": "1"})
    world.act(commands.DrawMission(1))
    assert (level(world), world.assignment().card.easier) == (1, True)
