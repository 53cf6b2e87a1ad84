import pytest
from django.urls import reverse

from campaigns.progress.actions.surveys import set_tracking
from campaigns.progress.forms.goals import LEVEL_FIELDS
from campaigns.progress.models import Goal, GoalRating
from tests.api.clients import staff_api
from tests.campaigns.progress.making import LEVELS, add_goal, days_ago, turn_on

WRITTEN = {"title": "Asks", **dict(zip(LEVEL_FIELDS, LEVELS, strict=True))}


def address(world, route, *more, seat=1):
    return reverse(route, args=[world.enrolments[seat - 1].pk, *more])


def test_extras_are_out_of_sight_until_turned_on_and_turning_off_deletes_nothing(world):
    host = world.as_host()
    extras = [address(world, f"player_{each}") for each in ("goals", "measures", "surveys")]

    def offered():
        page = host.get(address(world, "player_progress")).text
        assert [each in page for each in extras] == [
            host.get(each).status_code == 200 for each in extras
        ]
        return [each for each in extras if each in page]

    assert offered() == []
    host.post(reverse("group_progress", args=[world.group.pk]), {"goals": "on"})
    assert offered() == extras[:1]
    add_goal(world)
    set_tracking(world.group, goals=False)
    assert (offered(), Goal.objects.count()) == ([], 1)


def test_a_goal_is_set_changed_and_removed_and_needs_all_five_levels(world):
    turn_on(world)
    host = world.as_host()
    refused = host.post(address(world, "new_goal"), WRITTEN | {"more": " "})
    assert list(refused.context["form"].errors) == ["more"]
    assert "Shows a card" in refused.text
    host.post(address(world, "new_goal"), WRITTEN)
    goal = Goal.objects.get()
    assert (goal.levels, goal.weight) == (LEVELS, 1)

    host.post(address(world, "player_goal", goal.pk), WRITTEN | {"weight": 3})
    assert Goal.objects.get().weight == 3
    assert host.post(address(world, "player_goal", goal.pk, seat=2), WRITTEN).status_code == 404
    host.post(address(world, "player_goal", goal.pk), {"remove": ""})
    assert not Goal.objects.exists()


def test_a_line_break_in_a_goal_becomes_a_space(world):
    turn_on(world)
    typed = WRITTEN | {"title": "Asks\r\nfor help\r\n", "more": "Asks\r\ntwice"}
    world.as_host().post(address(world, "new_goal"), typed)
    goal = Goal.objects.get()
    assert (goal.title, goal.levels[3]) == ("Asks for help", "Asks twice")


def test_a_t_score_rests_on_the_goals_rated_that_day(world):
    turn_on(world)
    host, goals = world.as_host(), [add_goal(world, title) for title in "ABC"]

    def rate(days, *levels):
        chosen = {f"goal_{goal.pk}": level for goal, level in zip(goals, levels, strict=True)}
        return host.post(address(world, "player_goals"), {"rated_on": days_ago(days), **chosen})

    rate(0, 2, "", "")
    rate(7, 0, -1, 0)
    rate(0, 0, "", "")
    assert "in the future" in rate(-1, 1, 1, 1).text
    assert "at least one goal" in rate(1, "", "", "").text

    scores = staff_api(world.host).rows(f"players/{world.enrolments[0].pk}/goal-scores/")
    assert [each["t"] for each in scores] == pytest.approx([45.43565, 50])
    assert [len(each["ratings"]) for each in scores] == [3, 1]
    assert "<td>45.4</td>" in host.get(address(world, "player_goals")).text

    latest = goals[0].ratings.last()
    for goal, status in ((goals[1], 404), (goals[0], 302)):
        answer = host.post(address(world, "player_goal", goal.pk), {"remove_rating": latest.pk})
        assert answer.status_code == status
    assert GoalRating.objects.count() == 3


def test_progress_leads_with_the_goal_in_words_and_the_score_is_folded_away(world):
    turn_on(world)
    goal, host = add_goal(world), world.as_host()
    goal.ratings.create(rated_on=days_ago(3), level=-1)
    page = host.get(address(world, "player_progress")).text
    assert f"The aim: {LEVELS[2]}" in page
    assert f"Last rating: <b>{LEVELS[1]}</b>" in page
    assert "Aim reached" not in page
    goal.ratings.create(rated_on=days_ago(1), level=0)
    shown, _, folded = host.get(address(world, "player_goals")).text.partition('id="scores">')
    assert ("Aim reached" in shown, "T-score" in shown, "T-score" in folded) == (True, False, True)
