import pytest

from campaigns.accounts.actions.desks import enrol_desk, invite_desk
from campaigns.reports.models import Report
from tests.api.clients import Api, player_api

NO_VISIT = {"library": None, "visited_on": None}


@pytest.fixture
def assignment(world):
    world.close_first_meeting()
    return world.assignment()


def test_a_report_is_replaced_whole_and_remembers_who_entered_it(world, host, assignment):
    report = f"assignments/{assignment.pk}/report/"
    answers = {"done": True, "help": "much", "feeling": "good", "note": "Żółw"}
    assert player_api(world).put(report, answers)["report"] == {**answers, **NO_VISIT}
    assert Report.objects.get().entered_by is None
    changed = host.put(report, {"done": False})
    assert changed["report"] == {"done": False, "help": "", "feeling": "", "note": "", **NO_VISIT}
    assert Report.objects.get().entered_by == world.host


def test_a_judged_mission_takes_no_report(world, assignment):
    world.play_until(lambda state: state.mage(1).judgement and state.turn.number > 0)
    player, path = player_api(world), f"assignments/{assignment.pk}/"
    assert player.get(path)["can_report"] is False
    assert player.refusal("PUT", path + "report/", {"done": True}) == (409, "already_judged")


def test_a_desk_sees_the_mission_and_nothing_of_the_person(world, assignment):
    typed = f"{assignment.code[:3]}-{assignment.code[3:]}".lower()
    assert Api(world.desk.token).get(f"desk/missions/{typed}/") == {
        "code": assignment.code,
        "title": assignment.card.text.title,
        "asked": assignment.card.text.desk,
        "withdrawn": False,
        "confirmation": None,
        "tried": False,
        "can_take_back": False,
    }


def test_a_confirmation_counts_once_and_only_its_desk_takes_it_back(world, assignment):
    desk = Api(world.desk.token)
    other = Api(enrol_desk(invite_desk(world.library)).token)
    path = f"desk/missions/{assignment.code}/confirmation/"
    assert desk.send("POST", path, {"with_help": True}).status_code == 201
    again = other.send("POST", path)
    assert (again.status_code, again.json()["confirmation"]["with_help"]) == (200, True)
    assert other.refusal("DELETE", path) == (409, "cannot_take_back")
    assert desk.ok("DELETE", path)["confirmation"] is None


def test_a_player_learns_that_it_is_confirmed_and_the_host_learns_how(world, host, assignment):
    path = f"assignments/{assignment.pk}/"
    stamped = host.put(path + "stamp/")["host"]
    assert (stamped["player"], stamped["suggestion"]) == ("Ania", "done")
    assert stamped["confirmation"]["by"] == "stamp"
    own = player_api(world).get(path)
    assert (own["confirmed"], own["host"]) == (True, None)
    assert host.ok("DELETE", path + "stamp/")["confirmed"] is False
