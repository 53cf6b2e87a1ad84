"""The stored finale, which lists of groups read."""

from django.utils import timezone

from campaigns.games.planner.finale import Finale, expected_finales
from campaigns.meetings.actions.dates import set_cancelled
from campaigns.people.models import Group
from rules.forecast.advice import Timing
from rules.labyrinth import commands
from tests.campaigns.games.planner.terms import day_of, set_term, situation
from tests.world import World


def finale(world, today=None):
    return expected_finales([world.group], today or timezone.localdate()).get(world.group.pk)


def test_it_is_the_planners_own_and_follows_meetings_dates_and_the_end(world):
    set_term(world, 12)
    assert finale(world) is None
    world.close_first_meeting()
    meeting = situation(world).advice.finale
    assert finale(world) == Finale(Timing.ON_TIME, meeting, 12, day_of(meeting))
    set_cancelled(world.group.dates.all()[4], cancelled=True)
    assert finale(world).last_meeting == 11
    assert finale(world, today=day_of(13)) == Finale(Timing.LATE, 12, 11, None)
    world.act(commands.FinishToday())
    assert finale(world) is None


def test_any_number_of_groups_takes_one_query(world, django_assert_num_queries):
    for each in (world, World()):
        set_term(each, 12)
        each.start()
    with django_assert_num_queries(1):
        assert len(expected_finales(Group.objects.all(), timezone.localdate())) == 2
