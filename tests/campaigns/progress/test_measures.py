from decimal import Decimal

import pytest
from django.urls import reverse

from campaigns.people import actions as people
from campaigns.progress.forms.measures import ObservationForm
from campaigns.progress.models import Measure
from campaigns.progress.presenters.measures import Comparison
from rules.labyrinth.commands import TakeAttendance
from rules.labyrinth.state import Phase
from tests.api.clients import staff_api
from tests.campaigns.progress.making import add_measure, days_ago, turn_on


def meet(world, days, present=(1, 2)):
    world.play_to(Phase.ATTENDANCE)
    world.act(TakeAttendance(present))
    meeting = world.table.meetings.get()
    meeting.began_at -= days_ago(0) - days_ago(days)
    meeting.save()


def phases(measure):
    return [each.phase for each in measure.observations.all()]


def test_the_players_own_first_meeting_in_any_group_ends_the_baseline(world):
    meet(world, 10)
    days = dict.fromkeys((11, 10, 0), 1)
    assert phases(add_measure(world, days)) == ["baseline", "during", "during"]
    assert phases(add_measure(world, days, seat=3)) == ["baseline"] * 3
    other = people.create_group(world.host, "Fridays")
    world.enrolments[0] = other.enrolments.create(player=world.players[0])
    assert phases(add_measure(world, days)) == ["baseline", "during", "during"]


def test_the_page_and_the_api_give_the_published_nap_in_either_direction(world):
    turn_on(world)
    meet(world, 6)
    values = (20, 20, 26, 25, 22, 23, 28, 25, 24, 27, 30, 30, 29)
    measure = add_measure(world, dict(zip(range(12, -1, -1), values, strict=True)))
    host, address = (
        world.as_host(),
        reverse("player_measure", args=[measure.enrolment_id, measure.pk]),
    )
    page = host.get(address).text
    assert "<strong>0.92</strong>. Its 95 percent interval is 0.60–0.99" in page
    assert "mostly better" in page

    turned = host.post(address, {"name": "Minutes", "higher_is_better": "False"}, follow=True)
    assert "mostly worse" in turned.text
    (found,) = staff_api(world.host).rows(f"players/{measure.enrolment_id}/measures/")
    assert found["nap"]["value"] == pytest.approx(1 - 0.9166667, abs=1e-6)


def test_two_points_give_no_nap_and_overlapping_ones_claim_nothing(world):
    turn_on(world)
    meet(world, 6)
    measure = add_measure(world, {9: 1, 8: 3, 7: 2, 2: 4, 1: 2})
    address = reverse("player_measure", args=[measure.enrolment_id, measure.pk])
    host = world.as_host()
    assert "NAP" not in host.get(address).text
    page = host.post(address, {"observed_on": days_ago(0), "value": "2,5"}, follow=True).text
    assert "do not show a clear difference" in page
    host.post(address, {"observed_on": days_ago(0), "value": "0"})
    assert Comparison(measure).during == [4, 2, 0]
    host.post(address, {"remove_observation": measure.observations.last().pk})
    assert Comparison(measure).during == [4, 2]
    host.post(address, {"remove": ""})
    assert not Measure.objects.exists()


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *(("2,5", "2.5"), ("2.5", "2.5"), ("1 200,25", "1200.25"), ("0", "0")),
        *((each, None) for each in ("1,234", "1,2,3", "NaN", "inf", "1e9", "-1", "")),
    ],
)
def test_a_value_takes_a_comma_or_a_point_and_nothing_doubtful(typed, value):
    form = ObservationForm({"observed_on": days_ago(0), "value": typed})
    assert form.is_valid() == bool(value)
    assert form.cleaned_data.get("value") == (value and Decimal(value))


def test_the_host_is_reminded_of_a_baseline_only_while_one_can_be_taken(world):
    def reminded():
        page = world.as_host().get(reverse("preparation", args=[world.group.pk])).text
        links = {each: reverse("player_measures", args=[each.pk]) for each in world.enrolments}
        return [each.player.name for each, link in links.items() if link in page]

    assert reminded() == []
    turn_on(world, "baselines")
    add_measure(world, dict.fromkeys((3, 2, 1), 1))
    add_measure(world, dict.fromkeys((2, 1), 1), seat=2)
    assert reminded() == ["Bartek", "Celina"]
    meet(world, 0)
    assert reminded() == ["Celina"]
