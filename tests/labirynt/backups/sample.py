"""An invented installation with a row in most tables, and what must work after restoring it."""

import hashlib
from random import Random

from django.test import Client
from django.urls import reverse

from campaigns.people import actions as people
from campaigns.people.models import Player
from campaigns.people.visit import DESK_COOKIE
from campaigns.play.access import state_of
from campaigns.reports.models import Report
from campaigns.tables.models import Table
from labirynt.demo.autopilot import Autopilot
from tests.labirynt.site import Site
from tests.world import World

PASSPHRASE = "everything here is invented"


def fill():
    """Returns what people would hold outside the database: printed cards, a cookie, a photo."""
    world = World()
    Site(world)
    world.play_until(lambda state: state.turn.number == 2)
    report = Report.objects.exclude(photo=None).earliest("pk")
    return {
        "cards": {reverse("card", args=[each.token]): each.name for each in Player.objects.all()},
        "desk": world.desk.token,
        "table": world.table.pk,
        "report": report.pk,
        "photo": hashlib.sha256(report.photo.path.read_bytes()).hexdigest(),
    }


def check(held):
    for address, name in held["cards"].items():
        phone = Client()
        assert phone.post(address).status_code == 302
        assert phone.get(reverse("my_settings")).context["person"].name == name

    desk = Client()
    desk.cookies[DESK_COOKIE] = held["desk"]
    assert "Lime Library" in desk.get(reverse("desk")).text

    table = Table.objects.get(pk=held["table"])
    host, browser = table.group.hosts.get(), Client()
    browser.force_login(host)
    photo = browser.get(reverse("report_file", args=[held["report"], "photo"]))
    assert hashlib.sha256(b"".join(photo)).hexdigest() == held["photo"]

    turn = state_of(table).turn.number
    new_desk = people.enrol_desk(people.invite_desk(table.group.library))
    pilot = Autopilot(table, host, new_desk, Random(0))
    assert pilot.play_until(lambda state: state.turn.number > turn).turn.number == turn + 1
