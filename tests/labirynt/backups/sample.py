"""An invented installation with a row in most tables, and what must work after restoring it."""

import hashlib
from random import Random
from uuid import uuid4

from django.apps import apps
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.accounts.actions.desks import enrol_desk, invite_desk
from campaigns.accounts.actions.devices import sign_in_player
from campaigns.accounts.visitors import DESK_COOKIE
from campaigns.games.labyrinth.access import state_of
from campaigns.games.short import actions as sidegames
from campaigns.games.short.shelf import games_by_name
from campaigns.people import actions as people
from campaigns.people.models import Player
from campaigns.reports.models import Report
from campaigns.tables.actions.commands import play_bot
from campaigns.tables.games import state_at
from campaigns.tables.models import Step, Table
from labirynt.demo.autopilot import Autopilot
from tests.labirynt.site import Site
from tests.world import World

PASSPHRASE = "everything here is invented"


def fill():
    """Returns what people would hold outside the database: printed cards, a cookie, a photo."""
    world = World()
    Site(world)
    world.play_until(lambda state: state.turn.number == 2)
    _begin_each_short_game(world)
    _add_the_rarer_rows(world)
    report = Report.objects.exclude(photo=None).earliest("pk")
    return {
        "cards": {reverse("card", args=[each.token]): each.name for each in Player.objects.all()},
        "desk": world.desk.token,
        "table": world.table.pk,
        "short_games": [each.pk for each in Table.objects.filter(seats__is_bot=True).distinct()],
        "report": report.pk,
        "photo": hashlib.sha256(report.photo.path.read_bytes()).hexdigest(),
    }


def _begin_each_short_game(world):
    for game in games_by_name().values():
        match = sidegames.start_match(world.group, game, game.variants[0], [None, None])
        for _ in range(3):
            assert play_bot(match.table)
    sidegames.return_to_campaign(world.group)


def _add_the_rarer_rows(world):
    organisation, group, player = world.organisation, world.group, world.players[0]
    seat, digest, now = world.table.seats.first(), "0" * 32, timezone.now()

    def add(label, **fields):
        return apps.get_model(label).objects.get_or_create(**fields)[0]

    factor = add("accounts.SecondFactor", staff=world.add_host("Irena"), nonce=uuid4())
    add("accounts.RecoveryCode", factor=factor, digest=digest)
    add("accounts.DeviceUse", device=sign_in_player(player), last_used_at=now)
    add("accounts.PlayerCode", player=player, expires_at=now)
    add("accounts.SignInPolicy", organisation=organisation)
    cohort = add("evaluation.Cohort", organisation=organisation, frozen=[])
    add("evaluation.CohortCampaign", cohort=cohort, table=world.table, last_day=now.date())
    add("evaluation.ReportedPeriod", group=group, until=now.date())
    add("inbox.Helplines", organisation=organisation, emergency="112")
    add("libraries.Pace", desk=world.desk)
    ours = organisation.mission_sets.first()
    ours.missions.add(world.table.assignments.first().mission)
    add("missions.SetChoice", group=people.create_group(world.host, "Fridays"), mission_set=ours)
    add("missions.Suiting", player=player, easier=True)
    add("people.AuditEntry", organisation=organisation, actor=world.host, action="saw", what="game")
    add("people.PasswordTry", source=digest, account=digest)
    add("circle.Note", group=group, text="Zażółć gęślą jaźń")
    add("play.Riddle", group=group, question="What has pages?", answer="A book")
    add("tables.Signal", seat=seat, kind="help")
    add("privacy.Periods", organisation=organisation)
    add("privacy.Revocation", subject=digest, at=now)
    add("reports.HelpRating", assignment=world.table.assignments.first(), attempt=1, level=1)
    add("rosters.LibraryMark", library=world.library, digest=digest)
    add("rosters.PlayerMark", player=player, digest=digest)
    add("tables.StepNote", step=world.table.current, text="A slip")
    add("week.Delivery", digest=world.host.digest, meeting=group.dates.first(), kind="meeting")
    add("week.Question", enrolment=world.enrolments[0], address_hash=digest)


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

    for step in Step.objects.exclude(state=None).select_related("table"):
        assert state_at(step.table, step)
    for table_id in held["short_games"]:
        assert play_bot(Table.objects.get(pk=table_id))

    turn = state_of(table).turn.number
    new_desk = enrol_desk(invite_desk(table.group.library))
    pilot = Autopilot(table, host, new_desk, Random(0))
    assert pilot.play_until(lambda state: state.turn.number > turn).turn.number == turn + 1
