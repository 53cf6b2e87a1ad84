import pytest

from campaigns.games.planner.situation import situation_of
from campaigns.people.models import Group
from labirynt.demo import seed
from rules.forecast.advice import Outlook


@pytest.mark.long
def test_one_demo_group_is_offered_help_and_the_others_need_nothing(db):
    seed.seed()
    behind, fresh = (Group.objects.get(name__startswith=name) for name in ("Lisy", "Wydry"))
    assert situation_of(behind).advice.outlook is Outlook.HELP_NOW
    assert situation_of(fresh).advice.suggestion is None
