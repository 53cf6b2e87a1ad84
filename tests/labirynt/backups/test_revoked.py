import pytest
from django.core.management import call_command
from django.core.management.commands.migrate import Command as Migrate

from campaigns.accounts.access import player_by_card
from campaigns.accounts.actions.staff import set_roles
from campaigns.circle.models import Note
from campaigns.people import actions as people
from campaigns.people import consent
from campaigns.people.models import Consent, Player, Staff
from campaigns.privacy.actions import consents, revocations
from campaigns.privacy.actions.erasure import erase_person
from campaigns.privacy.tasks import enforce_retention
from campaigns.reports.actions import write_report
from tests.campaigns.uploads.samples import encoded, halves, sent
from tests.world import World


def names(model=Player):
    return list(model.objects.order_by("pk").values_list("name", flat=True))


def founded(site):
    site.run("migrate")
    with site.running():
        return World()


def erase_player(world, player):
    erase_person(player, world.organisation, world.admin)


def test_a_restore_erases_and_withdraws_again(install, engine, tmp_path):
    site = install(engine, version=None)
    world = founded(site)
    ania, bartek, celina = world.players
    with site.running():
        world.close_first_meeting()
        write_report(world.assignment(2), {"done": True, "photo": sent(encoded(halves()))})
        Note.objects.create(group=world.group, text="Ania, Bartek")
        celina.consents.all().delete()
        consents.withdraw_consent(bartek, world.host, "evaluation")
        consent.give_consent(bartek)
    site.run("backup", tmp_path / "before")
    with site.running():
        erase_player(world, ania)
        consents.withdraw_consent(bartek, world.host, "media")
        consent.give_consent(celina)
        consents.withdraw_consent(celina, world.host, "playing")
        erase_person(world.host, world.organisation, world.admin)
        withdrawn = set(Consent.objects.values_list("player", "withdrawn_at"))

    said = site.run("restore", "--replace", tmp_path / "before")

    assert "done again: 4." in said
    assert "must do again" not in said
    assert not list(site.folder.glob("files/uploads/*"))
    with site.running():
        assert (names(), names(Staff)) == (["Bartek", "Celina"], ["Ewa", "[…]"])
        assert Note.objects.get().text == "[…], Bartek"
        assert [player_by_card(each.token) for each in world.players] == [None, bartek, None]
        assert consent.is_barred(celina.pk)
        in_force = bartek.consents.filter(withdrawn_at=None).values_list("purpose", flat=True)
        assert set(in_force) == {"playing", "evaluation"}
        assert set(Consent.objects.values_list("player", "withdrawn_at")) <= withdrawn


def test_each_restore_blanks_the_other_names_again_and_logs_nothing(install, tmp_path, caplog):
    site = install(version=None)
    world = founded(site)
    with site.running():
        Note.objects.create(group=world.group, text="Bartek Wiśniewski (Fifi), o Wisniewskim.")
    site.run("backup", tmp_path / "before")
    with site.running():
        typed = ["Wiśniewski", "Fifi"]
        erase_person(world.players[1], world.organisation, world.admin, other_names=typed)

    for _twice in range(2):
        site.run("restore", "--replace", tmp_path / "before")
        with site.running():
            assert Note.objects.get().text == "[…] […] ([…]), o […]."
    assert caplog.text == ""


@pytest.mark.long
def test_only_the_very_person_goes_whatever_is_restored_in_between(install, tmp_path):
    site, elsewhere = install(version=None), install(version=None)
    world, _other = founded(site), founded(elsewhere)
    elsewhere.run("backup", tmp_path / "foreign")
    site.run("backup", tmp_path / "early")
    with site.running():
        darek, edyta = (people.enrol_player(world.group, name).player for name in ("D", "E"))
        consent.give_consent(edyta)
    site.run("backup", tmp_path / "late")
    with site.running():
        erase_player(world, world.players[0])
        erase_player(world, darek)
        consents.withdraw_consent(edyta, world.host, "playing")

    site.run("restore", "--replace", tmp_path / "early")
    with site.running():
        newcomers = [people.enrol_player(world.group, name).player for name in ("F", "G")]
        assert newcomers[1].pk == edyta.pk
        erase_player(world, newcomers[1])
    site.run("restore", "--replace", tmp_path / "foreign")
    with site.running():
        assert names() == ["Ania", "Bartek", "Celina"]
    site.run("restore", "--replace", tmp_path / "late")

    with site.running():
        assert names() == ["Bartek", "Celina", "E"]
        assert consent.is_barred(edyta.pk)


@pytest.mark.long
def test_the_schedule_finishes_what_a_restore_could_not(install, tmp_path, monkeypatch):
    site = install(version=None)
    world = founded(site)
    site.run("backup", tmp_path / "before")
    with site.running():
        erase_player(world, world.players[0])
        set_roles(world.organisation, world.host, ["admin"])
        erase_person(world.admin, world.organisation, world.host)

    def cut_off():
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(revocations, "apply_pending", cut_off)
        site.run("restore", "--replace", tmp_path / "before")

    with site.running():
        enforce_retention()
        assert (names(), names(Staff)) == (["Bartek", "Celina"], ["Ewa", "Marta"])
        set_roles(world.organisation, world.host, ["admin"])
        enforce_retention()
        assert names(Staff) == ["[…]", "Marta"]


@pytest.mark.long
def test_the_first_versions_data_gives_its_withdrawals_and_counts_its_erasures(install, tmp_path):
    site = install(version=None)
    world = founded(site)
    site.run("backup", tmp_path / "before")
    with site.running():
        erase_player(world, world.players[0])
        consents.withdraw_consent(world.players[1], world.host, "playing")
        call_command(Migrate(), "privacy", "0001", verbosity=0)

    said = site.run("restore", "--replace", tmp_path / "before")

    assert "done again: 1." in said
    assert "you must do again: 1." in said
