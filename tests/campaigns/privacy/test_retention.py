from datetime import timedelta

import time_machine
from django.urls import reverse
from django.utils import timezone

from campaigns.people import audit
from campaigns.people.models import AuditEntry, Player
from campaigns.privacy.models import Expiry
from campaigns.privacy.retention import enforce
from campaigns.uploads.models import Upload


def after(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


def names():
    return sorted(Player.objects.values_list("name", flat=True))


def test_idle_players_go_a_month_after_the_warning(world, settings, mailoutbox):
    settings.CAN_SEND_MAIL = True
    with after(690):
        enforce()
        assert not Expiry.objects.exists()
    with after(2000):
        enforce()
        enforce()
        (letter,) = mailoutbox
        assert letter.to == [world.admin.email]
        assert not any(name in letter.body for name in (*names(), world.organisation.name))
        admin = world.as_admin()
        assert "Old data will be erased" in admin.get(reverse("exports")).text
        assert "Old data" not in world.as_host().get(reverse("today")).text
        assert admin.get(reverse("privacy")).text.count("Postpone by 90 days") == 3
        admin.post(reverse("postpone_expiry", args=[world.players[1].expiry.pk]))
    with after(2029.9):
        enforce()
        assert names() == ["Ania", "Bartek", "Celina"]
        world.as_player(3)
    with after(2030.1):
        enforce()
        assert names() == ["Bartek", "Celina"]
    with after(2121):
        enforce()
        assert names() == ["Celina"]


def test_only_the_files_and_entries_that_were_announced_go(world, report_with_photo):
    world.close_first_meeting()
    old = report_with_photo(world, note="Kept")
    audit.record(world.organisation, None, AuditEntry.Action.SAW, "old")
    admin = world.as_admin()
    periods = {"players": 120, "attachments": 3, "audit": 3}
    assert (
        "greater than or equal"
        in admin.post(reverse("privacy"), {**periods, "attachments": 0}).text
    )
    admin.post(reverse("privacy"), periods)
    with after(20):
        newer = report_with_photo(world, seat=2)
    with after(70):
        enforce()
        assert Upload.objects.count() == 2
    with after(400):
        enforce()
    old.refresh_from_db()
    assert (old.photo, old.note, Upload.objects.get()) == (None, "Kept", newer.photo)
    assert not AuditEntry.objects.filter(what="old").exists()
    assert AuditEntry.objects.filter(what="retention", action="erased").count() == 2


def test_a_longer_period_takes_a_warning_back(world):
    with after(800):
        enforce()
        world.as_admin().post(reverse("privacy"), {"players": 60, "attachments": 12, "audit": 36})
        assert not Expiry.objects.exists()
