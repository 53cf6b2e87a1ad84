import gc
from datetime import timedelta

import time_machine
from django.utils import timezone

from campaigns.people.models import Player
from campaigns.prepared import Prepared


@Prepared
def named(name, organisation_id):
    players = Player.objects.filter(organisation=organisation_id, name=name, simple_mode=False)
    return players.select_related("organisation")


def test_each_call_reads_the_database_with_its_own_values(world, django_assert_num_queries):
    ania, bartek, _celina = world.players
    assert named("Ania", world.organisation.pk) == [ania]
    with django_assert_num_queries(1):
        [found] = named("Bartek", world.organisation.pk)
        assert (found, found.organisation.name) == (bartek, world.organisation.name)
    assert (found.simple_mode, found.nonce) == (False, bartek.nonce)
    Player.objects.filter(pk=ania.pk).update(simple_mode=True)
    assert named.first("Ania", world.organisation.pk) is None


def test_odd_values_match_nothing(world):
    assert named("' OR 1=1 --", world.organisation.pk) == []
    assert named("Ania", 10**30) == []


def test_no_prepared_query_has_the_time_of_its_building_in_it(db):
    def parameters(query):
        return query.template().query.sql_with_params()

    queries = [each for each in gc.get_objects() if type(each) is Prepared]
    assert len(queries) > 10
    today = list(map(parameters, queries))
    with time_machine.travel(timezone.now() + timedelta(days=400)):
        assert list(map(parameters, queries)) == today
