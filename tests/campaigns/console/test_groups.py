from django.utils import timezone

from campaigns.accounts.actions.staff import set_roles
from campaigns.circle.models import Note
from campaigns.console.actions import regrouping, roster
from campaigns.games.labyrinth.access import campaign_of, state_of
from campaigns.games.labyrinth.actions.campaign import start_campaign
from campaigns.missions.access import assignment_by_code
from campaigns.people import access
from campaigns.people import actions as people
from campaigns.people.models import Group
from campaigns.privacy.actions import consents
from campaigns.reminders.models import CarerLink
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.visitors import as_host
from rules.labyrinth.commands import ChangeTerms
from rules.labyrinth.state import Pay, Phase, Standing, Terms
from tests.world import World


def second_group(world, host, names=("Darek", "Ela", "Filip")):
    group = people.create_group(host, "Fridays")
    for name in names:
        people.enrol_player(group, name)
    return group


def place(client, player, group, leaving=None):
    fields = {"group": group.pk, "leaving": leaving.pk if leaving else ""}
    return client.post(f"/people/{player.pk}/groups/", fields)


def names_in(group):
    return [each.player.name for each in access.members(group)]


def test_an_admin_hands_over_a_group_whose_only_host_has_gone(world):
    ola, admin = world.add_host("Ola"), world.as_admin()
    set_roles(world.organisation, world.host, [])
    assert "Nobody hosts this group." in admin.get("/organisation/groups/").text
    page = f"/organisation/groups/{world.group.pk}/"
    stranger = World([])
    assert stranger.as_admin().get(page).status_code == 404
    assert "hosts" in admin.post(page, {"hosts": stranger.host.pk}).context["form"].errors
    admin.post(page, {"hosts": ola.pk})
    assert list(world.group.hosts.all()) == [ola]
    assert world.as_staff(ola).get(f"/groups/{world.group.pk}/").status_code == 200


def test_an_archived_group_is_closed_to_everyone_until_it_is_restored(world):
    state = world.close_first_meeting()
    code, table = world.assignment().code, world.table
    carer = f"/w/{CarerLink.objects.create(enrolment=world.enrolments[0]).token}/"
    host, phone, wall = world.as_host(), world.as_player(), world.as_screen()

    def doors():
        return [
            client.get(f"/tables/{table.pk}/{surface}/").status_code
            for client, surface in ((host, "host"), (phone, "board"), (wall, "wall"))
        ] + [phone.get(carer).status_code, assignment_by_code(world.desk, code) is not None]

    assert doors() == [200, 200, 200, 200, True]
    archive = f"/groups/{world.group.pk}/archive/"
    assert world.as_staff(world.add_host("Ola")).post(archive).status_code == 404
    host.post(archive)
    assert doors() == [404, 404, 404, 404, False]
    assert host.get("/today/").context["standings"] == []
    assert "Tuesdays" not in host.get("/groups/").text
    assert "Tuesdays" in host.get("/groups/?archived=1").text
    assert names_in(world.group) == []

    host.post(f"/groups/{world.group.pk}/restore/")
    assert doors() == [200, 200, 404, 404, True]
    assert (names_in(world.group), world.state) == (["Ania", "Bartek", "Celina"], state)


def test_whoever_left_before_or_during_the_archive_stays_out(world):
    people.set_membership(world.enrolments[0], member=False)
    regrouping.archive_group(world.group)
    world.group.refresh_from_db()
    people.set_membership(world.group.enrolments.get(player__name="Bartek"), member=False)
    regrouping.restore_group(world.group, world.host)
    assert names_in(world.group) == ["Celina"]


def test_consent_withdrawn_during_the_archive_holds_after_it(world):
    world.start()
    regrouping.archive_group(world.group)
    world.players[0].consents.update(withdrawn_at=timezone.now())
    regrouping.restore_group(world.group, world.host)
    assert names_in(world.group) == ["Bartek", "Celina"]
    assert world.state.mage(1).standing is Standing.WITHDRAWN


def test_restoring_leaves_out_those_who_play_elsewhere_and_names_them(world):
    world.close_first_meeting()
    fridays = second_group(world, world.add_host("Ola"))
    regrouping.archive_group(world.group)
    for player in world.players[:2]:
        regrouping.add_to_group(player, fridays, world.admin)
    page = world.as_host().post(f"/groups/{world.group.pk}/restore/", follow=True)
    assert "now play in another group: Ania, Bartek." in page.text
    assert names_in(world.group) == ["Celina"]
    assert [mage.seat for mage in world.state.active] == [3]


def test_restoring_a_group_whose_players_have_all_gone_brings_nobody_back(world):
    world.close_first_meeting()
    fridays = second_group(world, world.add_host("Ola"))
    regrouping.archive_group(world.group)
    for player in world.players:
        regrouping.add_to_group(player, fridays, world.admin)
    assert (
        world.as_host().post(f"/groups/{world.group.pk}/restore/", follow=True).status_code == 200
    )
    assert names_in(world.group) == []
    roster.add_players(Group.objects.get(pk=world.group.pk), world.host, ["Gosia"])
    assert names_in(world.group) == ["Gosia"]
    assert [mage.seat for mage in world.state.active] == [4]


def test_an_archived_groups_record_stays_readable(world):
    world.play_to(Phase.BETWEEN, turn=1)
    Note.objects.create(group=world.group, text="Bring the blue folder")
    phone = world.as_player()
    regrouping.archive_group(world.group)
    page = world.as_host().get(f"/groups/{world.group.pk}/").text
    assert "Bring the blue folder" in world.as_host().get(f"/groups/{world.group.pk}/notes/").text
    assert "Ania" in page
    assert phone.get("/me/journal/").context["entries"]
    assert "/me/journal/" in phone.get("/me/", follow=True).text


def test_a_withdrawal_leaves_the_player_with_the_hosts_who_had_them_last(world):
    ania, hosts = world.players[0], [world.add_host(name) for name in ("Ola", "Iga")]
    for host in hosts:
        regrouping.add_to_group(ania, second_group(world, host), world.admin)
    regrouping.archive_group(world.group)
    consents.withdraw_consent(ania, hosts[0], "playing")
    reached = [ania in access.players_of(host) for host in (world.host, *hosts)]
    assert reached == [False, True, True]


def test_a_moved_player_takes_their_journal_to_the_new_host(world):
    world.play_to(Phase.BETWEEN, turn=1)
    ola, phone = world.add_host("Ola"), world.as_player()
    fridays, ania, old = second_group(world, ola), world.players[0], world.enrolments[0]
    start_campaign(fridays)
    judged = {
        entry["assignment"]
        for entry in phone.get("/me/journal/").context["entries"]
        if entry["verdict"]
    }
    assert judged

    assert "group" in place(world.as_host(), ania, fridays, old).context["form"].errors
    assert place(world.as_admin(), ania, fridays, old).status_code == 302
    assert world.state.mage(1).standing is Standing.WITHDRAWN
    assert len(state_of(campaign_of(fridays)).active) == 4
    new = access.current_enrolment(ania)
    assert new.group == fridays
    for page in (phone.get("/me/journal/"), world.as_staff(ola).get(f"/players/{new.pk}/journal/")):
        assert judged <= {entry["assignment"] for entry in page.context["entries"]}
    # Her card would open what she does in the new group.
    assert world.as_host().get(f"/players/{old.pk}/").status_code == 404
    assert "Ania" not in world.as_host().get(f"/groups/{world.group.pk}/players/").text


def test_private_terms_follow_a_player_there_and_back(world):
    world.close_first_meeting()
    spared = Terms(spared=True, pay=Pay(first=6))
    world.act(ChangeTerms(1, spared))
    fridays = second_group(world, world.host)
    start_campaign(fridays)
    there = regrouping.move_to_group(world.enrolments[0], fridays, world.host)
    terms = [mage.terms for mage in state_of(campaign_of(fridays)).mages]
    assert terms == [Terms(), Terms(), Terms(), spared]

    apply_command(campaign_of(fridays), as_host(world.host), ChangeTerms(4, Terms()))
    regrouping.move_to_group(there, world.group, world.host)
    assert world.state.mage(1).terms == Terms()


def test_private_terms_wait_for_the_new_groups_first_campaign(world):
    world.start()
    world.act(ChangeTerms(1, Terms(spared=True)))
    fridays = second_group(world, world.host)
    regrouping.move_to_group(world.enrolments[0], fridays, world.host)
    mages = state_of(start_campaign(fridays)).mages
    assert [mage.terms.spared for mage in mages] == [False, False, False, True]


def test_a_move_that_cannot_finish_changes_nothing(world):
    full = second_group(world, world.host, "ABCDEFGH")
    page = place(world.as_host(), world.players[0], full, world.enrolments[0])
    assert page.context["form"].non_field_errors() == ["The group already has 8 players."]
    assert list(world.players[0].enrolments.filter(left_at=None)) == world.enrolments[:1]
    assert full.enrolments.count() == 8


def test_a_player_in_two_groups_chooses_one_and_a_scan_finds_the_meeting(world):
    ania, phone = world.players[0], world.as_player()
    fridays = second_group(world, world.host)
    place(world.as_host(), ania, fridays)
    assert access.current_enrolment(ania).group == world.group
    page = phone.get("/me/groups/").text
    assert "Darek, Ela, Filip" in page
    assert "Fridays" not in page

    assert phone.post("/me/groups/", {"enrolment": world.enrolments[1].pk}).status_code == 404
    phone.post("/me/groups/", {"enrolment": ania.enrolments.get(group=fridays).pk})
    assert access.current_enrolment(ania).group == fridays
    world.play_to(Phase.MOVES)
    assert phone.post(f"/c/{ania.token}/", follow=True).redirect_chain[-1][0] == "/me/board/"
    assert access.current_enrolment(ania).group == world.group
