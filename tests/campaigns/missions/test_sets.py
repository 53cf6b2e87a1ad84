import pytest
from django.urls import reverse

from campaigns.games.labyrinth.forms.corrections import MissionForm
from campaigns.missions import drawing
from campaigns.missions.access import missions_of
from campaigns.missions.models import MissionSet
from rules.labyrinth.commands import AssignMission
from tests.campaigns.missions.writing import BUILT_IN, go_to_draws, make_set, use, write
from tests.world import World


@pytest.fixture
def basics(world):
    return list(missions_of(world.organisation).filter(special=False))


def status(client, name, mission_set):
    return client.get(reverse(name, args=[mission_set.pk])).status_code


def test_a_group_draws_the_standard_missions_and_its_own_hosts(world):
    own = write(world.as_host())
    write(world.as_staff(world.add_host("Olga")))
    deck = go_to_draws(world)[1]
    assert (len(deck.basic), len(deck.special)) == (79, 13)
    assert own.key in deck.basic


def test_a_group_draws_only_from_its_set_but_any_mission_can_be_picked(world, basics):
    use(world, make_set(world.as_host(), basics[:2]))
    deck = go_to_draws(world)[1]
    assert (deck.basic, deck.special) == (("find-the-desk", "find-the-opening-hours"), ())
    choices = dict(MissionForm(world.table, world.state, None, {}).fields["mission"].choices)
    assert ("find-the-way-out", "Exit strategy") in choices["Outside this group's set"]
    world.act(AssignMission(1, "find-the-way-out"))
    assert world.assignment().card.text.title == "Exit strategy"


def test_a_group_can_go_back_to_the_standard_missions(world, basics):
    use(world, make_set(world.as_host(), basics[:2]))
    use(world, None)
    assert drawing.missions_for(world.group).count() == BUILT_IN


def test_a_new_mission_is_offered_to_the_set_that_her_group_uses(world, basics):
    host = world.as_host()
    used, _unused = make_set(host, basics[:1]), make_set(host, basics[:1])
    use(world, used)
    assert host.get(reverse("new_mission")).context["joining"]["sets"].value() == [used.pk]
    assert write(host, {"sets": used.pk}) in drawing.missions_for(world.group)


@pytest.mark.parametrize(
    ("shared", "sees", "edits"),
    [
        ("", [200, 404, 404, 404], [200, 404, 404, 404]),
        ("on", [200, 200, 200, 404], [200, 404, 200, 404]),
    ],
)
def test_who_sees_and_who_edits_a_set(world, basics, shared, sees, edits):
    mission_set = make_set(world.as_host(), basics, shared=shared)
    colleague = world.as_staff(world.add_host("Olga"))
    clients = [world.as_host(), colleague, world.as_admin(), World().as_admin()]
    for name in ("mission_set", "copy_mission_set", "export_mission_set"):
        assert [status(client, name, mission_set) for client in clients] == sees
    assert [status(client, "edit_mission_set", mission_set) for client in clients] == edits
    assert colleague.post(reverse("delete_mission_set", args=[mission_set.pk])).status_code == 404


def test_a_colleague_s_private_set_opens_only_once_their_common_group_uses_it(world, basics):
    olga = world.add_host("Olga")
    world.group.hosts.add(olga)
    mission_set = make_set(world.as_staff(olga), basics)
    assert "Select a valid choice" in use(world, mission_set).text
    url = reverse("group_missions", args=[world.group.pk])
    world.as_staff(olga).post(url, {"mission_set": mission_set.pk})
    assert status(world.as_host(), "mission_set", mission_set) == 200


def test_a_set_cannot_hold_another_organisation_s_mission(world):
    theirs = missions_of(World().organisation).first()
    world.as_host().post(reverse("new_mission_set"), {"name": "Ours", "missions": theirs.pk})
    assert not MissionSet.objects.exists()


def test_a_set_in_use_is_not_deleted(world, basics):
    mission_set = make_set(world.as_host(), basics)
    url = reverse("delete_mission_set", args=[mission_set.pk])
    use(world, mission_set)
    assert "cannot be deleted" in world.as_host().post(url, follow=True).text
    use(world, None)
    world.as_host().post(url)
    assert (MissionSet.objects.count(), missions_of(world.organisation).count()) == (0, BUILT_IN)


def test_a_retired_mission_keeps_its_place_through_an_edit_of_the_set(world, basics):
    mission_set = make_set(world.as_host(), basics[:3])
    mission_set.missions.filter(pk=basics[0].pk).update(retired=True)
    url = reverse("edit_mission_set", args=[mission_set.pk])
    world.as_host().post(url, {"name": "Spring", "missions": basics[1].pk})
    assert list(mission_set.missions.all()) == basics[:2]


@pytest.mark.parametrize(("size", "set_warns", "group_warns"), [(12, 1, 1), (13, 1, 0), (15, 0, 0)])
def test_a_set_too_small_for_a_term_says_so(world, basics, size, set_warns, group_warns):
    host = world.as_host()
    mission_set = make_set(host, basics[:size])
    use(world, mission_set)
    set_page = host.get(reverse("mission_set", args=[mission_set.pk])).text
    group_page = host.get(reverse("group_missions", args=[world.group.pk])).text
    assert set_page.count(f"{size} of the 15 needed") == set_warns
    assert host.get(reverse("mission_sets")).text.count("Too few") == set_warns
    assert group_page.count(f"{size} of the 13 needed") == group_warns


def test_a_new_set_starts_empty_and_a_copy_with_the_originals_missions(world, basics):
    host = world.as_host()
    assert host.get(reverse("new_mission_set")).context["ticked"] == set()
    original = make_set(host, basics[:2])
    copy = host.get(reverse("copy_mission_set", args=[original.pk]))
    assert copy.context["ticked"] == {str(each.pk) for each in basics[:2]}
